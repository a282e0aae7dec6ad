"""The steady bot's choice of each small move."""

from collections.abc import Iterator

from ...core.chance import Chance
from ..board import Board, Marker, Phase, Show
from ..cards import prices, tricks
from ..downtown import BANK, RESIDENCE
from ..market import on_sale
from ..notation import Move
from ..performance import payout, playable
from ..player import Player
from ..powers import deck_of
from ..terms import (
    ALLEY,
    ANY,
    ASSISTANT,
    BLANK,
    DAYS,
    DECKS,
    DOWNTOWN,
    ENGINEER,
    MANAGER,
    MARKET,
    THEATER,
    WORKSHOP,
)
from ..theater import new_links
from ..view import View
from .planning import placement, plan_for, preparable
from .worth import (
    best_first,
    cards_wanted,
    downtown_wishes,
    markers_worth,
    needed,
    prospect,
    to_buy,
    unfinished,
    weakest,
    weights,
    worth,
)

_FAVOURITES = ("optical", "escape", "mechanical", "spiritual")
# With the Alley, these starts did best in games among four steady bots.
_MAGICIANS = ("red-lotus", "mechaniker", "priestess", "gentleman")
FIRST_TRICKS = [
    f"pick trick {each}"
    for each in ("stocks-escape", "levitation", "spirit-hand", "card-manipulation")
]


def steady_bot(view: View, chance: Chance) -> str:
    """The first thing that it would like to do, of those that it may."""
    wished = (move for move in _wishes(view) if view.objection(move) is None)
    return next(wished, None) or view.legal_moves[-1]


def _wishes(view: View) -> Iterator[str]:
    at, me = view.board, view.me
    if at.pending:
        yield from _steps(view)
    elif at.go:
        spend = {DOWNTOWN: _downtown, MARKET: _market, WORKSHOP: _workshop, ALLEY: _alley}
        yield from ["boost"] * at.rules.dark_alley
        yield from spend.get(at.go.location, _theater)(view, at.go.points)
        yield "done"
    elif at.phase is Phase.MAGICIANS:
        yield from (f"favourite {each}" for each in _FAVOURITES)
        yield from (f"choose {each}" for each in _MAGICIANS)
    elif at.phase in (Phase.SETUP, Phase.ENGINEERS):
        if at.rules.dark_alley:
            yield from FIRST_TRICKS
        yield "ready-made"
        best = sorted(at.tricks_to_learn, key=lambda trick: -prospect(at, me, trick))
        yield from (f"pick trick {trick.id}" for trick in best)
    elif at.phase is Phase.ADVERTISE:
        spare = me.coins - sum(map(me.wage, me.team))
        yield "advertise" if spare >= at.position_of(me.seat) else "pass"
    elif at.phase is Phase.ASSIGN:
        yield from (f"assign {who} {card}" for who, card in plan_for(at, me.seat).items())
        yield "done"
    elif at.phase is Phase.PLACE:
        yield placement(view)
    elif at.phase is Phase.AFTER_SHOWS:
        yield view.legal_moves[0]
    elif at.phase is Phase.PERFORM:
        yield f"perform {max(playable(at, me.seat), key=lambda show: _takings(at, me, show)).id}"


def _takings(at: Board, me: Player, show: Show) -> float:
    items = payout(at, me.seat, show, at.day_of(me.seat)).items
    return sum(worth(at, item.amount) * (1 if item.player == me.name else -0.3) for item in items)


def _steps(view: View) -> Iterator[str]:
    at, me = view.board, view.me
    step, about, number = at.pending[0]
    wanted = {each for trick in unfinished(at, me) for each in me.missing(trick)}
    match step:
        case "pay":
            assert at.go
            more = wanted.intersection(on_sale(at)) - {about[1]}
            yield "bargain" if at.go.points > len(more) or me.coins < number else "pay"
        case "store":
            yield from (f"store {MANAGER}", f"store {ENGINEER}")
        case "use":
            yield from (f"use {die}" for die in RESIDENCE if at.faces[die] == ANY)
        case "replace":
            yield from (f"replace {good}" for good in at.goods if good not in wanted)
        case "bonus":
            yield "bonus fame"
        case "put":
            show = at.show(about[1])
            assert show
            marker = best_marker(at, show, me, about[0])
            yield f"put {marker.slot} {marker.corner}"
        case "steal":
            yield from _thefts(view)
        case "pick component":
            dearest = sorted(wanted, key=lambda each: (-prices()[each], each))
            yield from (f"pick component {each}" for each in dearest)
        case "pick specialist":
            yield f"pick specialist {ASSISTANT}"


