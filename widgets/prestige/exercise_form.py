"""An exercise of Illusions of Prestige, answered with the table's own picker and sheet."""

from dataclasses import replace

from markupsafe import Markup

from illusions.core.card_pictures import fan
from illusions.core.cards import Cards
from illusions.core.exercise import Answer, Exercise
from illusions.core.markup import Child, flag, tag
from illusions.core.motion import Attributes, appearing
from illusions.core.questions import Question
from illusions.prestige.course.questions import Marking, Playing
from illusions.prestige.course.scene import Scene, Show, Taught
from illusions.prestige.course.walkthrough import told
from illusions.prestige.moves import Mark
from illusions.prestige.pictures.cards import card_row
from illusions.prestige.pictures.sheet import sheet_picture
from illusions.prestige.sheet import Line

from ..base import Parts
from ..exercise.form import ExerciseForm
from .card_buttons import card_buttons, idle_card
from .marker import Marker, tick_box
from .picker import Picker
from .reference import prop_names
from .scene import sheet_details, sheet_of, table_of
from .scenery import lost_card

_NEWS = ("trick", "illusion", "apprentice")


class PrestigeForm(ExerciseForm[Scene]):
    @staticmethod
    def picture(scene: Scene) -> Child:
        legend = prop_names(scene.game.edition.prop_kinds) if scene.taught is Taught.PROPS else None
        return table_of(scene, reveal=True), sheet_of(scene), legend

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

    def let_a_second_tap_answer(self) -> None:
        self._picker.twice_plays = True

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

    @property
    def _needs_check(self) -> bool:
        return isinstance(self.exercise, Marking) or super()._needs_check

    def _answer_area(self) -> Child:
        match self.exercise:
            case Question() as question:
                cards = self._cards(question) if question.form == "cards" else None
                tray = cards and tag("div.tray", tag("b.label", question.label), cards)
                return sheet_of(self._scene), tray
            case Marking():
                sheet = self._picker.view.sheet
                picture = sheet_picture(sheet, self._box, sheet_details(self._scene.taught))
                return tag("div.marker", picture, data_arrows=True)
        return self._at_the_table()

    def _at_the_table(self) -> Child:
        picker, marker, open_ = self._picker, self._marker, self.verdict is None
        if open_ and marker.active:
            return marker.draw(sheet_details(self._scene.taught))
        hand = picker.hand() if open_ else picker.hand_at_rest()
        # Once it is answered the verdict needs the room, and the cards left over do not matter.
        held = picker.view.hand and (open_ or self._scene.game is self.exercise.scene.game)
        tray = picker.tray() if open_ else None
        mine = tag("div.tray", tag("b.label", "Your hand"), hand) if held else None
        sheet = sheet_of(self._scene, picker.name_button) if open_ else sheet_of(self._scene)
        return tag("div.trays", mine, tray) if mine or tray else None, sheet

    def _move_buttons(self) -> Child:
        if isinstance(self.exercise, Marking):
            return None
        picker = self._picker
        said = picker.prompt if picker.use or picker.waiting else self._news
        controls = None if self._marker.active else tag("div.controls", picker.controls())
        return tag("p.caption", said) if said else None, controls

    def _cards(self, question: Question[Scene]) -> Markup:
        cards, edition = Cards(question.offered), self._scene.game.edition
        if self.verdict is None:
            return card_buttons(question.label, cards, edition, "pick", self.answer)
        return fan(idle_card(c, edition, aria_pressed=flag(c in self.answer)) for c in cards)

    def _box(self, line: Line, prop: str) -> Markup:
        move, closed = str(Mark(prop, line.illusion)), self.verdict is not None
        state: Attributes = {"data_focus": not closed, "disabled": closed}
        ticked, view = move in self.answer, self._picker.view
        if ticked and self.verdict and self.verdict.right:  # any sooner would give it away
            state |= appearing(move, "arrive", lost_card(view, view.seat))
        return tick_box(line.illusion, prop, "pick", move, ticked, data_key=prop, **state)

    def _move(self, move: str) -> None:
        assert isinstance(self.exercise, Playing)
        before = self._scene.game
        self._hand_in((*self.answer, move))
        if move in before.legal_moves:
            game = self.exercise.after(self.answer)
            moments = game.history[before.move_count + 1 :]
            news = (e for moment in moments for e in moment.events if e.kind in _NEWS)
            self._news = told(news, self._scene.taught) or self._news
            self._scene = replace(self._scene, game=game)
            self._picker.show(game.view(self._scene.player))
            self._marker.show(self._picker.view)
