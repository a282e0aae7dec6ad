"""The workbench for Illusions of Prestige: its board, position editor and house-rule replay."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from illusions.core.errors import IllusionsError, InvalidSetup
from illusions.core.markup import Child, flag, tag
from illusions.core.study import Study
from illusions.core.words import whose
from illusions.library import Note
from illusions.prestige.comparison import Comparison, Replay
from illusions.prestige.game import Prestige
from illusions.prestige.layout import NAMES, Layout
from illusions.prestige.pictures.cards import chip
from illusions.prestige.pictures.comparison import comparison_picture
from illusions.prestige.position import Phase
from illusions.store import StoreError

from ...forms import defect_list
from ...panel import Part, alert, button
from ...sandbox.bench import Bench
from ..coach.adviser import Adviser
from ..reference import rules_listing
from ..rule_form import RuleForm
from ..scenery import seat_in_full
from .board import Board, move_label
from .drafts import read_draft
from .editor import Editor


class PrestigeBench(Bench[Prestige]):
    kind = Prestige.kind

    def __init__(self, study: Study[Prestige], eyes: str | None = None) -> None:
        super().__init__(study, eyes)
        self._table = Board(study.game, self.play)
        self._editor: Editor | None = None
        self._rules = RuleForm(study.game.rules, study.game.edition)
        self._rules_are_for: Study[Prestige] | None = None
        self._tried = Note("house rules tried in the sandbox", self.store)
        self._adviser, self._coaching = Adviser(), False

    def _edit_draft(self, keys: Any) -> None:
        note = "You were setting this up. Cancel goes back to the board."
        editor = Editor(*read_draft(keys), note, self._edited, self._drafts)
        editor.draw(None)  # a draft from the first release has no checksum to show damage
        self._editor, self._opened, self._replying = editor, "", False

    def _parts(self) -> Iterable[Part]:
        return self._table, self._rules, *super()._parts()

    def _front(self) -> Part | None:
        return self._editor

    def _show(self, study: Study[Prestige], eyes: str | None) -> None:
        self._editor = None
        super()._show(study, eyes)

    @property
    def spoken(self) -> str:  # type: ignore[override]
        return self._editor.spoken if self._editor else self._table.spoken or self.news()

    def draw(self, way_back: Child = None) -> Child:
        return self._editor.draw(alert(self.notice)) if self._editor else super().draw(way_back)

    def _board(self) -> Child:
        game = self.study.game
        if self._coaching and not (game.over or self.hidden_mover):
            self._adviser.look(game, open_hands=self.eyes is None)
        else:
            self._adviser.rest()
        return self._table.draw(game, self.eyes, self._adviser.analysis)

    def _advice(self) -> Child:
        if not self._coaching:
            return None
        if self.study.game.over or self.hidden_mover:
            idle = "The game is over." if self.study.game.over else "It is not this seat's turn."
            return tag("div.coach", tag("p.hint", idle))
        return self._adviser.draw(self._table.picker.play)

    def _move_label(self, game: Prestige, move: str | None) -> Child:
        return move_label(game, move)

    def _is_detail(self, game: Prestige) -> bool:
        return game.undo().position.phase is Phase.MARK or game.last_move == "pass"

    def _comparison(self, one: Prestige, other: Prestige, names: tuple[str, str]) -> Child:
        return comparison_picture(Comparison(one, other, names))

    def _starts(self) -> Child:
        deals = (
            button(f"Deal for {count}" if count > 1 else "Deal solo", "deal", count, "toggle")
            for count in Prestige.player_counts
        )
        return button("An empty table", "empty", kind="toggle"), deals

    def _tools(self) -> Child:
        return (
            button(
                "Coach", "coach", kind="toggle", aria_pressed=flag(self._coaching), data_keys="c"
            ),
            button("Edit position", "edit", kind="quiet"),
            button("House rules", "house_rules", kind="quiet"),
        )

    def _dialog_content(self) -> tuple[str, Child] | None:
        game = self.study.game
        match self._opened:
            case "house rules":
                return "The same moves, other rules", self._replaying()
            case "rules":
                return "The rules", rules_listing(game.rules, game.edition, self._about)
            case "seat":
                number = int(self._about)
                view = game.view(self.eyes)
                name, deck = view.seats[number].name, game.position.hands[number]
                in_order = view.is_opponent(number) and self.eyes is None and bool(deck)
                pile = tag("b.label", "Deck, top first"), tag("span.chips", map(chip, deck))
                table = seat_in_full(view, number), in_order and tag("div.pile", pile)
                return f"{whose(name, opening=True)} table", table
        return super()._dialog_content()

    def _replay(self) -> Replay:
        return Replay(self.study.line.game, self._rules.rules())

    def _replaying(self) -> Child:
        fields = tag("div.options.rule-fields", self._rules.fields())
        try:
            replay = self._replay()
        except InvalidSetup as error:
            return fields, defect_list(error.defects)
        if replay.game.rules == self.study.game.rules:
            return fields, tag("p", "Change a rule, and this line is played again under it.")
        adopt = button("Go on under these rules", "adopt", kind="main")
        result = comparison_picture(replay), tag("div.row", adopt)
        return fields, tag("div.replayed", result, data_reveal="nearest")

    def _edit(self, layout: Layout, note: str = "") -> None:
        self._opened, self._replying = "", False
        self._editor = Editor(layout, "", note, self._edited, self._drafts)

    def _edited(self, game: Prestige | None) -> None:
        self._editor = None
        if game:
            self._drafts.drop()
            if Layout.of(game) != Layout.of(self.study.game):
                self.open_beside(Study(game))
        elif self._drafts.put_aside():
            self.news_line = "The position that you were setting up is kept under Open."

    def leave(self) -> bool:
        self._adviser.rest()
        return self._editor is None

    # Presses

    def _on_coach(self, _: str) -> None:
        self._coaching = not self._coaching

    def _on_edit(self, _: str) -> None:
        if self.eyes and not self.study.game.over:
            raise IllusionsError("The editor shows every hand. Choose Open hands first.")
        drafting = self.study.game.position.phase is Phase.DRAFT
        note = "A position comes after the draft, so these are the cards kept so far."
        self._edit(Layout.of(self.study.game), note=note * drafting)

    def _on_empty(self, _: str) -> None:
        self._edit(Layout())

    def _on_deal(self, count: str) -> None:
        self.open(Study(Prestige.deal(NAMES[: int(count)])))

    def _on_seat(self, number: str) -> None:
        self._opened, self._about = "seat", number

    def _on_house_rules(self, _: str) -> None:
        if self._rules_are_for is not self.study:  # or closing the dialog would clear its fields
            self._rules = RuleForm(self.study.game.rules, self.study.game.edition, self._keep_rules)
            self._rules_are_for = self.study
            with suppress(StoreError):
                if (tried := self._tried.read()) and tried["start"] == self._start_as_text():
                    self._rules.typed |= tried["typed"]
        self._opened = "house rules"

    def _start_as_text(self) -> str:
        """Tells one study from another, even before it has been saved."""
        return self.study.start.game.dumps()

    def _keep_rules(self) -> None:
        with suppress(StoreError):
            self._tried.write({"start": self._start_as_text(), "typed": self._rules.typed})

    def _on_adopt(self, _: str) -> None:
        """A study of its own, so that the first keeps its rules and branches."""
        replay = self._replay()
        study = Study(replay.game, f"{self.study.title or 'What if'} (other rules)")
        if first := replay.first_difference:
            for moment in study.line.path:
                if any(trick is first.tricks[1] for trick in moment.game.tricks[-1:]):
                    study.go(moment)
                    break
        self.open_beside(study, self.eyes)

    def _on_mark_for_me(self, _: str) -> None:
        mover = self.study.game.to_move
        while (game := self.study.game).position.phase is Phase.MARK and game.to_move == mover:
            self.play(game.bot_move())
