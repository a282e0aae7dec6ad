"""The `illusions` command."""

import argparse
import io
import ipaddress
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from importlib.metadata import version
from pathlib import Path

from ..any_game import analyse
from ..core.chance import MAX_SEED
from ..core.coach import AnyAnalysis
from ..core.errors import IllusionsError
from ..core.files import naming
from ..core.game import AnyGame
from ..core.pages import DEFAULT_GAME, SITE_VARIABLE
from ..core.spec import Printing
from ..core.words import printable
from ..games import GAMES, spec_of
from ..records import load
from ..store import Store
from ..store.backups import backup, restore
from ..store.site import read_address
from ..teaching.folders import choose_course
from . import printing
from .address import Address
from .previews import Previewer

_OPTIONS_OF_SERVE = (
    "--port",
    "--no-browser",
    "--base-url",
    "--public-url",
    "--socket",
    "--course",
    "--site-url",
)
_TRUST = (
    "Notebooks are programs, and run as you with all your files in reach, "
    "so use only a course that you trust."
)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or words[0].partition("=")[0] in _OPTIONS_OF_SERVE:
        words.insert(0, "serve")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may not fit the terminal's code
    # Jupyter's jsonschema would spend two seconds loading this, for a format that no schema uses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    try:
        args = _parser().parse_args(words)
        status: int = args.run(args) or 0
        sys.stdout.flush()
    except IllusionsError as error:
        print(f"illusions: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:  # as when the output goes to a full disk
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        print(f"illusions: {error}", file=sys.stderr)
        return 1
    return status


def _parser() -> argparse.ArgumentParser:
    default = spec_of(DEFAULT_GAME)
    parser = argparse.ArgumentParser(
        prog="illusions",
        description=f"Learn and play {default.name}. With no command, opens the app.",
    )
    parser.add_argument("--version", action="version", version=version("illusions"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, run: Callable[[argparse.Namespace], int | None], text: str
    ) -> Callable[..., object]:
        """Returns the function that adds its arguments."""
        added = commands.add_parser(name, help=text, description=text)
        added.set_defaults(run=run)
        return added.add_argument

    serve = command("serve", _serve, "open the app in the browser")
    lab = command("lab", _lab, "open the notebooks in JupyterLab")
    host = command("host", _host, "run a workshop that other devices on the network can join")
    for add in (serve, lab, host):
        add("--port", type=_port, metavar="N", help="default: a free one")
        add("--no-browser", action="store_true", help="only print the address")
        add("--course", type=Path, metavar="FOLDER", help=f"a folder of your lessons. {_TRUST}")
        add(
            "--site-url", metavar="URL", help="your published site, which shared links then lead to"
        )
    for add in (serve, host):
        add("--base-url", metavar="/PATH/", help="a prefix for every address")
        add("--public-url", metavar="URL", help="where people reach it, as through a proxy")
    serve(
        "--socket", type=Path, metavar="PATH", help="a Unix socket to listen on, in place of a port"
    )
    host(
        "--ip",
        type=_ip,
        help="default: all of this computer's, or 127.0.0.1 with an https public URL",
    )
    host("--new", action="store_true", help="start a new room, with a new code")
    expected = "how many to get ready for; default: 30"
    host("--learners", type=_count, default=30, metavar="N", help=expected)
    host("--most", type=_count, metavar="N", help="when the room is full; default: 30 more")

    for add in (
        command("new", _new, "start a course of your own, in a new folder"),
        command("check", _check, f"run a course's lessons and solve its exercises. {_TRUST}"),
    ):
        add("folder", type=Path, metavar="FOLDER")

    add = command("site", _site, f"build the app as plain files for any web host. {_TRUST}")
    add("out", type=Path, metavar="OUT", help="a new folder, or an earlier build")
    add("--course", type=Path, metavar="FOLDER", help="a folder of your lessons, to publish too")

    for add in (
        command("backup", _backup, "write all your progress and games to one file"),
        command("restore", _restore, "go back to a backup, keeping what it replaces"),
    ):
        add("file", type=Path, metavar="FILE")

    replay = command("replay", _replay, "play the moves of scenario files")
    analyse = command("analyse", _analyse, "value each legal move after a file's moves")
    analyse("--open", action="store_true", help="with all hands open")
    analyse("--seed", type=_seed, default=0, metavar="S", help="default: 0")
    for add in (replay, analyse):
        add("files", nargs="+", metavar="FILE")
        add("--json", action="store_true", help="print a line of JSON for each file")

    if default.printing:
        paper = default.printing()
        add = command(
            "print", partial(_print, paper), "make sheets, cards, a summary and worksheets"
        )
        add("parts", nargs="*", metavar="PART", help=f"of {', '.join(paper.parts)}; default: all")
        add("--paper", type=str.lower, choices=paper.papers, default="a4")
        add("--edition", metavar="FILE", help="default: the house edition")
        add("--seed", type=_seed, default=1, metavar="S", help="the worksheet's")
        add("--out", type=Path, metavar="FILE", help="a .pdf or an .html")

    add = command("simulate", _simulate, "let bots play many games")
    add("--game", choices=GAMES, default=DEFAULT_GAME)
    add("--players", type=int, metavar="N", help="default: 4, if the game allows")
    add("--games", type=int, default=100, metavar="K", help="default: 100")
    add("--seed", type=int, default=0, metavar="S", help="default: 0")
    add("--bots", default="steady", metavar="a,b,...", help="one for all seats, or one for each")
    add(
        "--rule",
        type=_rule,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a house rule; repeat it for more",
    )
    add("--edition", metavar="FILE", help="default: the house edition")
    add("--csv", type=Path, metavar="FILE", help="write a row for each seat of each game")
    add("--json", action="store_true", help="print the results as JSON")
    return parser


def _number(opening: str, least: int, most: int, text: str) -> int:
    if not text.isdecimal() or len(text) > 20 or not least <= int(text) <= most:
        raise argparse.ArgumentTypeError(f"{opening} a number from {least} to {most}, not {text!r}")
    return int(text)


_port = partial(_number, "a port is", 0, 65535)
_count = partial(_number, "must be", 1, 999)
_seed = partial(_number, "a seed is", 0, MAX_SEED)


def _rule(text: str) -> tuple[str, object]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not (key and equals):
        raise argparse.ArgumentTypeError(f"a rule looks like ace=low, not {text!r}")
    if re.fullmatch(r"-?[0-9]{1,20}", value):
        return key, int(value)
    return key, {"true": True, "false": False}.get(value.lower(), value)


def _ip(text: str) -> str:
    try:
        return str(ipaddress.IPv4Address("127.0.0.1" if text == "localhost" else text))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"an address looks like 192.168.1.5, not {text!r}"
        ) from None


def _prepare_pages(args: argparse.Namespace) -> None:
    choose_course(args.course)
    if args.site_url is not None:
        os.environ[SITE_VARIABLE] = read_address(args.site_url)


def _serve(args: argparse.Namespace) -> None:
    if args.socket and args.port is not None:
        raise IllusionsError("Give either --port or --socket.")
    address = Address.read(args.base_url, args.public_url)
    _prepare_pages(args)
    with closing(Previewer()) as previewer:  # first, so that it is ready when the server is
        from .server import serve  # Jupyter takes a second to import

        serve(args.port, not args.no_browser, address, args.socket, previewer)


def _host(args: argparse.Namespace) -> None:
    from .host import host

    _prepare_pages(args)
    most = args.most or args.learners + 30
    address = Address.read(args.base_url, args.public_url)
    # Behind a TLS proxy, the same room must not be open to the network in plain HTTP too.
    ip = args.ip or ("127.0.0.1" if address.secure else "0.0.0.0")
    host(ip, args.port, not args.no_browser, args.new, args.learners, most, address)


def _lab(args: argparse.Namespace) -> None:
    from .lab import open_lab

    _prepare_pages(args)
    open_lab(port=args.port, open_browser=not args.no_browser)


def _new(args: argparse.Namespace) -> None:
    from .starter import start_course

    print(start_course(args.folder))


def _check(args: argparse.Namespace) -> int:
    from .check import check_course

    return check_course(args.folder)


def _site(args: argparse.Namespace) -> None:
    from .site.build import build_site

    choose_course(args.course)
    print(build_site(args.out))


def _backup(args: argparse.Namespace) -> None:
    backup(Store(), args.file)
    print(f"Wrote {args.file}.")


def _restore(args: argparse.Namespace) -> None:
    kept = restore(Store(), args.file)
    print(f"Restored {args.file}." + (f" What it replaced is kept in {kept}" if kept else ""))


def _print(paper: Printing, args: argparse.Namespace) -> None:
    parts = [part.lower() for part in args.parts or paper.parts]
    page = paper.document(parts, args.edition, args.paper, args.seed)
    print(f"Wrote {printing.save(page, args.out)}. Print it at full size.")


def _replay(args: argparse.Namespace) -> int:
    def report(game: AnyGame, path: str) -> str:
        return json.dumps(_summary(game)) if args.json else _transcript(game, path)

    return _each_file(args, report)


def _analyse(args: argparse.Namespace) -> int:
    def report(game: AnyGame, path: str) -> str:
        with naming(path):
            found = analyse(game, open_hands=args.open, seed=args.seed)
        if args.json:
            return json.dumps(_values(found, game.to_move))
        return _table_of_values(found, game.to_move, path)

    return _each_file(args, report)


def _values(found: AnyAnalysis, to_move: str | None) -> dict[str, object]:
    moves = [
        {"move": each.move} | {key: round(getattr(each, key), 6) + 0.0 for key in found.figures}
        for each in found
    ]
    return {"moves": moves, "to_move": to_move, "exact": found.exact}


def _table_of_values(found: AnyAnalysis, to_move: str | None, path: str) -> str:
    if not found.moves:
        return f"{path}: the game is over, so there is no move to value.\n"
    width = max(len(each.move) for each in found)
    rows = [
        f"  {each.move:{width}}  {each.value:+6.1f}"
        + ("" if found.exact else f" ± {each.error:.1f}")
        for each in found
    ]
    head = f"{path}: {to_move} to move. {found.method}"
    return "\n".join([head, *rows, f"{found.best.move}: {found.reason()}", ""])


def _each_file(args: argparse.Namespace, report: Callable[[AnyGame, str], str]) -> int:
    status = 0
    for path in args.files:
        try:
            text = report(load(path), path)
        except IllusionsError as error:
            status = 1
            print(error, file=sys.stderr)
            if args.json:
                print(json.dumps({"error": str(error)}))
        else:
            print(text, flush=True)
    return status


def _summary(game: AnyGame) -> dict[str, object]:
    turn = {"over": game.over, "to_move": game.to_move, "legal_moves": game.legal_moves}
    return {**turn, **game.summary(), "totals": game.totals, "winners": game.winners}


def _transcript(game: AnyGame, path: str) -> str:
    lines = [f"{path}: {printable(game.title)}" if game.title else path]
    for moment in game.history:
        for event in moment.events:
            if event.opens:
                lines += ["", event.opens]
            lines.append(f"  {event}")
    lines += ["", str(game)]
    if not game.over:
        lines.append(f"Legal moves: {', '.join(game.legal_moves)}")
    return "\n".join(lines) + "\n"


def _simulate(args: argparse.Namespace) -> None:
    from .simulating import simulate_and_report

    simulate_and_report(args)
