"""What Trickerion adds to the sandbox: its position editor and table of payouts."""

from collections.abc import Iterable
from typing import Any

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child
from illusions.core.study import Study
from illusions.store import Entry
from illusions.trickerion.draft import Draft
from illusions.trickerion.game import Trickerion

from ...base import Part, button, on_press
from ...sandbox.tools import SandboxTools
from .editor import Editor
from .payouts import Payouts

_FROM_SETUP = "The steady bot has made the choices that were left in setup. This is week 1."


class TrickerionTools(SandboxTools[Trickerion]):
    _editor: Editor | None = None
    _editing: Trickerion | None = None  # the moment at which the editor was opened
    _put_aside: Entry | None = None  # its draft, while the dialog is closed
    _payouts: Payouts | None = None

    def _parts(self) -> Iterable[Part]:
        return filter(
            None, (self._payouts, self._editor if self.session.opened == "edit" else None)
        )

    def buttons(self) -> Child:
        edit = button("Edit position", "edit", look="quiet")
        return edit, button("Payouts", "payouts", look="quiet")

    def dialog(self) -> tuple[str, Child] | None:
        if self.session.opened == "edit" and self._editor:
            return "Edit this position", self._editor.draw()
        if self.session.opened == "payouts" and self._payouts:
            return "Every card on every day", self._payouts.draw()
        return None

    def closing(self) -> None:
        if self.session.opened == "edit":
            self._put_aside = self.session.drafts.entry
            self.session.put_draft_aside()

    @on_press("edit")
    def _on_edit(self, _: str) -> None:
        """Closing the dialog keeps its changes, for as long as this moment stays on show."""
        session, game = self.session, self.session.game
        if session.eyes and game.has_secrets:
            raise IllusionsError(
                "An edited position holds everyone's cards. Choose Open hands first."
            )
        if self._editing is not game:
            self._edit(Draft.of(game), _FROM_SETUP if game.board.in_setup else "")
        elif self._put_aside:
            session.drafts.take_up(self._put_aside)
        self._editing, session.opened, session.replying = game, "edit", False

    def _edit_draft(self, keys: Any) -> None:
        self._edit(Draft(keys), "You were setting this up.")
        self._editing, self.session.opened = None, "edit"

    def _edit(self, draft: Draft, note: str) -> None:
        self._editor, self._put_aside = Editor(draft, note, self._keep_draft, self._edited), None

    def _keep_draft(self, draft: Draft) -> None:
        self.session.drafts.keep(draft.players, draft.keys)

    def _edited(self, game: Trickerion) -> None:
        session = self.session
        session.drafts.drop()
        session.open_beside(Study(game), session.eyes if session.eyes in game.players else None)

    @on_press("payouts")
    def _on_payouts(self, _: str) -> None:
        session, game = self.session, self.session.game
        performer = session.person_to_move or session.eyes or game.players[0]
        self._payouts, session.opened = Payouts(game, game.players.index(performer)), "payouts"
