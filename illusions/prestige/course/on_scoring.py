"""Exercises on scoring (P5, P14-P16). A misconception's total is scored by the engine too."""

from collections.abc import Mapping
from typing import Any

from ...core.exercise import Frame, Mistake
from ...core.questions import NOBODY, Question
from ...core.words import listed
from ..editions.words import ALWAYS, AT_SCORING
from ..game import Prestige
from .dealer import Dealer, Made, kind, value
from .misconceptions import Believes
from .scene import YOU, Scene, Show, Taught, position, ready
from .walkthrough import race_story, subtotals, walk_score

PLAYERS = (YOU, "Ben", "Cleo")


def _table(seats: Mapping[str, Mapping[str, Any]], **rules: Any) -> Prestige:
    return position(
        {name: {"hand": "", **seats[name]} for name in PLAYERS}, Taught.SCORING, **rules
    )


@kind("Who takes this suit?", "P16", "P16")
def who_takes_suit(deal: Dealer, level: int) -> Made:
    """Level 2 is a tie."""
    most = deal.between(2, 3)
    first, second, third = deal.chance.shuffled(PLAYERS)
    counts = {first: most, second: most if level == 2 else most - 1, third: 1}
    lost = {name: [deal.of_suit(2, 10) for _ in range(counts[name])] for name in (first, second)}
    lost[third] = [deal.of_suit(11, 12)]
    won = {first: [deal.off_suit(12)], second: [deal.of_suit(13), deal.of_suit(13)], third: []}
    seats = {name: {"lost": lost[name] + deal.off_suits(2), "won": won[name]} for name in PLAYERS}
    game = _table(seats)
    race = next(race for race in game.score.races if race.suit is deal.led)
    why = race_story(race, game.score)
    highest = max(PLAYERS, key=lambda name: max(map(value, lost[name])))
    mistakes = [Mistake(Believes.HIGHEST_TAKES_SUIT, highest)]
    if level == 1:
        mistakes.append(Mistake(Believes.WON_COUNT_TOO, second))
    else:
        mistakes.append(Mistake(Believes.TIE_SCORES_NOTHING, NOBODY))
        mistakes += [Mistake(Believes.TIE_IS_BROKEN, name) for name in (first, second)]
    scene = Scene(game, Show.PILES, Taught.SCORING)
    return Question(
        question=f"The round is over. Pick everyone who scores for {deal.led.plural}.",
        scene=scene,
        nudge=f"Count the {deal.led.plural} in each lost pile.",
        offered=(*PLAYERS, NOBODY),
        several=True,
        right=tuple(name for name, points in zip(PLAYERS, race.points, strict=True) if points),
        why=why,
        mistakes=mistakes,
        walk=lambda _: [Frame(why, scene), Frame("The whole score.", Scene(game, Show.SCORE))],
    )


@kind("Score this table", "P14 P15", "P14 P15 P16")
def score_table(deal: Dealer, level: int) -> Made:
    """Level 1 has no lost cards to count. Level 2 has a suit won, one tied and one lost."""
    plain = [each for each in deal.edition.illusions if each.effect.when != AT_SCORING]
    if len(plain) < 3:
        return None
    used, unused, begun = deal.chance.shuffled(plain)[:3]
    if used.effect.when in ("", ALWAYS):
        return None
    marks = deal.between(1, 2)
    mine: dict[str, Any] = {
        "won": [deal.off_suit(12) for _ in range(deal.between(2, 3))],
        "marked": ready(used.id, unused.id) | {begun.id: list(begun.props[:marks])},
        "used": [used.id] * used.uses,
    }
    seats: dict[str, dict[str, Any]] = {YOU: mine, "Ben": {}, "Cleo": {}}
    if level == 2:
        tied, behind, _ = deal.others
        tie = deal.between(1, 2)
        plan = {
            YOU: [deal.led] * deal.between(2, 3) + [tied] * tie + [behind],
            "Ben": [deal.led, *[tied] * tie],
            "Cleo": [behind] * 2,
        }
        for name, suits in plan.items():
            seats[name]["lost"] = [deal.card(suit, 2, 11) for suit in suits]
    game = _table(seats)
    points = game.score[YOU]
    total, wrong = points.total, {}
    wrong[Believes.USED_DOES_NOT_SCORE] = (
        total - used.points,
        f"{used.name} is worth {used.points}.",
    )
    wrong[Believes.MARKS_SCORE] = total + marks, f"{begun.name} still has open boxes."
    if level == 2:
        every = len(mine["lost"]) * game.rules.majority_points
        stories = {race.suit: race_story(race, game.score, YOU) for race in game.score.races}
        without_ties = _table(seats, majority_ties="none").totals[YOU]
        wrong[Believes.TIE_SCORES_NOTHING] = without_ties, stories[tied]
        wrong[Believes.EVERY_LOST_SCORES] = total - points.majorities + every, stories[behind]
    return Question(
        question="The round is over. How many points do you score?",
        scene=Scene(game, Show.PILES | Show.SHEET, Taught.SCORING),
        nudge="Count your won pile and your complete illusions."
        + (" Then add each suit in which you lost the most cards." if level == 2 else ""),
        right=points.total,
        why=f"You score {subtotals(points)}",
        mistakes=[Mistake(b, n, f"{why} Your total is {total}.") for b, (n, why) in wrong.items()],
        walk=lambda _: walk_score(game),
    )


@kind("Who wins the game?", "P5")
def game_winner(deal: Dealer, level: int) -> Made:
    seed = deal.between(0, 10**6)
    game = Prestige.deal(
        PLAYERS, seed=seed, hands=3, hand_size=3, marking="every", edition=deal.edition
    ).play_out("random")
    hands = [{name: score[name].total for name in PLAYERS} for score in game.scores]
    firsts = [[name for name in hand if hand[name] == max(hand.values())] for hand in hands]
    twice = [name for name in PLAYERS if firsts.count([name]) > 1]
    if not twice or game.winners[1:]:
        return None
    notes = [
        f"Round {number}: " + ", ".join(f"{name} {points}" for name, points in hand.items())
        for number, hand in enumerate(hands, 1)
    ]
    why = f"The totals are {listed(f'{name} {total}' for name, total in game.totals.items())}."
    return Question(
        question="In a game of three rounds, the scores are added. Who wins?",
        scene=Scene(game, Show.NOTHING, Taught.SCORING, notes=notes),
        nudge="Add up each player's three rounds.",
        offered=PLAYERS,
        right=game.winners,
        why=why,
        mistakes=[Mistake(Believes.MOST_HANDS_WIN, tuple(twice))],
        walk=lambda _: [Frame(game.verdict, Scene(game, Show.SCORE))],
    )
