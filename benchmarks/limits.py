"""What the worst inputs cost: each is read in a process of its own. Also the console's redraw.

Words on the command line choose the inputs whose names hold them all.
"""

import base64
import multiprocessing
import os
import random
import resource
import sys
import tempfile
import time
import zlib
from itertools import count

import illusions
from illusions.any_game import own_exercise
from illusions.core.files import LARGEST_FILE
from illusions.games import GAMES

MARKS = "a" + "\u0315\u0316" * 250_000  # sorting these, as Unicode asks, is quadratic
LIGATURES = "\ufdfa" * 340_000  # each is 18 characters once normalized
ITEMS = 149_000  # just few enough to be parsed
ONES = "1," * ITEMS


def head(game, keys=""):
    return f'game = "{game}"\nplayers = ["Ada", "Ben"]\nseed = 1\n{keys}\n'


def filled(start, piece, end=""):
    """With as many pieces as fit in a file. `{}` in a piece is its number."""
    parts, size = [start], len((start + end).encode())
    for number in count():
        size += len((part := piece.replace("{}", f"{number:x}")).encode())
        if size > LARGEST_FILE:
            break
        parts.append(part)
    return "".join(parts) + end


def link(text):
    return "sandbox.ipynb#s1=" + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()


def branches(name):
    kind = GAMES[name]
    game = kind.deal(list("ABCD"), seed=1, **{"hands": 3} if name == "prestige" else {}).play_out()
    move, after = game.written_move, game.move_count - 1
    branch = f'{{after = {after}, moves = ["{move}"]}},'
    return f"branches = [{branch * 19_000}]\n" + game.dumps()


def long_study(name):
    """Within every limit, so each move has to be played."""
    study, chance = illusions.Study(GAMES[name].deal(list("ABCD"), seed=1)), random.Random(1)
    while study.move_count < 19_000:
        if study.game.over:
            study.go(study.start)
        study.play(chance.choice(study.game.legal_moves))
    return study.dumps()


def exercise(goal, keys=""):
    """A whole hand, which has far more positions than the search may look at."""
    return head("prestige", f'question = "?"\ngoal = "{goal}"\n{keys}').replace(
        '"Ben"', '"Ben", "Cleo"'
    )


DEEP = ".".join("a" * 99)
ADA = "[seats.Ada]\n"
SCENARIOS = {
    "floor: a deal, and no moves": lambda: head("prestige"),
    "floor: 1 MB of comments": lambda: filled(head("prestige"), "# {}\n"),
    "a key of 40,000 parts, in a link": lambda: link(f'"{"x" * 201}".' + "a." * 40_000 + "a=1"),
    "5,000 keys 99 deep": lambda: filled(f"[{DEEP}]\n", f"k{{}}.{DEEP}=1\n"),
    "tables 9 deep": lambda: filled("", "[k{}.a.a.a.a.a.a.a.a]\n"),
    "as many tables as may be": lambda: "".join(f"[k{n}.a.a.a.a]\n" for n in range(19_999)),
    "keys under a deep table": lambda: filled("[a.a.a.a.a.a.a.a.a]\n", "k{}=1\n", "="),
    "empty lists": lambda: filled("x = [", "[],", "]"),
    "dates": lambda: filled("x = [", "00:00:00,", "]\xa0?"),
    "numbers": lambda: filled("x = [", "1,", "]\xa0?"),
    "as many numbers as may be": lambda: "x = [" + "1.0e1 ," * 99_990 + "1," * 50_000 + "]\xa0?",
    "one number": lambda: filled("x = 1.", "1"),
    "quotes": lambda: filled("x = ", '"\\'),
    "line breaks": lambda: filled("```", "\n"),
    "spaces": lambda: filled("[a", " ", "é"),
    "50 MB in a link": lambda: link(" " * 50_000_000),
    "10 MB of pasted text": lambda: "%23s " * 2_000_000,
    "unknown keys": lambda: filled(head("prestige"), "k{}=1\n"),
    "empty branches": lambda: head("prestige", f"branches = [{ONES}]"),
    "unknown comments": lambda: filled(head("prestige", "[comments]"), 'k{}=""\n'),
    "too many moves": lambda: head("prestige", "moves = [" + '"2H",' * ITEMS + "]"),
    "accents in a move": lambda: head("prestige", f'moves = ["{MARKS}:2H"]'),
    "accents in a hand": lambda: head("prestige", f'{ADA}hand = "{MARKS}"'),
    "ligatures in a hand": lambda: head("prestige", f'{ADA}hand = "{LIGATURES}"'),
    "ligatures in a name": lambda: head("trickery", f'[seats."{LIGATURES}"]'),
    "cards twice": lambda: head("prestige", ADA + "hand = [" + '"2h",' * ITEMS + "]"),
    "unknown marks": lambda: filled(head("prestige", "[seats.Ada.marked]"), "levitatio{}=1\n"),
    **{
        f"{game}: unknown seats": lambda game=game: filled(head(game, "[seats]"), "Ad{}=1\n")
        for game in GAMES
    },
    "trickery: a long deck": lambda: filled(head("trickery") + 'deck = "', "Dew1 ", '"'),
    "trickery: a listed deck": lambda: filled(head("trickery") + "deck = [", '"Dew1",', "]"),
    "trickerion: unknown tricks": lambda: filled(
        head("trickerion", "[seats.Ada.tricks]"), "rabbit{}=1\n"
    ),
    "trickerion: initiative": lambda: head(
        "trickerion", "seats = {}\ninitiative = [" + '"Ben",' * ITEMS + "]"
    ),
    "trickerion: theater": lambda: head("trickerion", f"seats = {{}}\ntheater = [{ONES}]"),
    **{f"{game}: 19,000 last moves": lambda game=game: branches(game) for game in GAMES},
    **{f"{game}: 19,000 different moves": lambda game=game: long_study(game) for game in GAMES},
}
EDITIONS = {
    "edition: unknown cards": lambda: filled('name = "x"\n[props]\n', 'k{} = "ha"\n'),
    "edition: props": lambda: filled('name = "x"\n[props]\n2H = "', "chains ", '"'),
    "edition: illusions": lambda: filled('name = "x"\n[illusions]\n', "k{}=1\n"),
    "edition: ligatures in an id": lambda: f'name = "x"\n[illusions."{LIGATURES}"]',
}
EXERCISES = {
    "exercise: ligatures in a goal": lambda: exercise(f"complete {LIGATURES}"),
    "exercise: too many tricks to solve": lambda: exercise("win 7 tricks"),
    "exercise: too many points to solve": lambda: exercise("score 30 points"),
}


