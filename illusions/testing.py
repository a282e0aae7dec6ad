"""The test that every game must pass: `check_game("hearts")`."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .core.chance import Chance
from .core.errors import IllusionsError
from .core.game import AnyGame
from .core.playouts import Sampler
from .core.seating import seat_names
from .core.study import MOST_MOVES
from .games import spec_of
from .kit import View
from .records import loads

__all__ = ["check_game"]

# From a position and a seat: another position, which differs only in what that seat may not know.
Twin = Callable[[Any, int, Chance], Any]


def check_game(
    game: str, *, seed: int = 0, twin: Twin | None = None, rules: Mapping[str, object] | None = None
) -> None:
    """Play an installed game at random, with each number of players and each house rule.
    `rules` are in force throughout, for a variant that deserves the whole test.

    Raises `AssertionError` at the first fault, with the file that replays it as a note."""
    spec = spec_of(game)
    kind, chance = spec.game, Chance(seed, "check")
    for count in kind.player_counts:
        start = kind.deal(
            seat_names(count), seed=seed + count, leader=seat_names(count)[-1], rules=rules
        )
        untouched = kind.deal(start.players, seed=start.seed, leader=start.players[-1], rules=rules)
        end = _play(start, chance, spec.sample, twin)
        for moment in end.history[:: 1 + end.move_count // 8]:
            _check_saving(moment)
        _require(start.position == untouched.position, end, "Play changed an earlier moment.")
        for moment in chance.shuffled(end.history[:-1])[:5]:
            move = moment.bot_move("steady")
            _require(move == moment.bot_move("steady"), moment, "A bot has chance of its own.")
            _require(move in moment.legal_moves, moment, f"The steady bot plays {move}, illegally.")
    for key, option in kind.house_rules.options.items():
        _require(isinstance(option.values, range | dict), end, f"{key} needs a range or a dict.")
        first, *_, last = option.values
        for value in {first, last} - {getattr(kind.house_rules, key)}:
            players = seat_names(chance.choice(kind.player_counts))
            _play(kind.deal(players, seed=seed, rules={**(rules or {}), key: value}), chance)


def _require(holds: object, game: AnyGame, fault: str) -> None:
    if not holds:
        error = AssertionError(f"{game.name}, after move {game.move_count}: {fault}")
        error.add_note(game.dumps())
        raise error


def _play(
    game: AnyGame, chance: Chance, sample: Sampler | None = None, twin: Twin | None = None
) -> AnyGame:
    while not game.over:
        _require(game.move_count < MOST_MOVES, game, "Random play does not end.")
        _check_moment(game)
        if sample or twin:
            _check_secrets(game, chance, sample, twin)
        mover = chance.choice(game.waiting)  # so that anyone may be the first to choose in secret
        game = game.play(chance.choice(game.view(mover).legal_moves), by=mover)
    _check_moment(game)
    _check_secrets(game, chance, sample, twin)
    _check_saving(game)
    return game


def _check_moment(game: AnyGame) -> None:
    for player in game.players:
        view = game.view(player)
        moves, waiting = view.legal_moves, player in game.waiting
        _require(moves or not waiting, game, f"{player} is to move, and has no legal move.")
        _require(waiting or not moves, game, f"{player} has legal moves out of turn.")
        _require(len(set(moves)) == len(moves), game, f"{player} has the same move twice.")
        _require(view.prompt, game, f"{player} has no prompt.")
        game.zones(player)
    for event in game.events:
        _require(event.rule in game.rulebook.by_id, game, f"No rule has the id {event.rule}.")
    with suppress(IllusionsError):
        _require(game.play("no such move") is None, game, "Nonsense was taken for a move.")
    json.dumps([game.summary(), game.totals])


def _check_saving(game: AnyGame) -> None:
    try:
        same = loads(game.dumps()).position == game.position
    except IllusionsError:
        same = False
    _require(same, game, "Its file does not replay to here. Does all chance come from the seed?")


def _check_secrets(
    game: AnyGame, chance: Chance, sample: Sampler | None, twin: Twin | None
) -> None:
    for seat, player in enumerate(game.players):
        view = game.supposing(game.position, chance).view(player)  # one with nothing cached
        others = [twin(game.position, seat, chance)] if twin else []
        if sample and player in game.waiting:
            others.append(sample(game.view(player), chance))
            if isinstance(view, View) and not game.previous:
                known = view.state == replace(game.position, seed=0)
                _require(
                    known or others[-1] != view.state, game, "sample does not guess what is hidden."
                )
        for other in others:
            fault = (
                f"{player} can tell the real cards from a guess. The view or the guess is wrong."
            )
            _require(_alike(game.supposing(other, chance).view(player), view), game, fault)


def _alike(one: Any, other: Any) -> bool:
    """Equal all the way down, in attributes that `==` passes over too."""
    if one is other:
        return True
    if isinstance(one, tuple | list):
        return len(one) == len(other) and all(map(_alike, one, other))
    if isinstance(one, dict):
        return one.keys() == other.keys() and all(_alike(one[key], other[key]) for key in one)
    attributes = getattr(one, "__dict__", None), getattr(other, "__dict__", None)
    return bool(one == other) and _alike(*attributes)
