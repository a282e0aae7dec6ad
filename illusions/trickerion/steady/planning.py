"""Where the steady bot sends its characters, and on which day and slot it places them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from ..alley.location import undrawn
from ..board import Board, Spot
from ..cards import Trick
from ..notation import Move
from ..performance import SPECIALIST_BONUS
from ..placement import points_on
from ..player import Player
from ..powers import deck_of
from ..terms import (
    ALLEY,
    DAYS,
    DOWNTOWN,
    LOCATIONS,
    MAGICIAN,
    MARKET,
    THEATER,
    WORKSHOP,
    base_points,
)
from ..view import View
from ..workshop import markers_made
from ..yields import trick_pays
from .worth import (
    best_first,
    cards_wanted,
    downtown_wishes,
    errands,
    marker_worth,
    markers_worth,
    prospect,
    unfinished,
    weights,
    worth,
)

Plan = dict[str, str]  # by character, its card

_SHOW = 2.5  # a card's bonus and its Links
_DRAW, _HURRY = 1.2, 4  # a card, while more weeks are left than these. After that, its full 2 Fame
_SPENT = 2.8  # a Special card that is laid


def preparable(at: Board, me: Player) -> list[Trick]:
    empty = (held for held in me.tricks if not held.markers and at.spare_markers(me.seat, held.id))
    return [held.trick for held in empty if not me.missing(held.trick)]


def _on_best_card(at: Board, me: Player) -> list[Trick]:
    cards = ([h.trick for h in me.tricks if show.marker_of(me.seat, h.id)] for show in at.theater)
    return max(cards, key=lambda card: markers_worth(at, card))


class _Week:
    """What each further action point would bring at each location."""

    def __init__(self, at: Board, me: Player) -> None:
        self.at, self.me = at, me
        self.later = weights(at).later if at.weeks_left else weights(at).later / 3
        # It lays a Special card only for the action point, so one of each deck will do.
        specials = {deck_of(card): card for card in me.hand}
        self.cards = Counter(at.assignment_cards) + Counter(specials.values())
        self.draws = min(cards_wanted(me), undrawn(at))
        self.standing = _on_best_card(at, me)
        self.stocked = [held.trick for held in me.tricks if held.markers]
        self.empty = best_first(at, preparable(at, me))
        running_out = [h for h in me.tricks if h.markers == 1 and not me.missing(h.trick)]
        self.refills = [
            self.later * marker_worth(at, held.trick) for held in running_out if at.weeks_left
        ]
        self.spares = {
            held.id: (held.markers or markers_made(at, me.seat, held)) - 1 for held in me.tricks
        }
        self.visits = [gain for gain, _ in downtown_wishes(at, me)]
        self.errands = [
            prospect(at, me, trick) / errands(at, me, trick) * weights(at).shopping
            for trick in unfinished(at, me)
            for _ in range(errands(at, me, trick))
        ]

    def value(self, plan: Plan) -> float:
        sent: dict[str, dict[str, int]] = {where: {} for where in LOCATIONS}
        for who, card in plan.items():
            sent[deck_of(card)][who] = base_points(who) + (card not in LOCATIONS)
        crew = {who: points for who, points in sent[THEATER].items() if who != MAGICIAN}
        laid = list(plan.values())
        if max(len(crew), len(sent[WORKSHOP])) > 2 or any(
            laid.count(c) > self.cards[c] for c in laid
        ):
            return -1
        total = -weights(self.at).coin * sum(map(self.me.wage, plan))
        total -= _SPENT * sum(card not in LOCATIONS for card in laid)
        total += sum(self.errands[: sum(points + 1 for points in sent[MARKET].values())])
        for points in sent[ALLEY].values():
            total += (_DRAW if self.at.weeks_left > _HURRY else 2) * min(
                points / 2 + 1.2, self.draws
            )
        for points, gain, share in zip(
            sent[DOWNTOWN].values(), self.visits, (1, 0.5), strict=False
        ):
            total += gain * share * {2: 0.9, 1: 0.55 if self.me.shards else 0.25}.get(points, 1)
        points, ready = sum(sent[WORKSHOP].values()), list(self.stocked)
        for trick in self.empty:
            if trick.points <= points:
                points -= trick.points
                ready.append(trick)
                total += self.later * marker_worth(self.at, trick) * (1 + self.spares[trick.id])
        total += sum(self.refills[:points]) * bool(crew)
        return total + self._theater(best_first(self.at, ready), crew, MAGICIAN in sent[THEATER])

    def _theater(self, ready: Sequence[Trick], crew: dict[str, int], performing: bool) -> float:
        at, points = self.at, sum(crew.values())
        shown = [t for t in ready if t not in self.standing][:points][: 4 - len(self.standing)]
        again = [trick for trick in ready if self.spares[trick.id]]
        total = self.later * markers_worth(at, again[: points - len(shown)])
        if not (performing and (shown or self.standing)):
            return total + self.later * markers_worth(at, shown)
        bonuses = sum(worth(at, SPECIALIST_BONUS[who]) for who in crew if who in SPECIALIST_BONUS)
        standing = 0.7 * markers_worth(at, self.standing)
        return total + markers_worth(at, shown) + standing + _SHOW + bonuses


def plan_for(at: Board, seat: int) -> Plan:
    """The same plan however many cards have been laid, so that it is worked out once."""
    blank = tuple(replace(each, assigned=(), specials=(), planned=False) for each in at.players)
    return _plan(replace(at, players=blank), seat)


@lru_cache(maxsize=8)
def _plan(at: Board, seat: int) -> Plan:
    me = at.players[seat]
    week = _Week(at, me)
    starts = [{MAGICIAN: THEATER, who: THEATER} for who in me.team[1:2]]
    return max((_improved(week, start) for start in (*starts, {})), key=week.value)


def _improved(week: _Week, plan: Plan) -> Plan:
    """Change one character's card, or swap two, for as long as that helps."""
    team = week.me.team
    while True:
        near = [plan | {who: card} for who in team for card in week.cards]
        near += [{who: plan[who] for who in plan if who != idle} for idle in plan]
        near += [plan | {a: plan[b], b: plan[a]} for a in plan for b in plan if a < b]
        best = max(near, key=week.value)
        if week.value(best) <= week.value(plan) + 0.01:
            return plan
        plan = best


