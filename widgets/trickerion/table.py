"""The table of Trickerion, which stops at each week's end for its accounts."""

from collections.abc import Iterable, Mapping

from illusions.core.markup import Child, tag
from illusions.trickerion.board import Phase
from illusions.trickerion.game import Trickerion
from illusions.trickerion.notation import in_words, read_move
from illusions.trickerion.pictures.accounts import score_picture
from illusions.trickerion.pictures.table import tracker
from illusions.trickerion.view import View

from ..log import log_picture
from ..panel import Part, button, dialog, when
from ..table.table import GameTable
from .controls import Controls
from .layout import whole_board
from .report import week_report, weeks_ended

_RECENT = 16  # lines of the log


class Table(GameTable[Trickerion]):
    """A game to play: `Table(game, bots={"Ben": "steady"})`. Seats not named are people."""

    kind = Trickerion

    def _lay(self) -> None:
        self._controls = Controls(self.game.view(), self._move)
        self._hinted: Trickerion | None = None

    def _seat(self, game: Trickerion, bots: Mapping[str, str]) -> None:
        self._lay()  # or a draft would outlast its game
        super()._seat(game, bots)

    def _parts(self) -> Iterable[Part]:
        return (self._controls,)

    def _catch_up(self, game: Trickerion) -> None:
        self._weeks_seen = weeks_ended(game)

    def _seen_so_far(self) -> list[int]:
        return [self._weeks_seen]

    def _see_up_to(self, seen: list[int]) -> None:
        (self._weeks_seen,) = seen

    @property
    def _paused(self) -> bool:
        return self._weeks_seen < weeks_ended(self.game)

    @property
    def _curtained(self) -> bool:
        """Only assignments are secret."""
        return self.game.board.phase is Phase.ASSIGN and super()._curtained

    @property
    def _viewer(self) -> str | None:
        if self.game.board.phase is Phase.ASSIGN:
            return super()._viewer
        return self._mover or next(iter(self._sitting.people), None)

    @property
    def _may_explore(self) -> bool:
        """Not while another person at this screen may have cards face down."""
        return self.game.board.phase is not Phase.ASSIGN or not self._sitting.people[1:]

    def _view(self) -> View:
        """An onlooker's, unless a move can be made."""
        return self.game.view(None if self._curtained else self._mover)

    def _prompt(self) -> str:
        if self._paused:
            return f"Week {self._weeks_seen + 1} is over."
        return super()._prompt()

    def _spoken(self) -> str:
        return self._controls.spoken or self._hint() or super()._spoken()

    def _hint(self) -> str:
        game, mover = self.game, self._mover
        if mover is None or self._curtained or self._hinted is not game.asked_at(mover):
            return ""
        moves = game.bot_go("steady", mover).moves[game.move_count :]
        # What would follow a reroll is not to be known yet.
        known = next(
            (n + 1 for n, move in enumerate(moves) if move.startswith("reroll")), len(moves)
        )
        steps = [move for move in moves[:known] if move not in ("done", "pay")] or moves
        return f"The steady bot would do this. {'. '.join(in_words(read_move(m)) for m in steps)}."

    def _draw(self) -> Child:
        game, at = self.game, self.game.view(self._viewer).board
        self._controls.show(self._view())
        if game.over and not self._paused:
            content = self._finale(game.verdict, score_picture(at), self._after_the_game())
        else:
            shown = self._mover or self._viewer or game.to_move or game.players[0]
            curtain = self._curtain() if self._curtained else None
            seat = game.players.index(shown)
            content = whole_board(
                at, self._controls, seat, self._prompt(), curtain, self._aside(), self._note
            )
        week = f"Week {at.turn} of {at.rules.turns}" if at.dice else "Setup"
        toolbar = self._toolbar(week, "Score", middle=tracker(at))
        page = tag("div.stage.table", toolbar, content, data_game=game.kind)
        return page, self._cue(), self._dialog()

    def _aside(self) -> Child:
        if hint := self._hint():
            return tag(
                "div.guide.paper", tag("b.label", "Hint"), tag("p", hint), tabindex=0, role="note"
            )
        return log_picture(self.game.log(self._viewer)[-_RECENT:])

    def _help(self) -> Child:
        return button(
            "Hint", "hint", kind="quiet", data_keys="h", disabled=when(not self._view().my_turn)
        )

    def _dialog(self) -> Child:
        if self._opened and self._opened[0] == "score":
            return dialog("If the game ended now", score_picture(self.game.board))
        if self._opened or not self._paused:
            return super()._dialog() or self._controls.dialog()
        week = self._weeks_seen + 1
        label = "See the final score" if week == self.game.rules.turns else "On to the next week"
        return dialog(f"The end of week {week}", week_report(self.game, week), close=label)

    def _move(self, move: str) -> View:
        mover = self._mover
        self._play(move)
        if move == "done":
            self._sitting.put_down()
        return self.game.view(mover)

    def _on_close(self, value: str) -> None:
        if not self._opened and self._paused:
            self._weeks_seen += 1
        if not self._opened:
            self._controls.close()
        super()._on_close(value)

    def _on_hint(self, _: str) -> None:
        self._hinted = self.game.asked_at(self._mover or "")

    def _on_bot(self, _: str) -> None:
        game, bot = self.game, self._sitting.bot_to_move(self.game)
        if bot and game.to_move and not self._paused:
            self._go_to(game.bot_go(bot, game.to_move))

    def _on_undo(self, _: str) -> None:
        """To before the last thing that was chosen, which may have been several moves."""
        earlier = self._sitting.before_last_decision(self.game)
        while earlier and earlier.previous and _is_midway(earlier):
            earlier = earlier.previous
        if earlier:
            self._sitting.put_down()
            self._catch_up(earlier)
            self._go_to(earlier)


def _is_midway(game: Trickerion) -> bool:
    begun = (game.last_move or "").startswith(("assign", "set up", "reschedule"))
    return begun or game.view(game.to_move).formality is not None
