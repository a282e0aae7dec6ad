"""Positions from one's own games, at the game's own board: what would you play now?"""

from collections.abc import Callable, Sequence
from functools import partial

from illusions.core.coach import AnyAnalysis, Coach
from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag
from illusions.core.mistakes import ranking_for
from illusions.store import StoreError
from illusions.store.mistakes import Mistakes

from ..base import ANY_MOMENT, Part, Parts, Screen, alert, button, on_press
from ..base.thinking import Thinking
from ..board import finale
from ..board.question import QuestionSession
from ..games import widgets_of


class _Puzzle(Part):
    def __init__(self, coach: Coach, after: AnyGame, solved: Callable[[], None]) -> None:
        self._after, self._solved = after, solved
        self.thinking: Thinking[AnyAnalysis] = Thinking(partial(ranking_for, coach, after))
        self.right = ""  # the move that solved it
        self._shown = False
        self._move = ""  # the latest try
        session = QuestionSession(after.undo(), after.last_mover or "", self._try)
        self.board = widgets_of(after.kind).board(session)

    def _try(self, move: str) -> None:
        self._move = move

    def _parts(self) -> Parts:
        return (self.board,)

    @property
    def _tried(self) -> str:
        """Once it can be judged."""
        ranking, tried = self.thinking.result, self._move
        return tried if ranking and any(each.move == tried for each in ranking) else ""

    def look(self) -> None:
        """Call this as a drawing begins."""
        ranking = self.thinking.look()
        if ranking and self._tried and ranking.as_good(self._tried) and not self.answered:
            self.right = self._tried
            self._solved()

    @property
    def answered(self) -> bool:
        return bool(self.right) or self._shown

    @property
    def spoken(self) -> str:
        ranking = self.thinking.result
        if ranking and self.answered:
            played = self._after.last_move
            verdict = "Right." if self.right else f"The best move is {ranking.best.move}."
            return f"{verdict} In the game you chose {played}. {ranking.reason(played)}"
        return f"Not quite. {ranking.shortfall(self._tried)}" if ranking and self._tried else ""

    def card(self, onward: str) -> Child:
        """The question, or the verdict."""
        ranking = self.thinking.result
        if ranking and self.answered:
            look, words = ".right" if self.right else "", self._answer(ranking)
            actions: Child = button(
                onward, "next_position", look="main", data_focus=True, data_once=True
            )
        else:
            look = ".wrong" if self._tried else ""
            words = self._miss(ranking) if ranking and self._tried else self._question(ranking)
            show = button("Show the answer", "show_answer", look="quiet")
            skip = button("Skip", "next_position", look="quiet", data_once=True)
            actions = show if ranking else self.thinking.waiting("The coach is thinking…"), skip
        return tag(
            f"div.verdict.paper{look}",
            tag("div", words),
            tag("div.row", actions),
            data_key=f"{self._move} {self.answered}",
            data_reveal="nearest",
        )

    def _question(self, ranking: AnyAnalysis | None) -> Child:
        scope = ranking.scope if ranking else ""
        asked = "That can wait. " if scope and self._move else "What would you play? "
        return tag("p", tag("b", asked), scope or "You lost points here.")

    def _miss(self, ranking: AnyAnalysis) -> Child:
        again = (
            "As in the game, you chose " if self._tried == self._after.last_move else "You chose "
        )
        why = self._with_reason(self._tried, ranking.shortfall(self._tried))
        return tag("p", tag("b", "Not quite. "), again, why, " Try another move.")

    def _answer(self, ranking: AnyAnalysis) -> Child:
        move, played = self.right or ranking.best.move, self._after.last_move or ""
        heading = tag("b", "Right: " if self.right else "The best move: ")
        return (
            tag("p", heading, self.board.move_picture(move)),
            tag("p", "In the game you chose ", self._with_reason(played, ranking.reason(played))),
            None if self.right else tag("p.hint", "This one will come back another time."),
        )

    def _with_reason(self, move: str, reason: str) -> Child:
        return tag("i", self.board.move_picture(move)), ": ", reason[:1].lower(), reason[1:]

    @on_press("show_answer")
    def _on_show_answer(self) -> None:
        self._shown = self.thinking.result is not None


class SecondTry(Screen):
    name = "From your games"

    def __init__(
        self,
        mistakes: Mistakes,
        kind: str,
        coach: Coach,
        numbers: Sequence[int],
        changed: Callable[[], None],
    ) -> None:
        """`changed` is called when one has been retired."""
        self._mistakes, self._kind, self._coach = mistakes, kind, coach
        self._numbers, self._changed = numbers, changed
        self._at, self._solved = -1, 0
        self._puzzle: _Puzzle | None = None
        self._on_next_position()

    def game_id(self) -> str:
        return self._kind

    def moment(self) -> str:
        return f"position {self._at}"

    def spoken(self) -> str:
        puzzle = self._puzzle
        return puzzle.spoken or puzzle.board.feedback if puzzle else self._tally

    def leave(self) -> bool:
        if self._puzzle:
            self._puzzle.thinking.cancel()
        return True

    def _parts(self) -> Parts:
        return (self._puzzle,)

    @property
    def _tally(self) -> str:
        return f"{self._solved} of {len(self._numbers)} solved"

    def draw(self, way_back: Child = None) -> Child:
        puzzle, count = self._puzzle, len(self._numbers)
        if puzzle is None:
            rest = "The rest can wait." if self._solved < count else "Well played."
            done = button("Done", "uncover", look="main", data_focus=True, data_moment=ANY_MOMENT)
            end = finale(self._tally, tag("p.caption", rest), done)
            return tag("div.stage.table", alert(self._trouble), end)
        puzzle.look()
        board = puzzle.board
        toolbar = tag(
            "div.toolbar",
            way_back,
            tag("b.label", f"Position {self._at + 1} of {count}"),
            button("History", "open", "log", "quiet"),
            button("Rules", "rules", look="quiet"),
        )
        card = puzzle.card("Next" if self._at + 1 < count else "Finish")
        content = toolbar, alert(self._trouble), card, board.draw(None)
        return tag("div.stage.table.second-try", content, data_key=self._at), board.dialog()

    def _retire(self) -> None:
        self._solved += 1
        try:
            self._mistakes.solve(self._numbers[self._at])
        except StoreError as error:
            self._trouble = f"Your answer has not been saved. {error}"
        self._changed()

    @on_press("next_position")
    def _on_next_position(self) -> None:
        self.leave()
        self._puzzle, self._trouble = None, ""
        while self._puzzle is None and self._at + 1 < len(self._numbers):
            self._at += 1
            try:
                after = self._mistakes.moment_after(self._numbers[self._at])
                self._puzzle = _Puzzle(self._coach, after, self._retire)
            except StoreError as error:
                self._trouble = str(error)
                self._changed()
        self._at += self._puzzle is None