def placement(view: View) -> str:
    at, me = view.board, view.me
    waiting = at.unplaced(me.seat)
    prepares_first = WORKSHOP in waiting.values() and preparable(at, me)
    order = [
        DOWNTOWN,
        MARKET,
        ALLEY,
        *([WORKSHOP, THEATER] if prepares_first else [THEATER, WORKSHOP]),
    ]
    who = min(waiting, key=lambda each: (order.index(waiting[each]), -base_points(each)))
    there = (spot for spot in at.spots.values() if spot.location == waiting[who])
    spots = [spot for spot in there if not view.objection(Move("place", (who, spot.id)))]
    if who == MAGICIAN:
        spots = [spot for spot in spots if spot.is_stage] or spots
    if not spots or _is_pointless(at, me, who, max(spots, key=lambda spot: spot.modifier)):
        return f"idle {who}"
    best = max(spots, key=lambda spot: _day_worth(at, me, spot) if spot.day else spot.modifier)
    return f"place {who} {best.id}"


def _is_pointless(at: Board, me: Player, who: str, spot: Spot) -> bool:
    points = points_on(spot, who) + bool(me.special(who))
    if spot.location == ALLEY:
        return not undrawn(at)
    if spot.location == DOWNTOWN:
        return points + bool(me.shards) < 3
    if spot.location == MARKET:
        return not unfinished(at, me)
    if spot.location == WORKSHOP:
        return not preparable(at, me)
    idle_hands = not any(held.markers for held in me.tricks) or not points
    return idle_hands and who not in (MAGICIAN, *SPECIALIST_BONUS)


def _day_worth(at: Board, me: Player, spot: Spot) -> float:
    crew = [
        who for who, where in at.unplaced(me.seat).items() if where == THEATER and who != MAGICIAN
    ]
    points = sum(points_on(at.spots[spot.day], who) for who in crew)
    standing = _on_best_card(at, me)
    ready = [h.trick for h in me.tricks if h.markers or not me.missing(h.trick)]
    shown = [*standing, *best_first(at, (t for t in ready if t not in standing))[:points]]
    late = weights(at).lateness * list(DAYS).index(spot.day) / 3
    return sum(worth(at, trick_pays(trick, spot.day)) + 0.5 for trick in shown) + points / 4 - late
