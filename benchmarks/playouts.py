"""Whole four-player playouts per CPU second, beside OpenSpiel's C++ random rollouts of Hearts.

Run: `uv run --group benchmark python benchmarks/playouts.py`. The last line is `ratio N.NN`.
"""

import statistics
import sys
import time
from collections.abc import Callable

import numpy as np

from illusions import Edition, HouseRules
from illusions.prestige.coach.fast.deals import play_hands
from illusions.prestige.coach.fast.playouts import BATCH

ROUNDS = 7
SECONDS = 1.0  # for each side in each round
ROLLOUTS = 5_000  # for one call of the peer, so that its Python overhead does not count


def ours() -> Callable[[], int]:
    """The shuffle, 52 cards with apprentices and illusions, all marking, and the score."""
    chance, rules, edition = np.random.default_rng(0), HouseRules(), Edition.house()
    return lambda: play_hands(4, rules, edition, BATCH, chance).totals.shape[-1]


def peer() -> Callable[[], int]:
    """From a dealt state with no cards to pass: 52 random cards, and the score."""
    try:
        import pyspiel
    except ImportError:
        sys.exit("The peer is missing. Run this with `uv run --group benchmark`.")
    game, chance = pyspiel.load_game("hearts", {"pass_cards": False}), np.random.default_rng(0)
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(int(chance.choice(state.legal_actions())))
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 0)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, 1, 1000, False, 0, False)

    def roll_out() -> int:
        bot.mcts_search(state)  # its one simulation evaluates the root
        return ROLLOUTS

    return roll_out


def rate(work: Callable[[], int]) -> float:
    start, done = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        done += work()
    return done / spent


def main() -> None:
    sides = {"OpenSpiel Hearts, random": peer(), "Illusions, all rules and a policy": ours()}
    rounds = [[rate(work) for work in sides.values()] for _ in range(ROUNDS)]
    for name, rates in zip(sides, zip(*rounds, strict=True), strict=True):
        spread = f"{min(rates):,.0f} to {max(rates):,.0f}"
        print(f"{name:36}{statistics.median(rates):10,.0f} a CPU second ({spread})")
    print(f"ratio {statistics.median(mine / theirs for theirs, mine in rounds):.2f}")


if __name__ == "__main__":
    main()
