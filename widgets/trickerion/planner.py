"""The assignment planner: a draft that can be changed freely, until it is handed in as moves."""

from collections.abc import Callable

from markupsafe import Markup

from illusions.core.markup import Child, flag, tag
from illusions.core.words import plural
from illusions.trickerion.notation import Move
from illusions.trickerion.pictures.players import member
from illusions.trickerion.pictures.signs import sign
from illusions.trickerion.terms import ASSIGNMENT_CARDS, LOCATIONS, called
from illusions.trickerion.view import View

from ..panel import Part, button, when


class Planner(Part):
    def __init__(self, view: View, hand_in: Callable[..., None]) -> None:
        self._hand_in = hand_in
        self._for: object = None
        self.show(view)

    def show(self, view: View) -> None:
        """A draft outlasts an undo, but not its week or its player."""
        self._view = view
        if view.seat is not None and self._for != (now := (view.seat, view.board.turn)):
            self._for, self._draft = now, dict[str, str]()

    @property
    def _plan(self) -> dict[str, str]:
        me = self._view.me
        return {who: at for who, at in self._draft.items() if who in me.team} | dict(me.assigned)

    def _moves(self, plan: dict[str, str]) -> list[Move]:
        laid = dict(self._view.me.assigned)
        return [
            Move("assign", (who, plan[who]))
            for who in self._view.me.team
            if who in plan and who not in laid
        ]

    def draw(self) -> Child:
        me, plan = self._view.me, self._plan
        used = list(plan.values())
        head = (
            tag(
                "span.lot",
                name.removesuffix(" Row"),
                tag("br"),
                f"{ASSIGNMENT_CARDS[at] - used.count(at)} left",
            )
            for at, name in LOCATIONS.items()
        )
        rows = (
            tag(
                "div.member.planning",
                member(me, who),
                (self._card(who, at) for at in LOCATIONS),
                data_arrows=True,
            )
            for who in me.team
        )
        return tag("div.member.planning.heads", tag("span"), head), rows

    def _card(self, who: str, location: str) -> Markup:
        return tag(
            "button.errand",
            sign(location),
            type="button",
            data_do="send",
            data_value=f"{who} {location}",
            data_focus=when(not self._plan),
            aria_pressed=flag(self._plan.get(who) == location),
            aria_label=f"{called(who)} to {LOCATIONS[location]}",
            title=LOCATIONS[location],
            disabled=when(who in dict(self._view.me.assigned)),
        )

    def bar(self) -> Child:
        me, plan = self._view.me, self._plan
        idle = len(me.team) - len(plan)
        bill = f"Wages: {plural(sum(map(me.wage, plan)), 'Coin')}." + f" {idle} Idle." * bool(idle)
        label = "Hand in my cards" if plan else "Leave everyone Idle"
        return tag("span", bill), button(
            label, "hand_in", kind="main" * bool(plan), data_keys="d", data_once=""
        )

    def _on_send(self, value: str) -> None:
        who, location = value.split()
        draft = {each: at for each, at in self._draft.items() if each != who}
        if self._draft.get(who) != location:
            view = self._view
            for move in (*self._moves(draft), Move("assign", (who, location))):
                view = view.supposing(move)  # raises the refusal, if the cards have run out
            draft[who] = location
        self._draft = draft

    def _on_hand_in(self, _: str) -> None:
        self._hand_in(*self._moves(self._plan), Move("done"))
