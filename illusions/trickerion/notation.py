"""Reads a move as people type it. Whether it is legal is the view's business."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from ..core.errors import UnreadableMove
from ..core.words import folded, listed, nearest, quoted, suggestion
from .board import spots
from .cards import CORNERS, performances, prices, tricks
from .powers import ABILITY, CARD, PROPHECY, powers
from .terms import (
    APPRENTICE,
    APPRENTICES,
    CATEGORIES,
    CHARACTERS,
    DAYS,
    DECKS,
    DICE,
    ENGINEER,
    GUEST_SLOTS,
    LOCATIONS,
    MANAGER,
    PLAYER_COUNTS,
    SPECIALISTS,
    WORKSHOP,
    Stock,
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
    "assign": ("character", "assignment"),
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
    # With the Dark Alley:
    "choose": ("Magician",),
    "draw": ("deck",),
    "keep": ("Special card",),
    "tell fortune": (),
    "use effect": (),
    "take point": (),
    "decline": (),
    "wait": (),
    "guest": ("trick", "card"),
    "swap cards": ("card", "card"),
    "recover": ("trick",),
    "double": ("trick", "yield"),
    "busk": ("trick", "card"),
    "lift": ("place for a marker",),
    "test run": (),
    "refit": ("trick",),
    "scrap": ("component",),
    "improve": (),
    "stage": ("card",),
    "promote": ("Specialist",),
    "recruit": (),
    "send": ("assignment",),
    "overhaul": ("trick", "trick"),
    "invest": ("component",),
    "buy several": ("component",),
    "barter": ("component",),
    "add": ("component",),
    "smuggle": ("count", "component"),
    "shoplift": ("count", "component"),
    "restock": ("component",),
    "deliver": ("count", "component"),
    "rush": ("component",),
    "fetch": (),
    "boost": (),
    "weave": ("Prophecy",),
    "copy": ("character", "Special card"),
    "steal": ("trick", "trick"),
    "possess": ("card",),
    "stack": (),
}

_POWERS = {"Special card": CARD, "Prophecy": PROPHECY, "Magician": ABILITY}

_SPELLINGS = {
    "theatre": "theater",
    "favorite": "favourite",
    "market row": "market",
    "dark alley": "alley",
    "séance": "seance",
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
    if kind in _POWERS:
        return powers(_POWERS[kind])
    if kind == "card or Prophecy":
        return (*powers(CARD), *powers(PROPHECY))
    if kind == "assignment":
        return (*LOCATIONS, *powers(CARD))
    slots = [column + row for column in "AB" for row in "123"]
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
        "spot": spots(PLAYER_COUNTS[-1], alley=True),
        "day": DAYS,
        "store": (WORKSHOP, ENGINEER, MANAGER),
        "die": DICE,
        "face": [face for faces in DICE.values() for face in faces],
        "sum": "3456",
        "count": "123",
        "card": performances(),
        "slot": slots,
        "place for a marker": (*slots, *GUEST_SLOTS),
        "deck": DECKS,
        "yield": Stock._fields,
        "corner": CORNERS,
        "bonus": ("fame", "coins"),
    }
    return known[kind]


@cache
def _words(kind: str) -> Mapping[str, str]:
    """By their tidied form, the longest first."""
    words = {_tidied(word): word for word in vocabulary(kind)}
    if kind in (*_POWERS, "card or Prophecy"):
        words |= {_tidied(name_of(word)): word for word in vocabulary(kind)}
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
    if kind == "Prophecy":
        known = [name_of(each) for each in known]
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
    name = {"verb": "move", "sum": "sum on a Bank die", "assignment": "location or card"}.get(
        kind, kind
    )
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
    return _read_move(typed)


@lru_cache(maxsize=2048)  # the bots try the same moves again and again
def _read_move(typed: str) -> Move:
    verb, rest = _take("verb", _tidied(typed))
    args = []
    for kind in GRAMMAR[verb]:
        word, rest = _take(kind, rest)
        args.append(word)
    if rest:
        takes = listed(f"one {kind}" for kind in GRAMMAR[verb]) or "nothing more"
        raise UnreadableMove(f'{quoted(rest)} is not understood here: "{verb}" takes {takes}.')
    return Move(verb, tuple(args))


def name_of(word: str) -> str:
    if word in tricks():
        return tricks()[word].name
    if word in CHARACTERS:
        return the(word)
    if word in powers():
        return powers()[word].magician or powers()[word].name
    return word if word in (*CORNERS, "nothing") else LOCATIONS.get(word) or called(word)