def _thefts(view: View) -> list[str]:
    """Those that gain, the best first."""
    pairs = (move.args for move in view.offers if move.args)
    pays = {each: worth(view.board, trick.pays) for each, trick in tricks().items()}
    gains = [(pays[other] - pays[own], own, other) for own, other in pairs]
    return [f"steal {own} {other}" for gain, own, other in sorted(gains, reverse=True) if gain > 0]


def _alley(view: View, points: int) -> Iterator[str]:
    at, held = view.board, [deck_of(card) for card in view.me.hand]
    if points == 1 and at.go and at.go.has_drawn and cards_wanted(view.me):
        yield "enhance"
    yield from (
        f"draw {deck}" for deck in sorted(DECKS, key=lambda d: (held.count(d), d != THEATER))
    )


def _downtown(view: View, points: int) -> Iterator[str]:
    at, me = view.board, view.me
    wishes = [move for gain, move in downtown_wishes(at, me) if gain > 0]
    if points % 3 == 2 and wishes[points // 3 :]:
        yield "enhance"
    if points >= 3:
        if wishes and wishes[0].startswith("learn") and not me.room_for_a_trick:
            yield f"discard trick {weakest(at, me).id}"
        if points >= 5 and not wishes:
            yield f"set die {BANK[0]} 6"
        yield from wishes
        yield from (f"reroll {die}" for die in BANK if points > 3 and at.faces[die] == BLANK)


def _market(view: View, points: int) -> Iterator[str]:
    at, me = view.board, view.me
    prices, budget = on_sale(at), me.coins - int(me.wage_bill * weights(at).thrift)
    useless = [each for each in me.components if each not in needed(h.trick for h in me.tricks)]
    for trick in unfinished(at, me):
        missing = me.missing(trick)
        absent = [each for each in missing if each not in prices]
        if not points and len(missing) == 1 and not absent:
            yield "enhance"
        if len(absent) == 1 and points >= len(missing) + 2 and budget > 4 * missing[absent[0]]:
            yield f"quick order {absent[0]}"
        yield from (f"order {each}" for each in absent if at.weeks_left)
        for each in missing:
            count = to_buy(me, each, missing[each])
            if each in prices and count * prices[each] - (points - 1) <= max(1, budget):
                if points and not (me.pile(each) or me.room_for_a_pile):
                    yield from (f"discard components {pile}" for pile in useless)
                yield f"buy {count} {each}"


def _workshop(view: View, points: int) -> Iterator[str]:
    at, me = view.board, view.me
    wanted = best_first(at, preparable(at, me))
    yield from (f"prepare {trick.id}" for trick in wanted)
    if any(trick.points == points + 1 and trick.level > 1 for trick in wanted):
        yield "enhance"
    yield from (f"move apprentice {who}" for who in me.team[-1:] if who[-1].isdigit())


def _theater(view: View, points: int) -> Iterator[str]:
    at, me = view.board, view.me
    stocked = best_first(at, (held.trick for held in me.tricks if held.markers))

    def appeal(show: Show) -> float:
        there = [tricks()[m.trick] for m in show.markers if m.seat == me.seat]
        fitting = [trick for trick in stocked if trick not in there][: len(show.empty_slots)]
        leaving = show in at.theater[len(at.players) :]
        crowd = len(show.markers) / 2 - leaving / 2 + len(show.card.slots) / 10
        if fitting and weights(at).link:
            crowd += weights(at).link * _linking(show, best_marker(at, show, me, fitting[0].id))
        crowd -= weights(at).upstaged * _is_upstaged(at, me, show)
        coming = markers_worth(at, fitting)
        return markers_worth(at, there) * 1.2 + coming + worth(at, show.card.bonus) / 2 + crowd

    for show in sorted(at.theater, key=appeal, reverse=True):
        for trick in stocked:
            yield str(Move("set up", (trick.id, show.id)))


def _is_upstaged(at: Board, me: Player, show: Show) -> bool:
    """Whether a rival with an earlier day could perform this card."""
    days = ["", *DAYS]
    theirs = (days.index(at.day_of(marker.seat)) for marker in show.markers)
    return any(0 < day < days.index(at.day_of(me.seat)) for day in theirs)


def best_marker(at: Board, show: Show, me: Player, trick: str) -> Marker:
    markers = (
        Marker(slot, me.seat, trick, corner)
        for slot in show.empty_slots
        for corner in show.card.circles_at(slot)
    )
    return max(markers, key=lambda m: _linking(show, m) + weights(at).opening * _openings(show, m))


def _linking(show: Show, marker: Marker) -> int:
    return sum(1 + (circle == show.card.shard) for circle in new_links(show, marker))


def _openings(show: Show, marker: Marker) -> int:
    circles = show.card.circles_at(marker.slot).values()
    return sum(1 + (c == show.card.shard) for c in circles if not any(map(show.at, c)))
