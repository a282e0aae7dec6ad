"""Reads a move as people type it. Whether it is legal is the view's business."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from ..core.errors import UnreadableMove
from ..core.words import capital, folded, listed, nearest, quoted, suggestion
from .board import spots
from .cards import CORNERS, performances, prices, tricks
from .terms import (
    APPRENTICE,
    APPRENTICES,
    CATEGORIES,
    CHARACTERS,
    DAYS,
    DICE,
    ENGINEER,
    LOCATIONS,
    MANAGER,
    PLAYER_COUNTS,
    SPECIALISTS,
    WORKSHOP,
    called,
    the,
)

_LONGEST_MOVE = 200
_MOST_LISTED = 8

# Each verb, and the kinds of word that follow it.
GRAMMAR = {
    "favourite": ("category",),
    "ready-made": (),
    "pick trick": ("trick",),
    "pick component": ("component",),
    "pick specialist": ("Specialist",),
    "advertise": (),
    "pass": (),
    "assign": ("character", "location"),
    "done": (),
    "place": ("character", "spot"),
    "idle": ("character",),
    "enhance": (),
    "discard trick": ("trick",),
    "discard components": ("component",),
    "learn": ("trick",),
    "use": ("die",),
    "store": ("store",),
    "hire": ("role",),
    "take coins": ("sum",),
    "reroll": ("die",),
    "set die": ("die", "face"),
    "buy": ("count", "component"),
    "bargain": (),
    "pay": (),
    "order": ("component",),
    "replace": ("component",),
    "quick order": ("component",),
    "prepare": ("trick",),
    "move trick": ("trick",),
    "move components": ("component",),
    "swap": ("pile",),
    "move apprentice": ("Apprentice",),
    "set up": ("trick", "card"),
    "reschedule": ("trick", "card", "card"),
    "put": ("slot", "corner"),
    "bonus": ("bonus",),
    "perform": ("card",),
}

_SPELLINGS = {
    "theatre": "theater",
    "favorite": "favourite",
    "market row": "market",
    "setup": "set up",
    "?": "any",
}


class Move(NamedTuple):
    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.args))


def _tidied(text: str) -> str:
    text = re.sub(r"['’]", "", folded(text))
    text = " ".join(re.sub(r"[-–,_]|(?=\+)|(?<=apprentice)(?=\d)", " ", text).split())
    for other, ours in _SPELLINGS.items():
        text = text.replace(other, ours)
    return text


@cache
def vocabulary(kind: str) -> Iterable[str]:
    known: dict[str, Iterable[str]] = {
        "verb": GRAMMAR,
        "category": CATEGORIES,
        "trick": tricks(),
        "component": prices(),
        "pile": (*prices(), "nothing"),
        "character": CHARACTERS,
        "Specialist": SPECIALISTS,
        "Apprentice": APPRENTICES,
        "role": (*SPECIALISTS, APPRENTICE),
        "location": LOCATIONS,
        "spot": spots(PLAYER_COUNTS[-1]),
        "day": DAYS,
        "store": (WORKSHOP, ENGINEER, MANAGER),
        "die": DICE,
        "face": [face for faces in DICE.values() for face in faces],
        "sum": "3456",
        "count": "123",
        "card": performances(),
        "slot": [column + row for column in "AB" for row in "123"],
        "corner": CORNERS,
        "bonus": ("fame", "coins"),
    }
    return known[kind]


@cache
def _words(kind: str) -> Mapping[str, str]:
    """By their tidied form, the longest first."""
    words = {_tidied(word): word for word in vocabulary(kind)}
    if kind in ("character", "Apprentice"):
        words[APPRENTICE] = APPRENTICES[0]
    if kind == "card":
        words |= {f"{form[0]}{int(form[1:])}": card for form, card in words.items()}
    if kind == "Apprentice":  # "move apprentice 2"
        words |= {each[-1]: each for each in APPRENTICES}
    return dict(sorted(words.items(), key=lambda pair: -len(pair[0])))


def _take(kind: str, text: str) -> tuple[str, str]:
    for form, word in _words(kind).items():
        if text == form or text.startswith(form + " "):
            return word, text[len(form) + 1 :]
    known = sorted(set(_words(kind).values()))
    first = text.partition(" ")[0]
    alike = [word for word in known if first and first in _tidied(word).split()]
    advice = (
        f'Did you mean "{alike[0]}"?' if alike else nearest(text, known) or nearest(first, known)
    )
    if kind == "count":
        advice = 'A purchase looks like "buy 2 wood", with a count from 1 to 3.'
    elif not advice:
        advice = (
            suggestion("", known) if len(known) <= _MOST_LISTED else f'For example: "{known[0]}".'
        )
    name = {"verb": "move", "sum": "sum on a Bank die"}.get(kind, kind)
    fault = f"{quoted(text)} is no {name}" if text else f"The {name} is missing"
    raise UnreadableMove(f"{fault}. {advice}")


def read_word(kind: str, typed: object) -> str:
    """One trick, component, character or the like, as a file or an argument names it."""
    if not isinstance(typed, str) or len(typed) > _LONGEST_MOVE:
        raise UnreadableMove(f"must be the name of a {kind} in quotes, not {quoted(typed)}.")
    word, rest = _take(kind, _tidied(typed))
    if rest:
        raise UnreadableMove(f"{quoted(typed)} is more than one {kind}.")
    return word


def read_words(kind: str, typed: str) -> list[str]:
    if len(typed) > 10 * _LONGEST_MOVE:
        raise UnreadableMove(f"{quoted(typed)} is far too long for a list of {kind}s.")
    words, rest = [], _tidied(typed)
    while rest:
        word, rest = _take(kind, rest)
        words.append(word)
    return words


def read_move(typed: object) -> Move:
    if not isinstance(typed, str) or len(typed) > _LONGEST_MOVE:
        raise UnreadableMove(f'{quoted(typed)} is no move. Moves look like "buy 2 wood".')
    verb, rest = _take("verb", _tidied(typed))
    args = []
    for kind in GRAMMAR[verb]:
        word, rest = _take(kind, rest)
        args.append(word)
    if rest:
        takes = listed(f"one {kind}" for kind in GRAMMAR[verb]) or "nothing more"
        raise UnreadableMove(f'{quoted(rest)} is not understood here: "{verb}" takes {takes}.')
    return Move(verb, tuple(args))


_SAID = {
    "favourite": "Favour {} tricks",
    "ready-made": "Take the ready-made start",
    "pick trick": "Pick {}",
    "pick component": "Pick {}",
    "pick specialist": "Pick {}",
    "pass": "Do not advertise",
    "assign": "Assign {} to {}",
    "place": "Place {}: {}",
    "idle": "Leave {} Idle",
    "discard trick": "Discard {}",
    "discard components": "Discard the {}",
    "use": "Turn {} to X",
    "store": "Keep it with {}",
    "take coins": "Take {} Coins",
    "set die": "Set {} to {}",
    "move trick": "Move {} to the Engineer",
    "move components": "Move the {} to the Manager",
    "move apprentice": "Move {} to the Assistant",
    "swap": "Swap with {}",
    "set up": "Set up {} on {}",
    "reschedule": "Reschedule {} from {} to {}",
    "put": "Put it on {}, own corner {}",
    "bonus": "Take the {}",
}


def name_of(word: str) -> str:
    if word in tricks():
        return tricks()[word].name
    if word in CHARACTERS:
        return the(word)
    return word if word in (*CORNERS, "nothing") else LOCATIONS.get(word) or called(word)


def in_words(move: Move) -> str:
    if move == ("store", (WORKSHOP,)):
        return "Keep it in the Workshop"
    form = _SAID.get(move.verb) or capital(move.verb) + " {}" * len(move.args)
    return form.format(*map(name_of, move.args))
