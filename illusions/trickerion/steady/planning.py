"""Where the steady bot sends its characters, and on which day and slot it places them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from ..board import Board, Spot
from ..cards import Trick
from ..notation import Move
from ..performance import SPECIALIST_BONUS, trick_pays
from ..placement import points_on
from ..player import Player
from ..terms import ASSIGNMENT_CARDS, DOWNTOWN, MAGICIAN, MARKET, THEATER, WORKSHOP, base_points
from ..view import View
from ..workshop import markers_made
from .worth import COIN, downtown_wishes, errands, marker_worth, prospect, unfinished, worth

Plan = dict[str, str]

_SHOPPING = 0.5  # the share of a trick's prospect that its errands get
_SHOW = 2.5  # a card's bonus and its Links
_LATER = 0.75  # the share of its worth that a marker has, if it is not for this week's show


def preparable(at: Board, me: Player) -> list[Trick]:
    empty = (held for held in me.tricks if not held.markers and at.spare_markers(me.seat, held.id))
    return [held.trick for held in empty if not me.missing(held.trick)]


def _on_best_card(at: Board, me: Player) -> list[Trick]:
    cards = ([h.trick for h in me.tricks if show.marker_of(me.seat, h.id)] for show in at.theater)
    return max(cards, key=lambda card: sum(map(marker_worth, card)))


class _Week:
    """What each further action point would bring at each location."""

    def __init__(self, at: Board, me: Player) -> None:
        self.me, self.later = me, _LATER if at.weeks_left else _LATER / 3
        self.standing = _on_best_card(at, me)
        self.stocked = [held.trick for held in me.tricks if held.markers]
        self.empty = sorted(preparable(at, me), key=marker_worth, reverse=True)
        running_out = [h for h in me.tricks if h.markers == 1 and not me.missing(h.trick)]
        self.refills = [
            self.later * marker_worth(held.trick) for held in running_out if at.weeks_left
        ]
        self.spares = {
            held.id: (held.markers or markers_made(at, me.seat, held)) - 1 for held in me.tricks
        }
        self.visits = [gain for gain, _ in downtown_wishes(at, me)]
        self.errands = [
            prospect(at, me, trick) / errands(at, me, trick) * _SHOPPING
            for trick in unfinished(at, me)
            for _ in range(errands(at, me, trick))
        ]

    def value(self, plan: Plan) -> float:
        sent = {where: [who for who in plan if plan[who] == where] for where in ASSIGNMENT_CARDS}
        crew = [who for who in sent[THEATER] if who != MAGICIAN]
        if len(crew) > 2 or any(len(sent[where]) > n for where, n in ASSIGNMENT_CARDS.items()):
            return -1
        total = -COIN * sum(map(self.me.wage, plan))
        total += sum(self.errands[: sum(base_points(who) + 1 for who in sent[MARKET])])
        for who, gain, share in zip(sent[DOWNTOWN], self.visits, (1, 0.5), strict=False):
            total += (
                gain * share * {3: 1, 2: 0.9, 1: 0.55 if self.me.shards else 0.25}[base_points(who)]
            )
        points, ready = sum(map(base_points, sent[WORKSHOP])), list(self.stocked)
        for trick in self.empty:
            if trick.points <= points:
                points -= trick.points
                ready.append(trick)
                total += self.later * marker_worth(trick) * (1 + self.spares[trick.id])
        total += sum(self.refills[:points]) * bool(crew)
        return total + self._theater(ready, crew, MAGICIAN in sent[THEATER])

    def _theater(self, ready: Sequence[Trick], crew: Sequence[str], performing: bool) -> float:
        points = sum(map(base_points, crew))
        fresh = sorted((marker_worth(t) for t in ready if t not in self.standing), reverse=True)
        shown = fresh[:points][: 4 - len(self.standing)]
        again = sorted((marker_worth(t) for t in ready if self.spares[t.id]), reverse=True)
        total = self.later * sum(again[: points - len(shown)])
        if not (performing and (shown or self.standing)):
            return total + self.later * sum(shown)
        bonuses = sum(worth(SPECIALIST_BONUS[who]) for who in crew if who in SPECIALIST_BONUS)
        return total + sum(shown) + 0.7 * sum(map(marker_worth, self.standing)) + _SHOW + bonuses


def plan_for(at: Board, seat: int) -> Plan:
    """The same plan however many cards have been laid, so that it is worked out once."""
    blank = tuple(replace(each, assigned=(), planned=False) for each in at.players)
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
        near = [plan | {who: where} for who in team for where in ASSIGNMENT_CARDS]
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
    order = [DOWNTOWN, MARKET, *([WORKSHOP, THEATER] if prepares_first else [THEATER, WORKSHOP])]
    who = min(waiting, key=lambda each: (order.index(waiting[each]), -base_points(each)))
    spots = [s for s in at.spots.values() if not view.objection(Move("place", (who, s.id)))]
    if who == MAGICIAN:
        spots = [spot for spot in spots if spot.is_stage] or spots
    if not spots or _is_pointless(at, me, who, max(spots, key=lambda spot: spot.modifier)):
        return f"idle {who}"
    best = max(spots, key=lambda spot: _day_worth(at, me, spot) if spot.day else spot.modifier)
    return f"place {who} {best.id}"


def _is_pointless(at: Board, me: Player, who: str, spot: Spot) -> bool:
    if spot.location == DOWNTOWN:
        return points_on(spot, who) + bool(me.shards) < 3
    if spot.location == MARKET:
        return not unfinished(at, me)
    if spot.location == WORKSHOP:
        return not preparable(at, me)
    idle_hands = not any(held.markers for held in me.tricks) or not points_on(spot, who)
    return idle_hands and who not in (MAGICIAN, *SPECIALIST_BONUS)


def _day_worth(at: Board, me: Player, spot: Spot) -> float:
    crew = [
        who for who, where in at.unplaced(me.seat).items() if where == THEATER and who != MAGICIAN
    ]
    points = sum(points_on(at.spots[spot.day], who) for who in crew)
    standing = _on_best_card(at, me)
    ready = [h.trick for h in me.tricks if h.markers or not me.missing(h.trick)]
    fresh = sorted((t for t in ready if t not in standing), key=marker_worth, reverse=True)
    shown = [*standing, *fresh[:points]]
    return sum(worth(trick_pays(trick, spot.day)) + 0.5 for trick in shown) + points / 4
