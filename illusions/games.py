"""The games, by the name that files and the command line use. Each is imported at first use."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from .core.errors import IllusionsError
from .core.exercise import Course
from .core.game import Game
from .core.pages import HEADLINE
from .core.rulebook import Rule, rulebook
from .core.words import quoted, suggestion

AnyGame = Game[Any, Any]


@dataclass(frozen=True)
class Listing:
    name: str
    summary: str
    rule_letter: str  # with which the ids of its rules begin
    credit: str
    sources: str  # how to tell its rules' parts apart


LISTINGS = {
    "prestige": Listing(
        "Illusions of Prestige",
        "The card game in which losing pays",
        "P",
        "Illusions of Prestige is a game by Benny Sperling, from Lagniappe Games. "
        "This is an unofficial teaching aid. "
        "The props on its cards and its six illusions are our own house edition.",
        "Where the game's published outline is silent, this project had to decide. "
        "Those parts are marked as rulings.",
    ),
    "trickery": Listing(
        "Faerie Trickery",
        "A quick bluff for two to five",
        "F",
        "Faerie Trickery is built around one phase of a card game that matches Fickle, by Glenn "
        "Cotter, from BARD Games. This is an unofficial teaching aid. The five families are our "
        "own, and the published game's card powers are not part of it.",
        "Unmarked rules are the stack-and-pass bluff itself. Those marked Published are figures "
        "from reviews of Fickle, a card game with the same bluff. Rulings are this project's own.",
    ),
    "trickerion": Listing(
        "Trickerion",
        "The big board game of rival magicians",
        "T",
        "Trickerion: Legends of Illusion is published by Mindclash Games. This is an unofficial "
        "teaching aid for the base game, without the Dark Alley. It uses none of the game's art "
        "or text.",
        "Unmarked rules are from the outline that this project had to go on. Those marked "
        "Published are from public player aids, card lists and an online version. Rulings are "
        "this project's own, where nothing could be found.",
    ),
}


def known_game(game: str) -> str:
    if not isinstance(game, str) or game not in LISTINGS:
        raise IllusionsError(f"There is no game {quoted(game)}. {suggestion(str(game), LISTINGS)}")
    return game


class _Games(Mapping[str, type[AnyGame]]):
    def __getitem__(self, game: str) -> type[AnyGame]:
        if game not in LISTINGS:
            raise KeyError(game)
        kind: type[AnyGame] = getattr(import_module(f".{game}.game", __package__), game.title())
        return kind

    def __iter__(self) -> Iterator[str]:
        return iter(LISTINGS)

    def __len__(self) -> int:
        return len(LISTINGS)


GAMES = _Games()


def course_of(game: str) -> Course[Any]:
    course: Course[Any] = import_module(f".{known_game(game)}.course.syllabus", __package__).COURSE
    return course


def game_of_rule(rule: str) -> str:
    return next((g for g, each in LISTINGS.items() if rule[:1] == each.rule_letter), HEADLINE)


def rule_of(rule: str) -> Rule:
    return rulebook(game_of_rule(rule))[rule]


def game_of_page(page: str) -> str:
    prefix = page.partition("-")[0]
    return prefix if prefix in LISTINGS else HEADLINE
