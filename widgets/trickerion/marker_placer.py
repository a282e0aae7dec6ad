"""A marker being tried on a Performance card: which one, on which slot, and turned which way."""

from collections.abc import Callable

from illusions.core.errors import IllegalMove
from illusions.core.markup import Child, tag
from illusions.core.words import counted, listed
from illusions.trickerion.board import Marker
from illusions.trickerion.cards import CORNERS, tricks
from illusions.trickerion.notation import Move
from illusions.trickerion.pictures.legend import term
from illusions.trickerion.terms import Stock, called
from illusions.trickerion.theater import being_moved, link_bonuses
from illusions.trickerion.view import View

from ..base import Part, button, on_press


class MarkerPlacer(Part):
    def __init__(self, view: View, play: Callable[..., None], guides: bool) -> None:
        self._view, self._play, self._guides = view, play, guides
        setting_up = any(action.verb == "set up" for action in view.actions)
        stocked = (held.id for held in view.me.tricks if held.markers and setting_up)
        self.trick = self._first = next(stocked, "")
        self.source = self.card = ""  # the card that it comes from, if any, and goes to
        self.lifted: Marker | None = None  # as it lies on the first of those
        self.marker: Marker | None = None
        self._begun = next((p for p in view.board.pending if p.step == "put"), None)
        if self._begun:
            self.trick, self.card, self.source = (*self._begun.about, "")[:3]
            self.lifted = being_moved(view.board, self._begun)

    def _first_half(self, card: str) -> list[Move]:
        if self._begun:
            return []
        if not (self.lifted and (source := self._view.board.show(self.source))):
            return [Move("set up", (self.trick, card))]
        which = [Move("lift", (self.lifted.slot,))] if source.markers_of(self.trick)[1:] else []
        return [Move("reschedule", (self.trick, self.source, card)), *which]

    def can_lift(self, marker: Marker, card: str) -> bool:
        offered = (move.args[:2] for move in self._view.offers if move.verb == "reschedule")
        return marker.seat == self._view.seat or (marker.trick, card) in offered

    def fits(self, card: str) -> bool:
        if self._begun:
            return card == self.card
        return self._view.offers.get(self._first_half(card)[0], True) is None

    def take(self, trick: str, source: str = "", lifted: Marker | None = None) -> None:
        if not self._begun:
            self.trick, self.source, self.lifted, self.marker = trick, source, lifted, None

    def touch(self, card: str, slot: str) -> None:
        """Tries the marker here, turns it if it is here already, or picks up one's own."""
        view, show = self._view, self._view.board.show(card)
        if show is None or (self._begun and card != self.card):
            return
        if self.marker and (self.card, self.marker.slot) == (card, slot):
            self._on_turn()
        elif (there := show.at(slot)) and self.can_lift(there, card):
            self.take(there.trick, card, there)
        elif self.trick and there is None:
            for move in self._first_half(card)[:1] if self._guides else ():
                view.check(move)
            corner = next(iter(show.card.circles_at(slot)))
            marker = self.lifted or Marker(slot, view.me.seat, self.trick, corner)
            self.card, self.marker = card, marker._replace(slot=slot, corner=corner)

    @property
    def outlook(self) -> str:
        if not self.trick and not self._view.board.go:
            return "Press one of your markers on a card."
        if not self.trick:
            return "You have no marker to set up. Press one of yours on a card to reschedule it."
        trick, show = tricks()[self.trick], self._view.board.show(self.card)
        if self.marker is None or show is None:
            if self.source:
                return f"Reschedule {trick.name}: press an empty diamond."
            movable = any(move.verb == "reschedule" for move in self._view.offers)
            or_move = ", or your marker to move it" if movable else ""
            return f"Set up {trick.name}: press an empty diamond{or_move}."
        turned = f"{called(trick.category)} corner {self.marker.corner}."
        if not self._guides:
            return turned
        try:
            view = self._view
            for move in self._first_half(self.card):
                view = view.supposing(move)
            after = view.supposing(Move("put", (self.marker.slot, self.marker.corner)))
        except IllegalMove:
            return f"{turned} It must lie in a circle."
        made = after.board.show(self.card)
        links = [circle for circle in (made.links if made else ()) if self.marker.slot in circle]
        gained = Stock(*(now - was for now, was in zip(after.me.stock, view.me.stock, strict=True)))
        pay = [str(gained)] if any(gained) else []
        for step in (each for each in after.board.pending if each.step == "bonus"):
            pay.append(
                listed(map(str, link_bonuses(view.board, self.trick, step.number).values()), "or")
            )
        bonus = f": {', then '.join(pay) or 'no bonus'}" if links else ""
        if pay and not links:
            bonus = f", and gains {', then '.join(pay)}"
        return f"{turned} Makes {counted(len(links), 'Link')}{bonus}."

    def bar(self) -> Child:
        link = term("Link", "What is a Link?") if self.marker and self._guides else None
        said = tag("span.outlook", self.outlook)
        if self.marker is None:
            return said
        label = "Reschedule" if self.source else "Set it up"
        turn = button("Turn it", "turn", data_keys="r")
        put = button(label, "put", look="main", data_keys="s", data_once=True)
        return (
            tag("span.outlook-line", said, " ", link),
            turn,
            put,
            button("Cancel", "put_back", look="quiet"),
        )

    @on_press("turn")
    def _on_turn(self) -> None:
        if self.marker:
            following = CORNERS[(CORNERS.index(self.marker.corner) + 1) % len(CORNERS)]
            self.marker = self.marker._replace(corner=following)

    @on_press("put_back")
    def _on_put_back(self) -> None:
        self.take(self._first if self.source else self.trick)
        self.marker = None

    @on_press("put")
    def _on_put(self) -> None:
        if self.marker:
            self._play(
                *self._first_half(self.card), Move("put", (self.marker.slot, self.marker.corner))
            )
