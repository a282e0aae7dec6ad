"""One learner's seat at a table whose game is in the store. Only that seat's view is ever drawn."""

import time
from collections.abc import Mapping

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.prestige.game import Prestige
from illusions.prestige.view import View
from illusions.rooms.tables import SharedGame
from illusions.store import Overtaken

from ..panel import button, when
from ..prestige.scenery import seat_badge
from ..prestige.table import Table
from ..prestige.what_if import what_if_button

_NOT_HERE = ("undo", "again", "bot", "pace", "lift")  # they would change others' game, or seat
_TELL_THE_DEAL = ("what_if", "review")
_STILL_SECRET = "The sandbox and the review open once every table with these cards has finished."


class SharedTable(Table):
    def __init__(self, shared: SharedGame, learner: int) -> None:
        self._shared, self._learner, self._mine = shared, learner, shared.seat_of(learner)
        super().__init__(self._latest, {})

    @property
    def _latest(self) -> Prestige:
        game = self._shared.game
        assert isinstance(game, Prestige)
        return game

    def _seat(self, game: Prestige, bots: Mapping[str, str]) -> None:
        """To this screen everyone else is a bot that it never moves."""
        others = (name for seat, name in enumerate(game.players) if seat != self._mine)
        super()._seat(game, dict.fromkeys(others, "steady"))

    def follow(self) -> None:
        if self._latest.players != self.game.players:
            self._seat(self._latest, {})
        elif self._latest is not self.game:
            self._go_to(self._latest)
        else:
            self._redraw()

    def _answer(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        if action in _TELL_THE_DEAL and not self._deal_is_open:
            raise IllusionsError(_STILL_SECRET)
        return action not in _NOT_HERE and super()._answer(action, value, form)

    @property
    def _deal_is_open(self) -> bool:
        return self.game.over and not self._shared.deal_is_secret

    @property
    def _held(self) -> bool:
        """The others play on, so only a hand's last trick waits to be seen."""
        return self._pacing.hand_is_over(self.game) and super()._held

    @property
    def _mover(self) -> str | None:
        playing = self._shared.live and not self._shared.chairs[self._mine].got_up
        return super()._mover if playing else None

    def _prompt(self) -> str:
        if not (self._shared.live or self.game.over):
            return "The facilitator has ended this game."
        if self._shared.chairs[self._mine].got_up and not self.game.over:
            return "A bot is playing for you until you sit down again."
        return super()._prompt()

    def _play(self, move: str) -> None:
        if self._mover is None:
            return
        try:
            self._shared.play(self._mine, move, self.game)
        except Overtaken as error:
            self._notice = f"{error} This is where it stands now."
            self._shared.refresh()
        self.follow()

    def _cue(self) -> Markup | None:
        return None  # the server moves the bots

    def _own_tools(self) -> Child:
        return (
            button("Hint", "hint", kind="quiet", disabled=when(not self._may_hint)),
            what_if_button() if self._deal_is_open else None,
        )

    def _more_tools(self) -> Child:
        label = "Sit down again" if self._shared.chairs[self._mine].got_up else "Leave"
        leave = button(label, "get_up", kind="quiet", data_once="") if self._shared.live else None
        return leave, tag(
            "span.hint", f"Table {self._shared.number}", data_move=self.game.move_count
        )

    def _badge(self, view: View, seat: int) -> Markup:
        chair, note = self._shared.chairs[seat], "you" * (seat == self._mine)
        if chair.learner and not chair.learner.removed and not note:
            note = (
                "bot playing" if chair.has_bot(time.time()) else "away" * (not chair.learner.here)
            )
        return seat_badge(view, seat, note)

    def _after_the_game(self) -> Child:
        if self._deal_is_open:
            return button("Review my play", "review", kind="main", data_focus="")
        return tag("p.hint", _STILL_SECRET)

    def _on_get_up(self, _: str) -> None:
        self._shared.get_up(self._learner, not self._shared.chairs[self._mine].got_up)
        self._shared.refresh()
        self.follow()
