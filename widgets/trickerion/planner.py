"""The assignment planner: a draft that can be changed freely, until it is handed in as moves."""

from collections.abc import Callable

from markupsafe import Markup

from illusions.core.errors import IllegalMove
from illusions.core.markup import Child, tag
from illusions.core.words import plural
from illusions.trickerion.assignment import cards_left, specials_left
from illusions.trickerion.notation import Move
from illusions.trickerion.pictures.legend import term
from illusions.trickerion.pictures.players import member
from illusions.trickerion.pictures.signs import sign
from illusions.trickerion.player import Player
from illusions.trickerion.terms import ALLEY, DOWNTOWN, LOCATIONS, MARKET, WORKSHOP, called
from illusions.trickerion.view import View

from ..base import Part, button, custom_button, on_press, toggle

_SHORT = {DOWNTOWN: "Down\xadtown", MARKET: "Market", WORKSHOP: "Work\xadshop", ALLEY: "Alley"}


class Planner(Part):
    def __init__(self, view: View, hand_in: Callable[..., None]) -> None:
        self._hand_in = hand_in
        self._for: object = None
        self.show(view)

    def show(self, view: View) -> None:
        """A draft outlasts an undo, but not its week or its player."""
        self._view = view
        if view.seat is not None and self._for != (now := (view.seat, view.board.turn)):
            self._for, self.draft = now, dict[str, str]()

    def _supposed(self, draft: dict[str, str]) -> View:
        """Raises the refusal, if the cards do not stretch to it."""
        view = self._view
        for move in self._moves(draft):
            view = view.supposing(move)
        return view

    def _moves(self, draft: dict[str, str]) -> list[Move]:
        me = self._view.me
        free = (who for who in me.team if who in draft and who not in dict(me.assigned))
        return [Move("assign", (who, draft[who])) for who in free]

    @property
    def _me(self) -> Player:
        try:
            return self._supposed(self.draft).me
        except IllegalMove:  # the sandbox has stepped to where other cards are laid
            self.draft = {}
            return self._view.me

    def draw(self) -> Child:
        me = self._me
        head = (
            tag(
                "span.lot",
                term(name, _SHORT.get(at, name)),
                tag("br"),
                term("Cards left", f"{cards_left(self._view.board, me)[at]} left"),
            )
            for at, name in LOCATIONS.items()
            if at in self._view.board.assignment_cards
        )
        rows = (
            tag(
                "div.member.planning",
                member(self._view.board, me, who),
                (
                    self._card(who, at, dict(me.assigned))
                    for at in self._view.board.assignment_cards
                ),
                data_arrows=True,
            )
            for who in me.team
        )
        return tag("div.member.planning.heads", tag("span"), head), rows

    def _card(self, who: str, location: str, plan: dict[str, str]) -> Markup:
        special = plan.get(who) == location and self.draft.get(who, location) != location
        return custom_button(
            (sign(location), special and sign("special")),
            "send",
            f"{who} {location}",
            "errand",
            data_focus=not plan,
            aria_pressed=plan.get(who) == location,
            aria_label=f"{called(who)} to {LOCATIONS[location]}{', by a Special card' * special}",
            title=LOCATIONS[location],
            disabled=who in dict(self._view.me.assigned),
        )

    def offer(self, card: str) -> Child:
        """For a Special card that has been picked up: whom to give it to."""
        me = self._view.me
        free = (who for who in me.team if who not in dict(me.assigned))
        buttons = (
            toggle(
                (sign(who), " ", called(who)),
                "send",
                f"{who} {card}",
                on=self.draft.get(who) == card,
            )
            for who in free
        )
        return tag("p", "Who takes this card?"), tag("div.row", buttons)

    def bar(self) -> Child:
        me = self._me
        plan = me.assigned
        idle = len(me.team) - len(plan)
        resting = (
            (f" {idle} of your team ", "is " if idle == 1 else "are ", term("Idle"), ".")
            if idle
            else None
        )
        bill = f"Wages: {plural(me.wage_bill, 'Coin')}.", resting
        how = " Press a Special card to lay it." if specials_left(me) else None
        label, look = ("Confirm my plan", "main") if plan else ("Leave everyone Idle", "")
        return tag("span", bill, how), button(
            label, "hand_in", look=look, data_keys="d", data_once=True
        )

    @on_press("send")
    def _on_send(self, who: str, card: str) -> None:
        """There is one of each Special card, so it leaves whoever had it."""
        moving = card not in LOCATIONS
        kept = ((each, at) for each, at in self.draft.items() if not (moving and at == card))
        draft = {each: at for each, at in kept if each != who}
        if self.draft.get(who) != card:
            draft[who] = card
            self._supposed(draft)
        self.draft = draft

    @on_press("hand_in")
    def _on_hand_in(self) -> None:
        self._hand_in(*self._moves(self.draft), Move("done"))
