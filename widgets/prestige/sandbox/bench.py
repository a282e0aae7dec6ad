"""The workbench for Illusions of Prestige: its board, position editor and house-rule replay."""

from collections.abc import Iterable

from illusions.core.errors import InvalidSetup
from illusions.core.markup import Child, tag
from illusions.core.study import Study
from illusions.core.words import whose
from illusions.prestige.comparison import Comparison, Replay
from illusions.prestige.game import Prestige
from illusions.prestige.layout import NAMES, Layout
from illusions.prestige.pictures.cards import chip
from illusions.prestige.pictures.comparison import comparison_picture
from illusions.prestige.position import Phase

from ...forms import defect_list
from ...panel import Part, alert, button
from ...sandbox.bench import Bench
from ..reference import rules_listing
from ..rule_form import RuleForm
from ..scenery import seat_in_full
from .board import Board, move_label
from .editor import Editor


class PrestigeBench(Bench[Prestige]):
    kind = Prestige.kind

    def __init__(self, study: Study[Prestige], eyes: str | None = None) -> None:
        super().__init__(study, eyes)
        self._table = Board(study.game, self.play)
        self._editor: Editor | None = None
        self._rules = RuleForm(study.game.rules, study.game.edition)
        self._about = ""  # the seat or rule that a dialog shows

    def resume(self) -> None:
        super().resume()
        self._guarded(lambda: self._edit(Editor.draft(self.store)))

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
        return self._table.draw(self.study.game, self.eyes)

    def _move_label(self, game: Prestige, move: str | None) -> Child:
        return move_label(game, move)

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

    def _edit(self, layout: Layout | None) -> None:
        if layout:
            self._opened, self._replying = "", False
            self._editor = Editor(layout, self.store, self._edited)

    def _edited(self, game: Prestige | None) -> None:
        self._editor = None
        if game:
            self.open(Study(game))

    # Presses

    def _on_edit(self, _: str) -> None:
        self._edit(Layout.of(self.study.game))

    def _on_empty(self, _: str) -> None:
        self._edit(Layout())

    def _on_deal(self, count: str) -> None:
        self.open(Study(Prestige.deal(NAMES[: int(count)])))

    def _on_seat(self, number: str) -> None:
        self._opened, self._about = "seat", number

    def _on_rules(self, rule: str) -> None:
        self._opened, self._about = "rules", rule

    def _on_house_rules(self, _: str) -> None:
        self._rules = RuleForm(self.study.game.rules, self.study.game.edition)
        self._opened = "house rules"

    def _on_adopt(self, _: str) -> None:
        """A study of its own, so that the first keeps its rules and branches."""
        replay = self._replay()
        study = Study(replay.game, f"{self.study.title or 'What if'} (other rules)")
        if first := replay.first_difference:
            for moment in study.line.path:
                if any(trick is first.tricks[1] for trick in moment.game.tricks[-1:]):
                    study.go(moment)
                    break
        self.open(study, self.eyes)

    def _on_mark_for_me(self, _: str) -> None:
        mover = self.study.game.to_move
        while (game := self.study.game).position.phase is Phase.MARK and game.to_move == mover:
            self.play(game.bot_move())
