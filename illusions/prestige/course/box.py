"""Which edition the course teaches, and how its positions are carried over to another."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import replace
from typing import cast

from ...core.errors import IllegalMove
from ...teaching.contents import first_deal
from ..editions.built import UNASKED
from ..editions.edition import Edition
from ..editions.words import AT_SCORING
from ..game import Prestige
from ..position import Phase, Seat
from ..sheet import Line, Sheet

TEACHING: ContextVar[Edition | None] = ContextVar("edition", default=None)


@contextmanager
def teaching(edition: Edition) -> Iterator[Edition]:
    """Meanwhile exercises and the rules' examples are made with this edition."""
    before = TEACHING.set(edition)
    try:
        yield edition
    finally:
        TEACHING.reset(before)


def edition_taught() -> Edition:
    """Unless another is named, that of the teacher's course, or else the house edition."""
    return TEACHING.get() or cast(Prestige, first_deal(Prestige.kind)).edition


def in_edition(game: Prestige, edition: Edition) -> Prestige:
    """The same cards with other props and illusions. A mark goes to the same place on the sheet."""
    if edition == game.edition:
        return game
    start, edition = game.start, edition.with_one_sheet()
    seats = tuple(_with_sheet(seat, edition) for seat in start.seats)
    again = Prestige(
        replace(start, edition=edition, seats=seats, trick=replace(start.trick, edition=edition)),
        game.title,
    )
    return again.play(*with_marks(again, game.moves))


def _with_sheet(seat: Seat, edition: Edition) -> Seat:
    if not seat.sheet.lines:
        return replace(seat, sheet=Sheet(edition, ()))
    lines = list(Sheet.blank(edition))
    # What scores in its own way would need a lesson of its own.
    plain = [n for n, line in enumerate(lines) if line.illusion.effect.when != AT_SCORING]
    for place, old in zip(plain, (line for line in seat.sheet if line.marked), strict=False):
        illusion = lines[place].illusion
        count = (
            len(illusion.props) if old.complete else min(sum(old.boxes), len(illusion.props) - 1)
        )
        used = old.used and illusion.effect.when not in ("", *UNASKED)
        boxes = tuple(box < count for box in range(len(illusion.props)))
        lines[place] = Line(illusion, boxes, used, used * illusion.uses)
    return replace(seat, sheet=Sheet(edition, tuple(lines)))


def with_marks(game: Prestige, moves: Iterable[str]) -> list[str]:
    """Moves written for the house edition, with the marks that this game's edition needs."""
    moves = list(moves)
    if game.edition.is_house:
        return moves
    found: list[str] = []
    for move in moves:
        while game.position.phase in (Phase.MARK, Phase.OFFER):
            found.append("pass" if game.position.phase is Phase.OFFER else game.bot_move())
            game = game.play(found[-1])
        if not move.startswith("mark "):
            found.append(move)
            with suppress(IllegalMove):  # an example may be there to show the refusal
                game = game.play(move)
    return found
