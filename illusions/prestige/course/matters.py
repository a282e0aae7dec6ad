"""Finds a small position in which a goal can be reached with an illusion, and not without it.

It knows no illusion by name, so it serves any edition. Two players have two or three cards each.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from ...core.cards import Card, Suit
from ...core.chance import Chance
from ...core.words import counted, plural
from ..editions import deeds
from ..editions.built import Built, ByHand
from ..editions.edition import Edition, Illusion
from ..editions.words import (
    AFTER_A_TRICK,
    ALWAYS,
    AT_SCORING,
    CARD_TIMES,
    ONCE,
    WHEN_FOLLOWING,
    WITH_A_LEAD,
)
from ..game import Prestige
from ..moves import Play, Use
from ..position import Phase
from .challenge import Challenge, pose
from .dealer import Dealer, Shortage
from .scene import YOU, Taught

_RIVAL = "Ben"
_DEALS = 600  # for each sort of goal. Most are dropped at a glance.
_SEARCHES = 50


@dataclass(frozen=True)
class Showcase:
    """`game` has the illusion complete, and where possible ready to use at once."""

    game: Prestige
    task: str = ""  # what can be done only with it: "win this trick"
    challenge: Challenge | None = None  # None if no position was found in which it matters


@lru_cache(maxsize=128)
def showcase(edition: Edition, illusion_id: str, seed: int = 0) -> Showcase:
    seats = edition.illusion(illusion_id).seats
    edition = edition.with_one_sheet(seats[0] - 1 if seats else 0)
    illusion, chance = edition.illusion(illusion_id), Chance(seed, "showcase")
    for aim in _aims(illusion):
        # Cards with no props make a far smaller search, so it is made with those first.
        bare = edition if aim == "complete" else replace(edition, props={})
        for _, deal in zip(range(_SEARCHES), _deals(chance, bare, illusion, aim), strict=False):
            if _goal(_laid(deal, bare, illusion), illusion, aim):
                game = _laid(deal, edition, illusion)
                if _applies(game, illusion) and (found := _goal(game, illusion, aim)):
                    return Showcase(game, *found)
    for deal in _deals(chance, edition, illusion, ""):
        return Showcase(_laid(deal, edition, illusion))
    marked = {illusion.id: illusion.props}
    return Showcase(
        Prestige.set_up(
            {YOU: {"hand": "9H 4S", "marked": marked}, _RIVAL: "JH 2S"}, edition=edition
        )
    )


def _deeds(illusion: Illusion) -> tuple[deeds.Deed, ...]:
    return illusion.effect.deeds if isinstance(illusion.effect, Built) else ()


def _aims(illusion: Illusion) -> list[str]:
    """The sorts of goal that it could make a difference to, the plainest first."""
    effect = illusion.effect
    if isinstance(effect, ByHand) or effect.when in ("", AT_SCORING):
        return []
    aims = [] if _deeds(illusion) else ["trick", "tricks"]
    for deed in _deeds(illusion):
        match deed:
            case deeds.MarkMore() | deeds.Outcome(then="mark"):
                aims += ["complete"]
            case deeds.Points() | deeds.Outcome(then="points" | "other pile"):
                aims += ["score"]
            case deeds.Penalty():
                aims += ["round"]
            case deeds.Trump():
                aims += ["lose"]
            case deeds.Look():
                pass  # the search sees every card already
            case deeds.HoldMore() | deeds.Outcome() | deeds.AnySuit():
                aims += ["tricks"]
            case _:
                aims += ["trick", "tricks", "score"]
    possible = (aim for aim in aims if aim != "trick" or effect.when not in AFTER_A_TRICK)
    return list(dict.fromkeys(possible))


@dataclass(frozen=True)
class _Deal:
    seats: dict[str, dict[str, Any]]
    leader: str
    seed: int  # of the moves that lead up to the decision


def _deals(chance: Chance, edition: Edition, illusion: Illusion, aim: str) -> Iterator[_Deal]:
    """Those in which the illusion could be used. The first have nothing in them but the hands."""
    for number in range(_DEALS):
        try:
            deal = _deal(Dealer(chance), edition, illusion, aim, cluttered=number >= 10)
        except Shortage:
            continue
        if _applies(_laid(deal, edition, illusion), illusion):
            yield deal


def _deal(dealer: Dealer, edition: Edition, illusion: Illusion, aim: str, cluttered: bool) -> _Deal:
    chance, effect, when = dealer.chance, illusion.effect, illusion.effect.when
    suits = [dealer.led, dealer.led, *dealer.others[: dealer.between(1, 2)]]
    only_if = effect.only_if if isinstance(effect, Built) else None
    counts = only_if or any(getattr(each, "per", ONCE) != ONCE for each in _deeds(illusion))
    swaps = not isinstance(effect, Built) or effect.deed(deeds.Swap)
    piled = counts or aim in ("score", "round") or (cluttered and swaps and when not in CARD_TIMES)
    most = max(3, min(10, only_if.number + 1)) if only_if else 3

    def cards(count: int, among: list[Suit]) -> list[Card]:
        return [dealer.card(chance.choice(among)) for _ in range(count)]

    size = dealer.between(2, 3) if when in AFTER_A_TRICK and aim != "complete" else 2
    seats: dict[str, dict[str, Any]] = {
        name: {"hand": cards(size, suits)} for name in (YOU, _RIVAL)
    }
    least = int(isinstance(effect, ByHand))  # its text may speak of any pile
    for name, seat in seats.items():
        seat["apprentices"] = dealer.between(0, 3 if size == 2 else 1) if cluttered else least
        if piled or least:
            seat["lost"] = cards(dealer.between(least, most if name == YOU else 3), suits)
            seat["won"] = cards(
                dealer.between(least, most if only_if and name == YOU else 1), list(Suit)
            )
    marked = seats[YOU]["marked"] = {illusion.id: illusion.props}
    others = chance.shuffled(each for each in edition.illusions if each != illusion)
    if aim == "complete" and others:
        marked[others[0].id] = tuple(chance.shuffled(others[0].props)[1:])
    if only_if and only_if.count == "complete illusions":
        idle = [each for each in others[1:] if each.effect.when not in (ALWAYS, AT_SCORING)]
        marked |= {each.id: each.props for each in idle[: only_if.number - 1]}
        seats[YOU]["used"] = [
            each.id for each in idle[: only_if.number - 1] for _ in range(each.uses)
        ]
    # With one card left, the rival's card "at random" is no matter of luck.
    follows = when == WHEN_FOLLOWING or (isinstance(effect, Built) and effect.deed(deeds.Trade))
    leader = (
        YOU if when == WITH_A_LEAD else _RIVAL if follows else chance.choice([YOU, _RIVAL, _RIVAL])
    )
    return _Deal(seats, leader, dealer.between(0, 10**6))


def _laid(deal: _Deal, edition: Edition, illusion: Illusion) -> Prestige:
    """Played on until the learner has the decision that the illusion belongs to."""
    game = Prestige.set_up(deal.seats, leader=deal.leader, edition=edition, jokers=False)
    after_a_trick, chance = illusion.effect.when in AFTER_A_TRICK, Chance(deal.seed, "lead up")
    while game.to_move and (
        game.to_move != YOU or (after_a_trick and game.position.phase is not Phase.OFFER)
    ):
        if game.position.phase is Phase.PLAY:
            if game.tricks:
                break
            plays = (m for m in game.view(game.to_move).options if isinstance(m, Play))
            game = game.play(str(chance.choice([m for m in plays if m == Play(m.card)])))
        else:
            game = game.play(game.bot_move())
    return game


def _applies(game: Prestige, illusion: Illusion) -> bool:
    if game.to_move != YOU:
        return False
    view, effect = game.view(YOU), illusion.effect
    if isinstance(effect, Built) and effect.when == AT_SCORING:
        return effect.at_scoring(view.facts(0)) > 0
    if isinstance(effect, Built) and effect.when == ALWAYS:
        return any(effect.applies(view.facts(0, card)) for card in view.hand)
    moves = (move for move in view.options if isinstance(move, Play | Use))
    return effect.when in ("", AT_SCORING) or any(move.illusion == illusion for move in moves)


def _goal(game: Prestige, illusion: Illusion, aim: str) -> tuple[str, Challenge] | None:
    position = game.position
    barred = position.with_seat(0, sheet=position.seats[0].sheet.barred(illusion))
    without = game.supposing(barred, Chance(0, "unused"))
    for task, goal in _goals(game, aim):
        posed = [
            pose(each, "", goal, taught=Taught.ILLUSIONS, own_marks=aim == "complete")
            for each in (without, game)
        ]
        if not posed[0].is_possible and posed[1].is_possible:
            return task, posed[1]
    return None


def _goals(game: Prestige, aim: str) -> list[tuple[str, Any]]:
    """Each in words for the learner, and as `pose` takes it."""
    left = len(game.hands[YOU])
    match aim:
        case "trick" | "lose":
            task = f"{'win' if aim == 'trick' else 'lose'} this trick"
            return [(task, task)]
        case "tricks" if left == 1:
            return [("win the last trick", "win a trick")]
        case "tricks":
            shares = {1: "one", 2: "both" if left == 2 else "two"}
            last = f"the last {counted(left, 'trick')}"
            return [(f"win {share} of {last}", f"win {n} tricks") for n, share in shares.items()]
        case "score":
            most = _surest_score(game)
            return (
                [(f"end the round with {plural(most, 'point')}", f"score {most}")]
                if most > 0
                else []
            )
        case "round":
            return [("end the round ahead of Ben", lambda end: end.winners == (YOU,))]
    return [("complete another illusion", "complete an illusion")]


def _surest_score(game: Prestige) -> int:
    if game.over:
        return game.totals[YOU]
    if game.position.phase is Phase.MARK:
        return _surest_score(game.play(game.bot_move()))
    ends = (_surest_score(game.play(str(move))) for move in game.view(game.to_move).by_the_rules)
    return max(ends) if game.to_move == YOU else min(ends)
