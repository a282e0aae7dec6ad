"""Plays the rule lab's games, and keeps running sums of what they show."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields

import numpy as np

from ....core.coach import SURE, Progress
from ...editions.edition import Edition
from ...house_rules import HouseRules
from ...position import OPPONENT
from ..values import Figure, Findings
from .codes import Array, codes_for
from .deals import study_hands

_AT_A_TIME = 4096
_SEATS = ("Leads first", "Second", "Third", "Fourth")


def survey(
    players: int,
    settings: Sequence[tuple[HouseRules, Edition]],
    games: int,
    seed: int,
    progress: Progress | None,
) -> list[Findings]:
    """Every side gets the same deals. If one edition needs the engine, all get it, so that the
    same bots play them too."""
    by_engine = not all(edition.is_quick_to_play for _, edition in settings)
    step = 2 if by_engine else _AT_A_TIME
    sums: list[dict[tuple[str, str], Array]] = [defaultdict(lambda: np.zeros(2)) for _ in settings]
    for done in range(0, games, step):
        for kept, setting in zip(sums, settings, strict=True):
            if progress:
                progress(done / games)
            count = min(step, games - done)
            for key, values in _play(players, *setting, count, [seed, done], by_engine).items():
                kept[key] += values.sum(), (values**2).sum()
    return [_findings(kept, games) for kept in sums]


def _play(
    players: int,
    rules: HouseRules,
    edition: Edition,
    count: int,
    seeds: list[int],
    by_engine: bool,
) -> dict[tuple[str, str], Array]:
    """Each figure's value in each game. The games are independent, as the seats of one are not."""
    chances = (np.random.default_rng([*seeds, number]) for number in range(rules.hands))
    studied = [study_hands(players, rules, edition, count, each, by_engine) for each in chances]
    hands = [each.results for each in studied]
    # P5: the first lead moves one seat on in each hand, except in solo.
    totals = sum(np.roll(each.totals, n * (players > 1), axis=0) for n, each in enumerate(hands))
    winners = totals == np.max(totals, axis=0)
    seats = _SEATS[:players] if players > 1 else ("Player", OPPONENT)
    found = {
        ("wins", name): row for name, row in zip(seats, winners / winners.sum(axis=0), strict=True)
    }
    sources = {
        "Tricks": [each.tricks for each in hands],
        "Illusions": [each.illusions for each in hands],
        "Majorities": [each.majorities.sum(axis=0) for each in hands],
        "Total": [each.totals for each in hands],
    }
    for name, points in sources.items():
        found["points", name] = np.sum(points, axis=0)[:players].mean(axis=0)
    for illusion in edition.illusions:
        bit = codes_for(rules, edition).bits[illusion.id]
        if not (having := [n for n in range(players) if illusion in edition.sheet_of(n)]):
            continue
        for kind in ("completed", "used"):
            sheets = np.array([getattr(each, kind)[having] for each in hands])
            found[kind, illusion.name] = (sheets & bit != 0).mean(axis=(0, 1))
        found["scored", illusion.name] = found["completed", illusion.name] * illusion.points
        found["worth", illusion.name] = np.mean(
            [each.worth[illusion.id] for each in studied], axis=0
        )
    return found


def _findings(sums: dict[tuple[str, str], Array], games: int) -> Findings:
    groups: dict[str, dict[str, Figure]] = {each.name: {} for each in fields(Findings)}
    for (group, name), (total, squares) in sums.items():
        variance = max(0, squares - total**2 / games) / (games - 1)
        if group != "points":  # what never happened may still have a chance of 3 in so many games
            variance = max(variance, (3 / SURE) ** 2 / games)
        groups[group][name] = Figure(float(total / games), float(SURE * (variance / games) ** 0.5))
    return Findings(**groups)
