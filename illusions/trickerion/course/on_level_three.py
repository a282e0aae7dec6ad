"""Exercises on level 3 tricks, and on the final score with the Dark Alley."""

from typing import Any

from ...core.chance import Chance
from ...core.exercise import kind
from ...core.words import listed, plural
from ..cards import tricks
from ..game import Trickerion
from ..powers import CARD, powers
from ..scoring import end_bonus, final_items
from ..terms import APPRENTICES, SPECIALISTS, called
from .making import YOU, Made, ask, at_work, scene, some_tricks
from .misconceptions import Believes
from .on_the_theater import last_go
from .on_the_town import coins_for_fame

_ENDING = ["idle magician"]


def _at_the_end(chance: Chance, mine: dict[str, Any]) -> Trickerion:
    return last_go(chance, mine, dark_alley=True, turn=7)


@kind("What does level 3 cost?", "D3")
def cost_of_level_three(chance: Chance, level: int) -> Made:
    trick, fame = some_tricks(chance, 3)[0], chance.between(24, 34)
    mine = {"favourite": trick.category, "fame": fame, "coins": 15}
    game = at_work(chance, mine, "magician", "downtown +0", dark_alley=True, turn=5)
    return coins_for_fame(game, trick)


@kind("The end bonus", "D74 D77", "D77")
def bonus_at_the_end(chance: Chance, level: int) -> Made:
    return _capped(chance) if level == 2 else _with_components(chance)


def _with_components(chance: Chance) -> Made:
    for_the_team = (
        t for t in some_tricks(chance, 3) if t.end_bonus and t.end_bonus.per in SPECIALISTS
    )
    ready, lacking = next(for_the_team), next(for_the_team)
    team = [trick.end_bonus.per for trick in (ready, lacking) if trick.end_bonus]
    held = dict.fromkeys(chance.shuffled([ready.id, lacking.id]), 0)
    game = _at_the_end(chance, {"team": team, "tricks": held, "components": dict(ready.needs)})
    me = game.player(YOU)
    fame = sum(item.fame for item in final_items(game.board, me) if item.part == "tricks")
    return ask(
        scene(game, "workshop score"),
        fame,
        {
            Believes.BONUS_WITHOUT_COMPONENTS: fame + end_bonus(me, lacking),
            Believes.BONUS_NEEDS_A_SHOW: 0,
        },
        _ENDING,
        question=f"The game ends. You have the {listed(map(called, team), 'and the')}, and never "
        "performed these tricks. How much Fame do their end bonuses add?",
        rule="D77",
        nudge="Compare each card with your components.",
        why=f"{ready.name} adds {fame}. You lack components of {lacking.name}, so it adds none.",
    )


def _capped(chance: Chance) -> Made:
    name, key, count = chance.choice(
        (
            ("horror-saws", "shards", chance.between(21, 26)),
            ("metamorphosis", "coins", 63 + chance.below(20)),
        )
    )
    trick = tricks()[name]
    game = _at_the_end(chance, {key: count, "tricks": {name: 0}, "components": dict(trick.needs)})
    me = game.player(YOU)
    fame, full = final_items(game.board, me)[-1].fame, end_bonus(me, trick)
    return ask(
        scene(game, "workshop score"),
        fame,
        {Believes.NO_LIMIT_AT_THE_END: full},
        _ENDING,
        question=f"The game ends, and you have {count} {called(key)}. "
        f"How much Fame does the end bonus of {trick.name} add?",
        rule="D77",
        nudge="There is a limit.",
        why=f"It comes to {full}, but no trick adds more than {fame}.",
    )


@kind("The final score with the Alley", "D76")
def final_fame_with_the_alley(chance: Chance, level: int) -> Made:
    mine = {
        "team": [chance.choice(SPECIALISTS), *APPRENTICES[: chance.between(1, 2)]],
        "fame": 10 * chance.between(4, 7),
        "coins": chance.between(4, 14),
        "shards": chance.between(1, 5),
        "hand": chance.shuffled(powers(CARD))[: chance.between(2, 4)],
    }
    game = _at_the_end(chance, mine)
    me = game.player(YOU)
    added, items = game.play(*_ENDING).totals[YOU] - me.fame, final_items(game.board, me)
    return ask(
        scene(game, "players hand score"),
        added,
        {
            Believes.TEAM_SCORES_WITH_THE_ALLEY: added + 3 + 2 * (len(me.team) - 2),
            Believes.CARDS_SCORE_NOTHING: added - items[-1].fame,
        },
        _ENDING,
        question="The last week is over, and your wages are paid. You have a Specialist and "
        f"{plural(len(me.team) - 2, 'Apprentice')}. How much Fame does final scoring add?",
        nudge="Three things count: Shards, Coins and Special cards.",
        why=f"{listed(f'{item.fame} for {item.reason}' for item in items)}: {added} in all.",
    )
