"""What Trickerion adds to the sandbox: its position editor and table of payouts."""

from typing import Any

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child
from illusions.core.study import Study
from illusions.store import Entry
from illusions.trickerion.draft import Draft
from illusions.trickerion.game import Trickerion

from ...base import button, on_press
from ...study.session import Dialog
from ...study.tools import SandboxTools
from .editor import Editor
from .payouts import Payouts

_FROM_SETUP = "A bot has made the choices that were left in setup. This is week 1."


class TrickerionTools(SandboxTools[Trickerion]):
    _dialog: Dialog | None = None  # the editor's
    _editing: Trickerion | None = None  # the moment at which the editor was opened
    _put_aside: Entry | None = None  # its draft, while the dialog is closed

    def buttons(self) -> Child:
        edit = button("Edit position", "edit", look="quiet")
        return edit, button("Payouts", "payouts", look="quiet")

    @on_press("edit")
    def _on_edit(self) -> None:
        """Closing the dialog keeps its changes, for as long as this moment stays on show."""
        session, game = self.session, self.session.game
        if session.eyes and game.has_secrets:
            raise IllusionsError(
                "An edited position holds everyone's cards. Choose “Cards face up” first."
            )
        if self._editing is not game:
            self._edit(Draft.of(game), _FROM_SETUP if game.board.in_setup else "")
        elif self._put_aside:
            session.drafts.take_up(self._put_aside)
        self._editing, session.dialog, session.replying = game, self._dialog, False

    def _edit_draft(self, keys: Any) -> None:
        self._edit(Draft(keys), "You were setting this up.")
        self._editing, self.session.dialog = None, self._dialog

    def _edit(self, draft: Draft, note: str) -> None:
        editor = Editor(draft, note, self.session.drafts, self._edited)
        self._dialog = Dialog("Edit this position", editor.draw, editor, self._closed)
        self._put_aside = None

    def _closed(self) -> None:
        self._put_aside = self.session.drafts.entry
        self.session.put_draft_aside()

    def _edited(self, game: Trickerion) -> None:
        session = self.session
        session.drafts.drop()
        session.open_beside(Study(game), session.eyes if session.eyes in game.players else None)

    @on_press("payouts")
    def _on_payouts(self) -> None:
        session, game = self.session, self.session.game
        performer = session.person_to_move or session.eyes or game.players[0]
        payouts = Payouts(game, game.players.index(performer))
        session.dialog = Dialog("What each show would pay", payouts.draw, payouts)
