"""One learner's seat at a table whose game is in the store. Only that seat's view is ever drawn."""

import time
from collections.abc import Mapping
from typing import cast

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.words import counted
from illusions.rooms.tables import SharedGame
from illusions.store import Overtaken

from ..panel import button
from ..sandbox.what_if import what_if_button
from ..table.game_panel import G
from ..table.table import GameTable

_NOT_HERE = ("undo", "again", "bot", "pace", "lift")  # they would change others' game, or seat
_TELL_THE_DEAL = ("what_if", "review")
_STILL_SECRET = "You can look back over the game once every table with these cards has finished."


class SharedSeat(GameTable[G]):
    """A game's `SharedTable` is this and its own table."""

    def __init__(self, shared: SharedGame, learner: int) -> None:
        self._shared, self._learner, self._mine = shared, learner, shared.seat_of(learner)
        super().__init__(self._latest, {})

    @property
    def _latest(self) -> G:
        return cast(G, self._shared.game)

    def _seat(self, game: G, bots: Mapping[str, str]) -> None:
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
        if action in _TELL_THE_DEAL and not self._may_explore:
            raise IllusionsError(_STILL_SECRET)
        return action not in _NOT_HERE and super()._answer(action, value, form)

    @property
    def _may_explore(self) -> bool:
        return self.game.over and not self._shared.deal_is_secret

    def _makes_stale(self, before: G) -> bool:
        """Not if others have only made their own choices at the same time."""
        me = self.game.players[self._mine]
        return self.game.asked_at(me) not in before.history or me not in before.waiting

    @property
    def _mover(self) -> str | None:
        playing = self._shared.live and not self._shared.chairs[self._mine].got_up
        return super()._mover if playing else None

    def _prompt(self) -> str:
        if self._shared.damaged:
            return "This game's record is damaged, so it cannot go on. Tell the facilitator."
        if not (self._shared.live or self.game.over):
            return "The facilitator has ended this game."
        if self._shared.chairs[self._mine].got_up and not self.game.over:
            return "A bot is playing for you until you sit down again."
        return super()._prompt()

    def _draw(self) -> Child:
        chair = self._shared.chairs[self._mine]
        news = f"While you were away, a bot made {counted(chair.stood_in, 'move')} for you."
        told = chair.stood_in and not chair.got_up
        return tag("p.notice.stood-in", news, role="status") if told else None, super()._draw()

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
        return self._help(), what_if_button() if self._may_explore else None

    def _more_tools(self) -> Child:
        label = "Sit down again" if self._shared.chairs[self._mine].got_up else "Leave"
        leave = button(label, "get_up", kind="quiet", data_once="") if self._shared.live else None
        return leave, tag(
            "span.hint", f"Table {self._shared.number}", data_move=self.game.move_count
        )

    def _note(self, seat: int) -> str:
        chair = self._shared.chairs[seat]
        if seat == self._mine:
            return "you"
        if chair.learner is None or chair.learner.removed:
            return ""
        if chair.got_up or (chair.stood_in and chair.has_bot(time.time())):
            return "bot playing"
        return "" if chair.learner.here and chair.learner.place in ("table", "poll") else "away"

    def _after_the_game(self) -> Child:
        return self._look_back() if self._may_explore else tag("p.hint", _STILL_SECRET)

    def _on_get_up(self, _: str) -> None:
        self._shared.get_up(self._learner, not self._shared.chairs[self._mine].got_up)
        self._shared.refresh()
        self.follow()
