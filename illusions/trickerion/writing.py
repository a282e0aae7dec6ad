"""A position as the keys that `scenario.read_start` reads."""

from typing import Any

from ..core.errors import IllusionsError
from ..core.seating import filled, write_players
from .alley import position as alley
from .board import Board, Phase, Position, Show
from .player import Player
from .terms import ENGINEER, MANAGER, SYMBOLS


def write_start(start: Position) -> dict[str, Any]:
    at = start.board
    names = tuple(each.name for each in at.players)
    head = write_players(names, start.seed, at.rules)
    if at.phase is Phase.MAGICIANS:
        return head | filled(leader=at.first_picker and names[at.first_picker])
    acting = at.go and {key: getattr(at.go, key) for key in ("character", "points", "enhanced")}
    if at.go and acting:
        acting |= filled(card=at.go.card, has_drawn=at.go.has_drawn)
    return head | {
        "turn": at.turn,
        "phase": at.phase.value,
        "initiative": [names[seat] for seat in at.initiative],
        **filled(leader=at.mover is not None and names[at.mover]),
        **filled(acting=acting),
        "dice": at.faces,
        "market": filled(
            buy=" ".join(at.goods),
            orders=filled(**dict(zip(at.goods, at.orders, strict=True))),
            quick=at.quick,
        ),
        **filled(alley=at.rules.dark_alley and alley.write_town(at)),
        "seats": {each.name: _seat(at, each) | alley.write_seat(each) for each in at.players},
        "theater": [_show(each) for each in at.theater],
    }


def as_start(now: Position) -> dict[str, Any]:
    """The keys of a game that begins at this moment."""
    if now.board.in_setup:
        raise IllusionsError("Only a moment within a week is a position. Finish setup first.")
    if now.board.phase is Phase.OVER:
        raise IllusionsError("The game is over. Step back to a moment within a week first.")
    around_the_shows = now.board.phase in (Phase.BEFORE_SHOWS, Phase.AFTER_SHOWS)
    if now.board.pending or now.board.staging.card or around_the_shows:
        raise IllusionsError("An action is half done here. Step one move on or back first.")
    return write_start(now)


def _seat(at: Board, me: Player) -> dict[str, Any]:
    in_order = sorted(me.tricks, key=lambda held: SYMBOLS.index(held.symbol))
    return {"favourite": me.favourite, **me.stock._asdict(), "team": " ".join(me.team)} | filled(
        lodger=me.lodger,
        engineer=next((held.id for held in me.tricks if held.store == ENGINEER), ""),
        manager=" ".join(pile.component for pile in me.piles if pile.store == MANAGER),
        advertised=me.advertised,
        planned=me.planned and at.phase is Phase.ASSIGN,
        hired=" ".join(me.hired),
        tricks={held.id: held.markers for held in in_order},
        components={pile.component: pile.tokens for pile in me.piles},
        assigned=at.unplaced(me.seat),
        placed={each.character: each.spot.id for each in at.placed if each.seat == me.seat},
    )


def _show(show: Show) -> dict[str, Any]:
    return {"card": show.id} | {
        m.slot: {"trick": m.trick, "corner": m.corner} | filled(stacked=m.stacked)
        for m in show.markers
    }
