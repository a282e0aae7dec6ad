"""The `illusions` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import asdict
from importlib.metadata import version

from ..core.errors import IllusionsError
from ..games import GAMES, AnyGame
from ..records import load
from ..simulation import simulate


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or words[0].partition("=")[0] in ("--port", "--no-browser"):
        words.insert(0, "serve")
    args = _parser().parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may not fit the terminal's code
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except IllusionsError as error:
        print(f"illusions: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="illusions",
        description="Learn and play Illusions of Prestige. With no command, opens the app.",
    )
    parser.add_argument("--version", action="version", version=version("illusions"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    for name, run, text in (
        ("serve", _serve, "open the app in the browser"),
        ("lab", _lab, "open the notebooks in JupyterLab"),
    ):
        command = commands.add_parser(name, help=text, description=text)
        command.add_argument("--port", type=_port, metavar="N", help="default: a free one")
        command.add_argument("--no-browser", action="store_true", help="only print the address")
        command.set_defaults(run=run)

    command = commands.add_parser("replay", help="play the moves of scenario files")
    command.add_argument("files", nargs="+", metavar="FILE")
    command.add_argument("--json", action="store_true", help="print a line of JSON for each file")
    command.set_defaults(run=_replay)

    command = commands.add_parser("simulate", help="let bots play many games")
    command.add_argument("--game", choices=GAMES, default="prestige")
    command.add_argument("--players", type=int, default=4, metavar="N", help="default: 4")
    command.add_argument("--games", type=int, default=100, metavar="K", help="default: 100")
    command.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    command.add_argument(
        "--bots", default="steady", metavar="a,b,...", help="one for all seats, or one for each"
    )
    command.add_argument("--json", action="store_true", help="print the results as JSON")
    command.set_defaults(run=_simulate)
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _serve(args: argparse.Namespace) -> int:
    from .server import serve  # Jupyter takes a second to import

    serve(port=args.port, open_browser=not args.no_browser)
    return 0


def _lab(args: argparse.Namespace) -> int:
    from .lab import open_lab

    open_lab(port=args.port, open_browser=not args.no_browser)
    return 0


def _replay(args: argparse.Namespace) -> int:
    status = 0
    for path in args.files:
        try:
            game = load(path)
        except IllusionsError as error:
            status = 1
            print(error, file=sys.stderr)
            if args.json:
                print(json.dumps({"error": str(error)}))
        else:
            print(json.dumps(_summary(game)) if args.json else _transcript(game, path))
    return status


def _summary(game: AnyGame) -> dict[str, object]:
    turn = {"over": game.over, "to_move": game.to_move, "legal_moves": game.legal_moves}
    return {**turn, **game.summary(), "totals": game.totals, "winners": game.winners}


def _transcript(game: AnyGame, path: str) -> str:
    title = "".join(letter if letter.isprintable() else " " for letter in game.title)
    lines = [f"{path}: {title}" if title else path]
    for moment in game.history:
        for event in moment.events:
            if event.opens:
                lines += ["", event.opens]
            lines.append(f"  {event}")
    lines += ["", str(game)]
    if not game.over:
        lines.append(f"Legal moves: {', '.join(game.legal_moves)}")
    return "\n".join(lines) + "\n"


def _simulate(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    bots = [name.strip().lower() for name in args.bots.split(",")]
    # The delay keeps the bar away from the message about a bad argument.
    with tqdm(total=args.games, unit="game", delay=0.001) as bar:
        result = simulate(
            args.game,
            players=args.players,
            games=args.games,
            seed=args.seed,
            bots=bots,
            progress=bar.update,
        )
    if args.json:
        print(json.dumps(asdict(result)))
        return 0
    print(
        f"{result.games} games of {args.game}, seed {args.seed}\nseat  bot       wins  mean score"
    )
    rows = zip(result.bots, result.win_rate, result.mean_score, strict=True)
    for seat, (bot, wins, score) in enumerate(rows, 1):
        print(f"{seat:>4}  {bot:<7} {wins:>6.1%}  {score:>10.1f}")
    return 0
