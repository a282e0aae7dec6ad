from pathlib import Path

import pytest

import illusions
from illusions.core.chance import Chance
from illusions.games import GAMES, course_of
from illusions.prestige.house_rules import OPTIONS

ROOT = Path(__file__).parents[1]
NAMES = ["Ada", "Ben", "Cleo", "Dev"]
MORE_GAMES = list(GAMES)[1:]


def drills_of(games):
    drills = (d for game in games for lesson in course_of(game).lessons for d in lesson.drills)
    return list({(each.kind.id, each.level): each for each in drills}.values())


def seat(hand, *ready, **keys):
    """A seat with these illusions complete."""
    house = illusions.Edition.house()
    marked = {name: " ".join(house.illusion(name).props) for name in ready}
    return {"hand": hand, **keys, "marked": marked | keys.get("marked", {})}


def table(*seats, **options):
    return illusions.set_up(dict(zip(NAMES, seats, strict=False)), **options)


def refusal(game, move, **options):
    with pytest.raises(illusions.IllegalMove) as caught:
        game.play(move, **options)
    return caught.value


def marked_up(game):
    """The game once every pending mark has been made."""
    while game.position.phase == "mark":
        game = game.play(game.legal_moves[-1])
    return game


def winner(game):
    return game.tricks[-1].winning.player


def mixed_rules(seed):
    """Each house rule changed with a chance of one in three."""
    chance = Chance(seed, "rules")
    return {k: chance.choice(tuple(o.values)) for k, o in OPTIONS.items() if not chance.below(3)}


def advance(game, until, bot="steady"):
    while not until(game):
        game = game.play(game.bot_move(bot))
    return game


def sampled(values, quick):
    """For `parametrize`: the first `quick` values always run, and the rest are marked slow."""
    slow = pytest.mark.slow
    return [each if n < quick else pytest.param(each, marks=slow) for n, each in enumerate(values)]


def sample_and_sweep(quick, whole):
    """Runs a test with `seeds` seeds: a few in the quick run, and all of them in the slow one."""
    return pytest.mark.parametrize("seeds", sampled((quick, whole), 1))
