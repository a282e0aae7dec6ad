"""What the mover acts on: three cards to put in order, or one to keep or dismiss."""

from collections.abc import Callable

from markupsafe import Markup

from illusions.core.markup import Child, explained, tag
from illusions.core.motion import appearing
from illusions.core.words import signed, whom, whose
from illusions.trickery.cards import Card, Cards, gain, total, why_gain
from illusions.trickery.notation import Stack
from illusions.trickery.pictures.cards import FAVOR, card_face
from illusions.trickery.position import DISMISS, KEEP, PLACES, Phase
from illusions.trickery.view import View

from ..base import Part, button, custom_button, on_edit, on_press


class Hand(Part):
    def __init__(self, play: Callable[[str], None], guides: bool = True) -> None:
        """Without `guides`, nothing says what a card is worth."""
        self._play, self._guides = play, guides
        self._dealt: tuple[object, ...] = ()
        self._cards: Cards = ()
        self._order = [0, 1, 2]
        self._lifted: int | None = None
        self.spoken = ""

    def draw(self, view: View) -> Child:
        now = view.round
        if self._dealt != (dealt := (view.seat, now.number, now.hand, now.phase, view.my_turn)):
            self._dealt, self._cards, self._order = dealt, now.hand, [0, 1, 2]
            self._lifted, self.spoken = None, ""
        if not view.my_turn:
            return None
        return self._stacking(view) if now.phase is Phase.STACK else self._choosing(view)

    def _stacking(self, view: View) -> Markup:
        neighbour = view.round.receiver(view.seat or 0)
        name, theirs = view.players[neighbour], view.collections[neighbour]
        places = (
            tag(
                "div.in-place",
                tag("b.label", PLACES[place] if place else f"{PLACES[place]} (top)"),
                self._slot(place, self._cards[which]),
                self._guides
                and tag("span.hint", _worth(theirs, self._cards[which]), f" for {whom(name)}"),
                data_key=place,
            )
            for place, which in enumerate(self._order)
        )
        dealt = appearing(f"deal {view.seat} {view.round.number}", "deal")
        keys = tag("span.keys", " Or use the keys 1, 2 and 3.")
        how = f"{name} sees them one by one, and keeps one. Drag a card, or tap two, to swap.", keys
        done = button(f"Pass to {whom(name)}", "stack", look="main", data_keys="p", data_once=True)
        return tag(
            "div.at-play",
            tag("div.stacker", places, data_drag="drop", data_arrows=True, **dealt),
            tag("div.verbs", done, tag("p.hint", how)),
        )

    def _slot(self, place: int, card: Card) -> Markup:
        return custom_button(
            card_face(card),
            "lift_card",
            place,
            "slot",
            data_card=f"held {self._order[place]}",
            data_keys=place + 1,
            data_focus=not place,
            aria_pressed=place == self._lifted,
            aria_label=f"{PLACES[place].title()}: {card.name}",
        )

    def _choosing(self, view: View) -> Markup:
        now, seat = view.round, view.seat or 0
        card, mine = now.seen[-1], view.collections[seat]
        after = explained("Favor", FAVOR), f" {total(mine)} → {total((*mine, card))} ("
        outlook = tag(
            "p.result",
            "If you keep it:",
            tag("b", after, _worth(mine, card), ")"),
            why_gain(mine, card),
        )
        verbs = (
            button("Keep", "say", KEEP, "main", data_keys="k", data_focus=True, data_once=True),
            button("Dismiss", "say", DISMISS, data_keys="d", data_once=True),
        )
        label = tag("b.label", f"From {whose(view.players[now.giver(seat)])} stack")
        return tag(
            "div.at-play.choosing",
            tag("div.in-place", label, tag("span.turning", card_face(card), data_key=now.phase)),
            tag("div.verbs", self._guides and outlook, tag("div.row", verbs, data_arrows=True)),
        )

    def _swap(self, one: int, other: int) -> None:
        order, self._lifted = self._order, None
        order[one], order[other] = order[other], order[one]
        self.spoken = "From the top: " + ", ".join(self._cards[n].name for n in order) + "."

    @on_press("lift_card")
    def _on_lift_card(self, place: int) -> None:
        place %= len(self._order)
        if self._lifted is None:
            self._lifted, self.spoken = place, "Now choose the card to swap it with."
        else:
            self._swap(self._lifted, place)

    @on_edit("drop")
    def _on_drop(self, place: int, onto: int) -> None:
        self._swap(place % len(self._order), onto % len(self._order))

    @on_press("stack")
    def _on_stack(self) -> None:
        self._play(
            str(Stack(tuple(self._cards[which] for which in self._order[: len(self._cards)])))
        )

    @on_press("say")
    def _on_say(self, choice: str) -> None:
        self._play(choice)


def _worth(collection: Cards, card: Card) -> Markup:
    change = gain(collection, card)
    return tag("span.favor-change.costs" if change < 0 else "span.favor-change", signed(change, 0))
