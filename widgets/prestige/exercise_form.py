"""An exercise of Illusions of Prestige, answered with the table's own picker and sheet."""

from dataclasses import replace

from markupsafe import Markup

from illusions.core.card_pictures import fan
from illusions.core.cards import Cards
from illusions.core.exercise import Answer, Exercise
from illusions.core.markup import Child, flag, tag
from illusions.core.questions import Question
from illusions.prestige.course.questions import Marking, Playing
from illusions.prestige.course.scene import Scene, Show
from illusions.prestige.course.walkthrough import told
from illusions.prestige.moves import Mark
from illusions.prestige.pictures.cards import card_row
from illusions.prestige.pictures.sheet import sheet_picture
from illusions.prestige.sheet import Line

from ..base import Parts
from ..exercise.form import ExerciseForm
from .marker import Marker, tick_box
from .picker import Picker, card_buttons, idle_card
from .scene import sheet_details, sheet_of, table_of


class PrestigeForm(ExerciseForm[Scene]):
    @staticmethod
    def picture(scene: Scene) -> Child:
        return table_of(scene, reveal=True), sheet_of(scene)

    @classmethod
    def posed(cls, exercise: Exercise[Scene]) -> Child:
        scene, label, cards = exercise.scene, "Your hand", Cards()
        view = scene.game.view(scene.player or scene.game.players[0])
        if isinstance(exercise, Question):
            label = exercise.label
            cards = Cards(exercise.offered if exercise.form == "cards" else ())
        elif Show.HAND in scene.show:
            label, cards = ("You drew", view.drawn) if view.drawn else (label, view.hand)
        hand = tag("div.tray", tag("b.label", label), card_row(cards, scene.game.edition))
        return table_of(scene, reveal=False), hand if cards else None, sheet_of(scene)

    def _make_controls(self) -> Parts:
        view = self._scene.game.view(self._scene.player or self._scene.game.players[0])
        self._picker = Picker(view, self._move, guides=False)
        self._picker.twice_plays = not self._exam  # a double press must not use the only try
        self._marker = Marker(view, self._move, guides=False)
        return self._picker, self._marker

    def _table(self) -> Child:
        return table_of(self._scene, reveal=self.verdict is not None and self._scene.trick is None)

    def _way_on(self) -> Answer:
        if isinstance(self.exercise, Playing):
            return self.exercise.way_on(self.answer)
        return super()._way_on()

    def _pick_first(self) -> str:
        if isinstance(self.exercise, Marking):
            return "Press a box first."
        cards = isinstance(self.exercise, Question) and self.exercise.form == "cards"
        return "Pick a card first." if cards else super()._pick_first()

    def _options(self, question: Question[Scene]) -> Child:
        if question.form != "cards":
            return super()._options(question)
        return tag("div.tray", tag("b.label", question.label), self._cards(question))

    def _answer_area(self) -> Child:
        match self.exercise:
            case Question() as question:
                return sheet_of(self._scene), self._choices(question)
            case Marking():
                sheet = self._picker.view.sheet
                picture = sheet_picture(sheet, self._box, sheet_details(self._scene.taught))
                return tag("div.marker", picture, data_arrows=True), self._check()
        return self._at_the_table()

    def _at_the_table(self) -> Child:
        picker, marker, open_ = self._picker, self._marker, self.verdict is None
        news = tag("p.caption", "Just now: ", self._news) if self._news and open_ else None
        if open_ and marker.active:
            return news, marker.draw(sheet_details(self._scene.taught))
        hand = picker.hand() if open_ else picker.hand_at_rest()
        return (
            news,
            tag("p.caption", picker.prompt) if open_ and picker.use else None,
            picker.tray() if open_ else None,
            tag("div.tray", tag("b.label", "Your hand"), hand) if picker.view.hand else None,
            tag("div.controls", picker.controls()) if open_ else None,
            sheet_of(self._scene),
        )

    def _cards(self, question: Question[Scene]) -> Markup:
        cards, edition = Cards(question.offered), self._scene.game.edition
        if self.verdict is None:
            return card_buttons(question.label, cards, edition, "pick", self.answer)
        return fan(idle_card(c, edition, aria_pressed=flag(c in self.answer)) for c in cards)

    def _box(self, line: Line, prop: str) -> Markup:
        move, closed = str(Mark(prop, line.illusion)), self.verdict is not None
        state = {"data_focus": not closed, "disabled": closed}
        ticked = move in self.answer
        return tick_box(line.illusion, prop, "pick", move, ticked, data_key=prop, **state)

    def _move(self, move: str) -> None:
        assert isinstance(self.exercise, Playing)
        before = self._scene.game
        self._hand_in((*self.answer, move))
        if move in before.legal_moves:
            game = self.exercise.after(self.answer)
            moments = game.history[before.move_count + 1 :]
            news = (
                e for moment in moments for e in moment.events if e.kind in ("trick", "illusion")
            )
            self._news = told(news, self._scene.taught) or self._news
            self._scene = replace(self._scene, game=game)
            self._picker.show(game.view(self._scene.player))
            self._marker.show(self._picker.view)
