"""The ring of seats, at any stage of a round: stacks, announcements and collections."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto

from markupsafe import Markup

from ...core.art import icon
from ...core.drawn import as_html
from ...core.markup import Child, explained, tag
from ...core.motion import appearing, gliding
from ...core.words import signed, whom, whose
from ..cards import Card, gain, total
from ..game import Trickery
from ..position import PLACES, STACK_SIZE, Phase, Round
from ..view import SeenRound, View
from . import ART
from .cards import FAVOR, card_back, card_face, collection_picture


class Stage(IntEnum):
    """The engine goes straight from one decision to the next. A table lingers in between."""

    STACKING = auto()
    PASSED = auto()
    FIRST = auto()
    SAID_FIRST = auto()
    SECOND = auto()
    SAID_SECOND = auto()
    TURNED_UP = auto()


STAGES = {
    Phase.STACK: Stage.STACKING,
    Phase.FIRST: Stage.FIRST,
    Phase.SECOND: Stage.SECOND,
    Phase.DONE: Stage.TURNED_UP,
}
_LOOKS = (Stage.FIRST, Stage.SECOND, Stage.SAID_SECOND)  # when each place is first seen
_SCEPTER = "The Scepter marks the dealer. It moves one seat each round."


@dataclass(frozen=True)
class Ring:
    """A round as `view` has it, held back to `stage`. With `truth`, every card is face up."""

    view: View
    now: SeenRound
    stage: Stage
    truth: Round | None = None
    favor: bool = True
    tells: bool = True  # whether your stack stays face up for you once it is passed
    note: Callable[[int], str] = lambda seat: ""

    @classmethod
    def of(cls, game: Trickery, eyes: str | None, favor: bool = True, tells: bool = True) -> "Ring":
        view = game.view(eyes)
        truth = game.position.round if eyes is None else None
        return cls(view, view.round, STAGES[view.round.phase], truth, favor, tells)

    def said(self, seat: int) -> int:
        """How many times this seat has announced."""
        calls = (self.stage >= Stage.SAID_FIRST) + (self.stage >= Stage.SAID_SECOND)
        return min(calls, 1) if self.now.places[seat] == 0 else calls

    def place(self, seat: int) -> int | None:
        place = self.now.places[seat]
        return place if place is not None and self.said(seat) > min(place, 1) else None

    def card(self, seat: int, place: int) -> Card | None:
        """Of the cards that lie before this seat."""
        now, mine = self.now, self.view.seat
        if self.stage is Stage.STACKING:
            if self.truth:
                return (self.truth.stacks[seat] or self.truth.hands[seat])[place]
            return (now.stack or now.hand)[place] if seat == mine else None
        if self.truth:
            return self.truth.received(seat)[place]
        if self.stage is Stage.TURNED_UP and place == now.places[seat]:
            return now.kept[seat]
        if seat == mine:
            return (
                now.seen[place] if place < len(now.seen) and self.stage >= _LOOKS[place] else None
            )
        return now.stack[place] if now.giver(seat) == mine and self.tells else None

    def state(self, seat: int, place: int) -> str:
        if (kept := self.place(seat)) is not None:
            return "kept" if place == kept else "dismissed"
        if place < self.said(seat):
            return "dismissed"
        return "in-hand" if place < 2 and self.stage is _LOOKS[place] else "to-come"

    def draw(self) -> Markup:
        view, mine = self.view, self.view.seat or 0
        count, me = len(view.players), whom(view.players[mine])
        rivals = [self._seat((mine + step) % count, step) for step in range(1, count)]
        arrow = tag("span.onward", icon("onward"))
        wrap = f"stack {'from' if self.now.direction == 'left' else 'to'} {me}"
        turning = "clockwise" if self.now.direction == "left" else "anticlockwise"
        facts = (
            tag("b.label", "Direction of Play"),
            tag("span", "Stacks pass ", tag("b", self.now.direction), f" ({turning})"),
        )
        piles = (
            tag("span", "Cards in the deck: ", tag("b", view.deck_size)),
            tag("span", "Cards dismissed: ", tag("b", view.dismissed_size)),
        )
        return tag(
            f"div.ring.to-{self.now.direction}",
            tag("span.onward.round-again", icon("onward"), wrap),
            tag("div.far", rivals[0], ((arrow, each) for each in rivals[1:])),
            tag(
                "div.near",
                tag("p.direction", facts),
                tag("span.onward.up", icon("onward")),
                self._seat(mine, count),
                tag("span.onward.down", icon("onward")),
                tag("p.heaps", piles if self.now is view.round else None),
            ),
        )

    def _seat(self, seat: int, nth: int) -> Markup:
        now, name = self.now, self.view.players[seat]
        cards, kept = now.collections[seat], now.kept[seat]
        if self.stage is Stage.TURNED_UP and kept:
            cards = (*cards, kept)
        head = (
            tag("b", name),
            explained(icon("scepter", "holds the Scepter"), _SCEPTER)
            if seat == now.scepter
            else None,
            tag("small", self.note(seat)),
            self.favor
            and tag(
                "span.favor",
                tag("b", total(cards), **appearing(f"favor {total(cards)}", "count")),
                " ",
                explained("Favor", FAVOR),
            ),
        )
        return tag(
            "div.fey-seat.mine" if seat == self.view.seat else "div.fey-seat",
            tag("p.who", head),
            tag("div.before", self._stack(seat), self._speech(seat)),
            collection_picture(cards, self.favor, f"stack {seat}"),
            role="group",
            aria_label=name,
            style=f"--nth:{nth - 1}",
            data_key=seat,
            data_scope=seat,
        )

    def _stack(self, seat: int) -> Markup:
        maker = seat if self.stage is Stage.STACKING else self.now.giver(seat)
        slots = []
        for place in range(STACK_SIZE):
            card, state = self.card(seat, place), self.state(seat, place)
            said = f"{PLACES[place]}: {card.name if card else 'face down'}"
            said += f", {state}" if state in ("kept", "dismissed") else ""
            face = card_face(card) if card else card_back()
            slots.append(tag(f"span.lies.{state}", face, role="img", aria_label=said))
        key = f"stack {self.now.number} {maker}"
        return tag("div.stack", slots, data_spot=f"stack {seat}", **gliding(key))

    def _speech(self, seat: int) -> Child:
        stage, place, kept = self.stage, self.place(seat), self.now.kept[seat]
        if stage is Stage.TURNED_UP and kept:
            change = gain(self.now.collections[seat], kept)
            kind, words = "gain" if change > 0 else "loss", signed(change, 0)
        elif stage is Stage.SAID_FIRST or (stage is Stage.SAID_SECOND and place):
            kind, words = (
                ("keep", "Keep!") if place == self.said(seat) - 1 else ("loss", "Dismiss!")
            )
        elif place is not None:
            return tag("span.doing", f"kept the {PLACES[place]}")
        elif stage > Stage.STACKING and self.now.giver(seat) == self.view.seat and self.tells:
            return tag(
                "span.doing.reminder", f"has {whose(self.view.players[self.now.giver(seat)])} stack"
            )
        elif stage is Stage.PASSED:
            return None
        else:
            return tag("span.doing", "thinking…" if seat in self.view.waiting else "ready")
        return tag(f"span.speech.says-{kind}", words, data_key=stage.name)


@as_html.register
def _rich_output(game: Trickery) -> str:
    return ART.standing_alone(Ring.of(game, None).draw(), tag("p.line", game.verdict))