def reader(name):
    if name in EXERCISES:
        return own_exercise
    return illusions.Edition.loads if name in EDITIONS else illusions.loads_study


def peak():
    """In MB. macOS counts in bytes, and Linux in kB."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )


def measure(name, text):
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
    start, outcome = time.process_time(), "opens"
    try:
        reader(name)(text)
    except illusions.IllusionsError as error:
        outcome = str(error).split(": ", 1)[-1].split("\n")[0][:50]
    print(f"{name:44}{time.process_time() - start:6.2f}{peak():6.0f}  {outcome}", flush=True)


def console():
    from illusions.rooms.room import Room
    from illusions.store import Store
    from illusions.store.progress import Attempt, Progress
    from widgets.room.console import Console

    store = Store()
    room = Room.new(store)
    os.environ["ILLUSIONS_ROOM"] = f"{room.id} http://127.0.0.1"
    attempt = Attempt("02-tricks", 0, "who_wins", 1, 1, ("P7",), False, ("Ben",))
    for number in range(1, 31):
        room.join(f"Learner {number}")
        store.owner = number
        Progress(store).record(attempt)
    room.send_everyone("02-tricks")
    columns = "lesson, step, kind, level, seed, rules, correct, answer, hints, owner"
    with store.transaction() as db:
        copy = f"INSERT INTO attempts ({columns}) SELECT {columns} FROM attempts WHERE id <= 30"
        db.executemany(copy, [()] * 599)
    start, panel = time.process_time(), Console()
    print(f"\nThe console at 18,000 attempts: {time.process_time() - start:.2f} s to open")
    for tab in ("people", "grid", "gaps", "export"):
        start = time.process_time()
        panel._press("tab", tab)
        first, spent = time.process_time() - start, 0.0
        for _ in range(10):
            Progress(store).record(attempt)
            start = time.process_time()
            panel._look()
            spent += time.process_time() - start
        print(f"{tab:8}{first * 1e3:5.0f} ms at first, {spent * 100:3.0f} ms after a new attempt")


if __name__ == "__main__":
    print(f"{'input':44}{'CPU s':>6}{'MB':>6}")
    # Forked from a small server, so that the peak is the reader's own.
    processes = multiprocessing.get_context("forkserver")
    for name, make in (SCENARIOS | EDITIONS | EXERCISES).items():
        if all(word in name for word in sys.argv[1:]):
            child = processes.Process(target=measure, args=(name, make()))
            child.start()
            child.join()
            if child.exitcode:
                print(f"{name:44}  failed, or took over 30 s")
    if all(word in "console" for word in sys.argv[1:]):
        with tempfile.TemporaryDirectory() as os.environ["ILLUSIONS_HOME"]:
            console()
