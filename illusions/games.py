"""The installed games, by the id that files and the command line use."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from .core.art import SYMBOLS
from .core.errors import IllusionsError
from .core.exercise import Course
from .core.game import AnyGame
from .core.pages import DEFAULT_GAME
from .core.plugins import Plugins
from .core.rulebook import Rule, Rulebook
from .core.seating import seat_names
from .core.spec import GameSpec
from .core.words import listed, quoted, suggestion

_NEEDED = ("kind", "name", "rulebook", "house_rules", "player_counts", "bots", "file_keys")


def checked_spec(name: str, spec: object) -> GameSpec:
    if not isinstance(spec, GameSpec):
        raise IllusionsError(f"Its entry point must be a GameSpec, not a {type(spec).__name__}.")
    lacking = [each for each in _NEEDED if not hasattr(spec.game, each)]
    if lacking := lacking + sorted(spec.game.__abstractmethods__):
        raise IllusionsError(f"Its game lacks {listed(lacking)}.")
    if spec.id != name or not re.fullmatch("[a-z][a-z0-9_]*", name):
        names = f"Its entry point, {quoted(name)}, and its game's kind, {quoted(spec.id)},"
        raise IllusionsError(f"{names} must be the same lower-case word.")
    if not isinstance(spec.game.rulebook, Rulebook):
        raise IllusionsError("Its game's rulebook must be a Rulebook.")
    if "steady" not in spec.game.bots:
        raise IllusionsError('Its game needs a bot called "steady".')
    if f'id="il-{spec.emblem}"' not in SYMBOLS + (spec.art.html() if spec.art else ""):
        raise IllusionsError(f"There is no icon {quoted(spec.emblem)} for its emblem.")
    if not spec.game.__module__.startswith("illusions."):  # ours are tested, and pages start sooner
        game = _first_deal(spec.game)
        game.zones(game.to_move)
    return spec


def _first_deal(game: type[AnyGame]) -> AnyGame:
    return game.deal(seat_names(game.players_near(3)), seed=0)


SPECS = Plugins("illusions.games", checked_spec)


def spec_of(game: str) -> GameSpec:
    if not isinstance(game, str) or game not in SPECS.entries:
        raise IllusionsError(f"There is no game {quoted(game)}. {suggestion(str(game), GAMES)}")
    if (spec := SPECS.get(game)) is None:
        raise IllusionsError(SPECS.problems[game])
    return spec


def installed() -> list[GameSpec]:
    """All that work, the default first. This loads every one of them."""
    return sorted(_one_by_one(), key=lambda spec: (spec.id != DEFAULT_GAME, spec.name))


class _Games(Mapping[str, type[AnyGame]]):
    """By id. Only a game that is looked up is loaded."""

    def __getitem__(self, game: str) -> type[AnyGame]:
        if game not in SPECS.entries:
            raise KeyError(game)
        return spec_of(game).game

    def __iter__(self) -> Iterator[str]:
        return iter(SPECS.entries)

    def __len__(self) -> int:
        return len(SPECS.entries)


GAMES = _Games()


def placeholder(game: str) -> AnyGame:
    """A deal under the usual rules, for a page to show or start from until the user deals one."""
    return _first_deal(spec_of(game).game)


def course_of(game: str) -> Course[Any]:
    if (spec := spec_of(game)).course is None:
        raise IllusionsError(f"{spec.name} has no course.")
    return spec.course()


def course_or_empty(game: str) -> Course[Any]:
    return course_of(game) if spec_of(game).course else Course(game, (), ())


def _one_by_one() -> Iterator[GameSpec]:
    """Ours first. A search that stops early loads no more of them than it must."""
    return filter(None, map(SPECS.get, SPECS.entries))


def courses() -> Iterator[Course[Any]]:
    for spec in _one_by_one():
        try:
            if spec.course:
                yield spec.course()
        except Exception as error:
            SPECS.report(spec.id, error)


def game_of_rule(rule: str) -> str:
    having = (spec.id for spec in _one_by_one() if rule in spec.game.rulebook.by_id)
    return next(having, DEFAULT_GAME)


def rule_of(rule: str) -> Rule:
    return GAMES[game_of_rule(rule)].rulebook.by_id[rule]


def game_of_page(page: str) -> str:
    prefix, dash, _ = page.partition("-")
    return prefix if dash and prefix in SPECS.entries else DEFAULT_GAME
