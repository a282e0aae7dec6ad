"""The workbench for Trickerion: its board, position editor and table of payouts."""

from collections.abc import Iterable
from typing import Any

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.seating import NAMES
from illusions.core.study import Study
from illusions.core.words import is_you
from illusions.library import Entry
from illusions.trickerion.board import Phase
from illusions.trickerion.draft import Draft
from illusions.trickerion.game import Trickerion
from illusions.trickerion.notation import in_words, read_move
from illusions.trickerion.pictures.accounts import score_picture
from illusions.trickerion.pictures.table import tracker
from illusions.trickerion.view import View

from ...panel import Part, button
from ...sandbox.bench import Bench
from ..controls import Controls
from ..layout import whole_board
from .editor import Editor
from .payouts import Payouts

_DETAILS = ("done", "pay", "put", "use", "store", "replace", "bargain", "bonus", "assign", "pass")
_FROM_SETUP = "The steady bot has made the choices that were left in setup. This is week 1."


class TrickerionBench(Bench[Trickerion]):
    kind = Trickerion.kind

    def __init__(self, study: Study[Trickerion], eyes: str | None = None) -> None:
        super().__init__(study, eyes)
        self._controls = Controls(study.game.view(), self._move)
        self._editor: Editor | None = None
        self._editing: Trickerion | None = None  # the moment at which the editor was opened
        self._put_aside: Entry | None = None  # its draft, while the dialog is closed
        self._payouts = Payouts(study.game, 0)

    def _parts(self) -> Iterable[Part]:
        editing = [self._editor] if self._editor and self._opened == "edit" else []
        return self._controls, self._payouts, *editing, *super()._parts()

    def _show(self, study: Study[Trickerion], eyes: str | None) -> None:
        super()._show(study, eyes)
        if study.game.kind == self.kind:  # or a draft would outlast its game
            self._controls = Controls(study.game.view(), self._move)

    def _move(self, move: str) -> View:
        mover = self._controls.view.me.name
        self.play(move, mover)
        return self.study.game.view(mover)

    def news(self) -> str:
        return self._controls.spoken or super().news()

    def _board(self) -> Child:
        game, mover = self.study.game, self.mover
        self._controls.show(game.view(mover))
        if game.over:
            return tag(
                "div.outcome.paper", tag("p.prompt", game.verdict), score_picture(game.board)
            )
        at = game.view(self.eyes).board if self.eyes else game.board
        prompt = f"{mover}: " * bool(mover and not is_you(mover)) + self._controls.view.prompt
        helper = self.hidden_mover and tag(
            "div.row.action-bar", button("Next move", "bot", kind="main", data_focus="")
        )
        seat = game.players.index(mover or self.eyes or game.players[0])
        week = tag(
            "div.row", tag("b.label", f"Week {at.turn}" if at.dice else "Setup"), tracker(at)
        )
        return week, whole_board(at, self._controls, seat, prompt, helper)

    def _move_label(self, game: Trickerion, move: str | None) -> Child:
        opens = game.last_mover != game.undo().last_mover or not game.undo().goes_on
        name = tag("small", game.last_mover, ":\xa0") if opens else None
        return tag("span.step", name, in_words(read_move(move)) if move else "Lay a card face down")

    def _is_detail(self, game: Trickerion) -> bool:
        return (game.last_move or "").startswith(_DETAILS)

    def _comparison(self, one: Trickerion, other: Trickerion, names: tuple[str, str]) -> Child:
        return [
            (
                tag("h3.label", name),
                tag(
                    "p",
                    game.verdict
                    if game.over
                    else f"If the game ended here, in week {game.board.turn}:",
                ),
                score_picture(game.board),
            )
            for name, game in zip(names, (one, other), strict=True)
        ]

    def _starts(self) -> Child:
        return [button(f"A game for {n}", "deal", n, "toggle") for n in Trickerion.player_counts]

    def _tools(self) -> Child:
        return button("Edit position", "edit", kind="quiet"), button(
            "Payouts", "payouts", kind="quiet"
        )

    def _dialog(self) -> Child:
        return super()._dialog() or self._controls.dialog()

    def _dialog_content(self) -> tuple[str, Child] | None:
        match self._opened:
            case "edit" if self._editor:
                return "Edit this position", self._editor.draw()
            case "payouts":
                return "Every card on every day", self._payouts.draw()
        return super()._dialog_content()

    def _on_close(self, value: str) -> None:
        if self._opened == "edit":
            self._put_aside = self._drafts.entry
            if self._drafts.put_aside():
                self.news_line = "The position that you were setting up is kept under Open."
        elif not self._opened:
            self._controls.close()
        super()._on_close(value)

    def _on_deal(self, count: str) -> None:
        self.open(Study(Trickerion.deal(NAMES[: int(count)])))

    def _on_edit(self, _: str) -> None:
        """Closing the dialog keeps its changes, for as long as this moment stays on show."""
        game = self.study.game
        if self.eyes and game.board.phase is Phase.ASSIGN:
            raise IllusionsError(
                "An edited position holds everyone's cards. Choose Open hands first."
            )
        if self._editing is not game:
            self._edit(Draft.of(game), _FROM_SETUP if game.board.in_setup else "")
        elif self._put_aside:
            self._drafts.take_up(self._put_aside)
        self._editing, self._opened = game, "edit"

    def _edit_draft(self, keys: Any) -> None:
        self._edit(Draft(keys), "You were setting this up.")
        self._editing, self._opened = None, "edit"

    def _edit(self, draft: Draft, note: str) -> None:
        self._editor = Editor(draft, note, self._keep_draft, self._edited)
        self._put_aside, self._replying = None, False

    def _keep_draft(self, draft: Draft) -> None:
        self._drafts.keep(draft.players, draft.keys)

    def _edited(self, game: Trickerion) -> None:
        self._drafts.drop()
        self._editing = None
        self.open_beside(Study(game), self.eyes if self.eyes in game.players else None)

    def _on_payouts(self, _: str) -> None:
        game = self.study.game
        self._payouts = Payouts(
            game, game.players.index(self.mover or self.eyes or game.players[0])
        )
        self._opened = "payouts"
