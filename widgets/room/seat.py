"""One learner's seat at a table whose game is in the store. The server moves the bots."""

import time

from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag
from illusions.core.words import counted
from illusions.rooms.tables import Chair, SharedGame
from illusions.store import Overtaken

from ..base import button, on_press
from ..table.session import TableSession


class SeatSession(TableSession[AnyGame]):
    waits = False

    def __init__(self, shared: SharedGame, learner: int) -> None:
        self.shared, self._learner, self._seat = shared, learner, shared.seat_of(learner)
        self.catch_up()

    def catch_up(self) -> None:
        super().__init__(self.shared.game, [self._chair.name])

    @property
    def _chair(self) -> Chair:
        return self.shared.chairs[self._seat]

    def play(self, move: str, by: str) -> None:
        try:
            self.shared.play(self._seat, move, self.game)
        except Overtaken as error:
            self.notice = f"{error} This is where it stands now."
            self.shared.refresh()
        self.catch_up()

    def overtakes(self, before: AnyGame) -> bool:
        """Not if others have only made their own choices at the same time."""
        me = self._chair.name
        return self.game.asked_at(me) not in before.history or me not in before.waiting

    @property
    def halted(self) -> str:
        if self.shared.damaged:
            return "This game's record is damaged, so it cannot go on. Tell the facilitator."
        if self.game.over:
            return ""
        if not self.shared.live:
            return "The facilitator has ended this game."
        return "A bot is playing for you until you sit down again." if self._chair.got_up else ""

    @property
    def no_looking_back(self) -> str:
        if self.game.over and not self.shared.deal_is_secret:
            return ""
        return "You can look back over the game once every table with these cards has finished."

    def note(self, player: str) -> str:
        chair = self.shared.chairs[self.game.players.index(player)]
        if chair is self._chair:
            return "you"
        if chair.learner is None or chair.learner.removed:
            return ""
        if chair.got_up or (chair.stood_in and chair.has_bot(time.time())):
            return "bot playing"
        return "" if chair.learner.here and chair.learner.place in ("table", "poll") else "away"

    def banner(self) -> Child:
        if self._chair.got_up or not self._chair.stood_in:
            return None
        news = f"While you were away, a bot made {counted(self._chair.stood_in, 'move')} for you."
        return tag("p.notice.stood-in", news, role="status")

    def tools(self) -> tuple[Child, Child]:
        label = "Sit down again" if self._chair.got_up else "Leave seat"
        leave = button(label, "get_up", look="quiet", data_once=True) if self.shared.live else None
        number = tag("span.hint", f"Table {self.shared.number}", data_move=self.game.move_count)
        return leave, number

    @on_press("get_up")
    def _on_get_up(self) -> None:
        self.shared.get_up(self._learner, not self._chair.got_up)
        self.shared.refresh()
        self.catch_up()
