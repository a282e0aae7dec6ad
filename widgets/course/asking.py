"""One exercise being answered: its scene, the means to answer, hints, and the verdict."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from markupsafe import Markup

from illusions.core.exercise import Answer, Exercise, Verdict
from illusions.core.markup import Child, flag, tag
from illusions.prestige.cards import Cards
from illusions.prestige.course.questions import NOBODY, Marking, Playing, Question
from illusions.prestige.course.scene import Scene
from illusions.prestige.course.walkthrough import told
from illusions.prestige.moves import Mark
from illusions.prestige.pictures.art import icon
from illusions.prestige.pictures.cards import card_face, fan
from illusions.prestige.pictures.sheet import sheet_picture
from illusions.prestige.sheet import Line

from ..panel import Part, Screen, button, when
from ..prestige.marker import Marker
from ..prestige.picker import Picker, card_buttons
from ..prestige.reference import rule_link
from ..prestige.what_if import what_if, what_if_button
from .example import Stepper
from .scene import sheet_details, sheet_of, table_of

_HINTS = ("Hint", "Show the rule", "Show the answer")


class Asking(Part):
    def __init__(
        self,
        exercise: Exercise[Scene],
        judged: Callable[[Answer, Verdict], None] = lambda answer, verdict: None,
        exam: bool = False,
    ) -> None:
        """In an `exam` there are no hints and no second tries."""
        self.exercise = exercise
        self.hints = 0
        self.explored = False  # before answering: the sandbox can show the answer
        self._judged = judged
        self._exam = exam
        self._start_over()

    def _start_over(self) -> None:
        self.answer: Answer = ()  # so far
        self.verdict: Verdict | None = None
        self._scene = self.exercise.scene
        self._stepper: Stepper | None = None
        self._news = ""
        view = self._scene.game.view(self._scene.player or self._scene.game.players[0])
        self._picker = Picker(view, self._move, guides=False)
        self._marker = Marker(view, self._move, guides=False)

    def _parts(self) -> Iterable[Part]:
        if self._stepper:
            return (self._stepper,)
        return (self._picker, self._marker) if self.verdict is None else ()

    @property
    def help_taken(self) -> int:
        return len(_HINTS) if self.explored else self.hints

    @property
    def spoken(self) -> str:
        if self._stepper:
            return self._stepper.text
        if self.verdict:
            return f"{_heading(self.verdict)} {self.verdict.text}"
        return self._hint_texts()[-1] if self.hints else self._news or self.exercise.question

    # Drawing

    def draw(self, onward: Child = None, extras: Child = None) -> Child:
        """`onward` shows once it is answered; `extras` all the time."""
        question = tag("p.question", self.exercise.question)
        if self._stepper:
            back = tag("div.row.actions", button("Back to the question", "leave_example"))
            return question, self._stepper.draw(), back
        return (
            question,
            table_of(self._scene, reveal=self.verdict is not None and self._scene.trick is None),
            self._form(),
            self._feedback(),
            tag(
                "div.row.actions",
                self._actions(onward),
                extras,
                self._may_explore and what_if_button(),
            ),
        )

    @property
    def _may_explore(self) -> bool:
        return self.verdict is not None or not self._exam

    def sandbox(self) -> Screen | None:
        if self._stepper:
            return self._stepper.sandbox()
        self.explored |= self.verdict is None and not self._exam
        return what_if(self._scene.game) if self._may_explore else None

    def _form(self) -> Child:
        match self.exercise:
            case Question() as question:
                return sheet_of(self._scene), self._choices(question)
            case Marking():
                sheet = self._picker.view.sheet
                picture = sheet_picture(sheet, self._box, sheet_details(self._scene))
                return tag("div.marker", picture, data_arrows=True), self._check()
        return self._at_the_table()

    def _at_the_table(self) -> Child:
        picker, marker, open_ = self._picker, self._marker, self.verdict is None
        news = tag("p.caption", "Just now: ", self._news) if self._news and open_ else None
        if open_ and marker.active:
            return news, marker.draw(sheet_details(self._scene))
        hand = picker.hand() if open_ else picker.hand_at_rest()
        return (
            news,
            tag("p.caption", picker.prompt) if open_ and picker.use else None,
            picker.tray() if open_ else None,
            tag("div.tray", tag("b.label", "Your hand"), hand) if picker.view.hand else None,
            tag("div.controls", picker.controls()) if open_ else None,
            sheet_of(self._scene),
        )

    def _choices(self, question: Question) -> Child:
        closed = when(self.verdict)
        if question.form == "number":
            field = tag(
                "input",
                name="number",
                inputmode="numeric",
                autocomplete="off",
                aria_label="Your answer",
                placeholder="Number",
                disabled=closed,
                data_focus=when(not self.verdict),
            )
            check = None if self.verdict else tag("button.button.main", "Check", type="submit")
            return tag("form.row.number", field, check, data_do="number")
        if question.form == "cards":
            shown: Child = tag("div.tray", tag("b.label", question.label), self._cards(question))
        else:
            names = (
                button(
                    name,
                    "pick",
                    name,
                    aria_pressed=flag(name in self.answer),
                    disabled=closed,
                    data_focus=when(not self.verdict),
                )
                for name in question.offered
            )
            shown = tag("div.row.names", names, data_arrows=True)
        return shown, self._check() if question.several else None

    def _cards(self, question: Question) -> Markup:
        cards, edition = Cards(question.offered), self._scene.game.edition
        if self.verdict is None:
            return card_buttons(question.label, cards, edition, "pick", self.answer)
        return fan(
            tag(
                "button.slot",
                card_face(card, edition),
                disabled=True,
                data_key=card,
                aria_pressed=flag(card in self.answer),
            )
            for card in cards
        )

    def _box(self, line: Line, prop: str) -> Markup:
        move = str(Mark(prop, line.illusion))
        return tag(
            "button.box" + ".marked" * (move in self.answer),
            icon(prop),
            type="button",
            data_do="pick",
            data_value=move,
            data_key=prop,
            data_focus=when(not self.verdict),
            disabled=when(self.verdict),
            aria_pressed=flag(move in self.answer),
            aria_label=f"{prop} in {line.illusion.name}",
            title=prop,
        )

    def _check(self) -> Child:
        return None if self.verdict else tag("div.row.names", button("Check", "check", kind="main"))

    def _feedback(self) -> Child:
        if verdict := self.verdict:
            said = (tag("b", _heading(verdict)), " ", verdict.text, " ", rule_link(verdict.rule))
            return tag("p.verdict.paper." + ("right" if verdict.right else "wrong"), said)
        hints = zip(("Hint", "The rule", "The answer"), self._hint_texts(), strict=False)
        lines = [tag("p", tag("b", f"{name}: "), text) for name, text in hints]
        return tag("div.verdict.paper", lines) if lines else None

    def _hint_texts(self) -> list[str]:
        if not self.hints:
            return []
        texts = list(self.exercise.hints())
        if isinstance(self.exercise, Playing) and self.answer:
            texts[-1] = self.exercise.in_words(self.exercise.way_on(self.answer))
        return texts[: self.hints]

    def _actions(self, onward: Child) -> Child:
        if self.verdict is None:
            offered = not self._exam and self.hints < len(_HINTS)
            return button(_HINTS[self.hints], "hint") if offered else None
        retry = button("Try again", "retry", kind="main", data_focus="", data_reveal="nearest")
        return (
            onward if self.verdict.right or self._exam else retry,
            button("Play it out", "play_out"),
        )

    # Presses

    def _hand_in(self, answer: Answer) -> None:
        self.verdict = self.exercise.judge(answer)
        self.answer = answer
        if self.verdict:
            self._judged(answer, self.verdict)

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

    def _on_pick(self, option: str) -> None:
        if self.verdict:
            return
        if isinstance(self.exercise, Question) and not self.exercise.several:
            self._hand_in((option,))
        elif option in self.answer:
            self.answer = tuple(each for each in self.answer if each != option)
        else:
            others = (each for each in self.answer if NOBODY not in (each, option))
            self.answer = (*others, option)

    def _on_check(self, _: str) -> None:
        if not self.verdict:
            self._hand_in(self.answer)

    def _submit_number(self, form: Mapping[str, str]) -> None:
        if not self.verdict:
            self._hand_in((form.get("number", ""),))

    def _on_hint(self, _: str) -> None:
        if not self._exam:
            self.hints = min(self.hints + 1, len(_HINTS))

    def _on_retry(self, _: str) -> None:
        if not self._exam:
            self._start_over()

    def _on_play_out(self, _: str) -> None:
        if self.verdict:
            self._stepper = Stepper(self.exercise.play_out(self.answer))

    def _on_leave_example(self, _: str) -> None:
        self._stepper = None


def _heading(verdict: Verdict) -> str:
    return "Right." if verdict.right else "Not quite."
