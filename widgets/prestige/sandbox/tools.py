"""What Illusions of Prestige adds to the sandbox: its position editor and house-rule replay."""

from contextlib import suppress
from typing import Any

from illusions.core.errors import IllusionsError, InvalidSetup
from illusions.core.markup import Child, tag
from illusions.core.study import Study
from illusions.core.words import whose
from illusions.prestige.game import Prestige
from illusions.prestige.pictures.comparison import comparison_picture
from illusions.prestige.position import Phase
from illusions.prestige.what_if.comparison import Replay
from illusions.prestige.what_if.layout import Layout
from illusions.store import Note, StoreError

from ...base import button, on_edit, on_press
from ...base.forms import defect_list
from ...study.session import Dialog, StudySession
from ...study.tools import SandboxTools
from ..rule_form import RuleForm
from ..scenery import chip_pile, seat_in_full
from .drafts import read_draft
from .editor import Editor


class PrestigeTools(SandboxTools[Prestige]):
    def __init__(self, session: StudySession[Prestige]) -> None:
        super().__init__(session)
        self._rules = RuleForm(session.store, session.game.rules, session.game.edition)
        self._tried = Note("house rules tried in the sandbox", session.store)

    def starts(self) -> Child:
        return button("An empty table", "empty", look="toggle")

    def buttons(self) -> Child:
        edit = button("Edit position", "edit", look="quiet")
        return edit, button("House rules", "house_rules", look="quiet")

    @on_press("seat")
    def _on_seat(self, seat: int) -> None:
        game, eyes = self.session.game, self.session.eyes
        view, deck = game.view(eyes), game.position.hands[seat]
        pile = chip_pile("Deck, top first", deck) if view.is_opponent(seat) and deck else None
        title = f"{whose(view.seats[seat].name, opening=True)} table"
        self.session.dialog = Dialog(
            title, lambda: (seat_in_full(view, seat), None if eyes else pile)
        )

    # The editor

    def _edit(self, layout: Layout, conditions: str = "", note: str = "") -> None:
        session = self.session
        editor = Editor(layout, conditions, note, self._edited, session.drafts)
        editor.draw(None)  # a draft from the first release has no checksum to show damage
        session.editor, session.dialog, session.replying = editor, None, False

    def _edit_draft(self, keys: Any) -> None:
        self._edit(*read_draft(keys), "You were setting this up. Cancel goes back to the board.")

    def _edited(self, game: Prestige | None) -> None:
        self.session.editor = None
        if game is None:
            self.session.put_draft_aside()
            return
        self.session.drafts.drop()
        if Layout.of(game) != Layout.of(self.session.game):
            self.session.open_beside(Study(game))

    @on_press("edit")
    def _on_edit(self) -> None:
        game = self.session.game
        if self.session.eyes and not game.over:
            raise IllusionsError("The editor shows every hand. Choose “Cards face up” first.")
        note = "A position comes after the draft, so these are the cards kept so far."
        self._edit(Layout.of(game), note=note if game.position.phase is Phase.DRAFT else "")

    @on_press("empty")
    def _on_empty(self) -> None:
        self._edit(Layout())

    # Other house rules

    def _replay(self) -> Replay:
        return Replay(self.session.study.line.game, self._rules.rules())

    def _replaying(self) -> Child:
        fields = tag("div.options.rule-fields", self._rules.fields())
        try:
            replay = self._replay()
        except InvalidSetup as error:
            return fields, defect_list(error.defects)
        if replay.game.rules == self.session.game.rules:
            return fields, tag("p", "Change a rule, and this line is played again under it.")
        adopt = button("Go on under these rules", "adopt", look="main")
        result = comparison_picture(replay), tag("div.row", adopt)
        return fields, tag("div.replayed", result, data_reveal="nearest")

    def _start_as_text(self) -> str:
        """Tells one study from another, even before it has been saved."""
        return self.session.study.start.game.dumps()

    @on_edit("rule")
    def _on_rule(self, key: str, text: str) -> None:
        self._rules.type_in(key, text)
        with suppress(StoreError):
            self._tried.write({"start": self._start_as_text(), "typed": self._rules.typed})

    @on_press("house_rules")
    def _on_house_rules(self) -> None:
        with suppress(StoreError):
            if (tried := self._tried.read()) and tried["start"] == self._start_as_text():
                self._rules.typed |= tried["typed"]
        self.session.dialog = Dialog("The same moves, other rules", self._replaying)

    @on_press("adopt")
    def _on_adopt(self) -> None:
        """A study of its own, so that the first keeps its rules and branches."""
        replay = self._replay()
        study = Study(replay.game, f"{self.session.study.title or 'What if'} (other rules)")
        if first := replay.first_difference:
            for moment in study.line.path:
                if any(trick is first.tricks[1] for trick in moment.game.tricks[-1:]):
                    study.go(moment)
                    break
        self.session.open_beside(study, self.session.eyes)
