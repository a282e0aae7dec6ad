"""The one table: a game's board, a session, and a toolbar with what the two of them offer."""

from collections.abc import Mapping
from typing import Any

from illusions.core.errors import IllusionsError
from illusions.core.game import AnyGame, Game
from illusions.core.markup import Child, tag
from illusions.core.study import G
from illusions.games import spec_of

from ..base import ANY_MOMENT, Parts, alert, button, on_press
from ..base.controls import what_if_button
from ..base.game_panel import GamePanel
from ..board import Board, finale
from ..games import widgets_of
from .hint import Hint
from .more import More
from .session import MemorySession, TableSession


class TableView(GamePanel[G]):
    def __init__(self, session: TableSession[G], **traits: Any) -> None:
        super().__init__(session.game, **traits)
        self._session, self._more = session, More()
        self._lay_board()
        self._board.seen = session.seen or self._board.seen
        self._redraw()

    def _new_board(self) -> Board[G]:
        return widgets_of(self.game.kind).board(self._session)

    def _lay_board(self) -> None:
        self._board, coach = self._new_board(), spec_of(self.game.kind).coach
        self._hint = Hint(self._board, coach) if coach else None
        self._told = self.game  # where the latest news starts

    def _parts(self) -> Parts:
        return self._session, self._hint, self._board, self._more

    def _moment(self) -> str:
        return f"{self._changes} {self._board.seen}"

    # Keeping up with the session

    def handle(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        if self._cover:
            return super().handle(action, value, form)
        self._more.close_after(action)
        self._session.notice, seen = "", self._board.seen
        try:
            return super().handle(action, value, form)
        finally:
            if self._board.seen != seen:
                self._told = self.game
            self.game = self._session.game
            self._session.remember(self._board.seen if self._board.paused else None)

    def _press(self, action: str, value: str = "", form: Mapping[str, str] | None = None) -> None:
        if action == Hint.NEAR and self._hint:  # no press, so a notice stays and nothing is drawn
            self._hint.get_ready()
        else:
            super()._press(action, value, form)

    def follow(self) -> None:
        """Show what has happened in the session, if that was not through a press here."""
        self._session.catch_up()
        if self.game is self._session.game:
            self._redraw()
        self.game = self._session.game

    def _after_saving(self) -> None:
        self.follow()

    def _follow_game(self, change: Any) -> None:
        before, game = change["old"], self.game
        if game is not self._session.game:  # it was set from outside
            self._session.set_game(game)
            self._lay_board()
        elif before in game.history:
            self._told = before
            self._played_on(before)
        elif game in before.history:  # undo
            self._board.catch_up()
        else:
            self._lay_board()
        self._game_id = game.kind
        self._changes += self._session.overtakes(before)
        self._redraw()

    def _played_on(self, before: G) -> None:
        """Called when moves have been made since `before`."""

    # Drawing

    def _draw(self) -> Child:
        board, session = self._board, self._session
        if self._hint:
            self._hint.look()
        if self.game.over and not board.paused:
            end = finale(self.game.verdict, board.score(self.game), self._after_the_game())
            content: Child = end, self._aside()
        else:
            content = board.draw(self._aside())
        page = tag("div.stage.table", self._toolbar(), content)
        cue = None if board.opened else session.cue(board.paused, board.delay)
        return alert(session.notice), session.banner(), page, cue, board.dialog()

    def _toolbar(self) -> Child:
        first, last = self._session.tools()
        return tag(
            "div.toolbar",
            self._board.heading(),
            first,
            self._hint.button() if self._hint else self._board.hint_button(),
            button("Rules", "rules", look="quiet"),
            self._more.draw(
                None if self._board.no_looking_back else what_if_button(),
                self._board.tools(),
                button("History", "open", "log", "quiet", title="Every move so far"),
                last,
                self._more_tools(),
            ),
            data_moment=ANY_MOMENT,  # a bot's move must not swallow a press here
        )

    def _more_tools(self) -> Child:
        return None

    def _aside(self) -> Child:
        return self._hint.draw() if self._hint else None

    def _after_the_game(self) -> Child:
        secret = self._board.no_looking_back
        looking_back = tag("p.hint", secret) if secret else self._board.look_back()
        return looking_back, self._session.after_the_game()

    def _spoken(self) -> str:
        board, viewer = self._board, self._board.viewer
        if said := board.feedback or (self._hint and self._hint.spoken):
            return said
        news = self.game.log(viewer)[len(self._told.log(viewer)) :]
        return board.narration(" ".join(event.text for event in news))

    # Looking back

    def _check_no_secret(self) -> None:
        if secret := self._board.no_looking_back:
            raise IllusionsError(secret)

    def _open_sandbox(self, game: G, line: G | None = None, eyes: str | None = None) -> None:
        from ..sandbox.view import what_if  # not on the way to the first card

        self._cover = what_if(self._store, game, line, eyes)

    @on_press("what_if")
    def _on_what_if(self, _: str) -> None:
        """During play it opens through the eyes that are on the screen, and gives nothing away."""
        self._check_no_secret()
        if self.game.over or not self._session.people:
            self._open_sandbox(self.game)
        elif self._board.viewer:
            self._open_sandbox(self.game, eyes=self._board.viewer)
        else:
            raise IllusionsError("Show your cards first, so that the sandbox knows whose they are.")

    @on_press("branch")
    def _on_branch(self, move_count: int) -> None:
        self._check_no_secret()
        if self.game.over:
            self._board.opened = None
            self._open_sandbox(self.game.history[move_count], self.game)

    @on_press("review")
    def _on_review(self, _: str) -> None:
        self._check_no_secret()
        if self.game.over and (review := widgets_of(self.game.kind).review):
            self._cover = review(self.game, self._session.people, self._store)


class Table(TableView[AnyGame]):
    """A game to play: `Table(game, bots={"Ben": "steady"})`. Seats not named are people."""

    def __init__(self, game: AnyGame, bots: Mapping[str, str] | None = None, **traits: Any) -> None:
        super().__init__(MemorySession(Game.checked(game, "Table"), bots or {}), **traits)
