"""Turns a position into an exercise, or a commented study into a guided lesson."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from illusions.core.choice import AtTheBoard, in_words
from illusions.core.coach import Progress
from illusions.core.errors import IllusionsError
from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag
from illusions.core.study import Moment
from illusions.core.words import capital, plural, quoted, whose
from illusions.games import course_or_empty
from illusions.records import AnyStudy, loads_study
from illusions.teaching.draft import Draft
from illusions.teaching.made import new_id
from illusions.teaching.places import Place, made_courses, new_lesson, places

from ..base import ANY_MOMENT, Parts, Screen, alert, button, on_edit, on_press, toggle
from ..base.forms import labelled, menu, tabs, text_area, text_field
from ..base.thinking import Thinking
from ..board.question import QuestionSession, board_picture
from ..exercise.form import ExerciseForm
from ..forms import BoardForm, form_for
from ..games import widgets_of

_WAYS = {"right": "Right moves", "goal": "A goal", "learner": "Guided lesson"}
_NEW_LESSON = "new"
_NUMBER = re.compile(r"\d+")
_COUNT = re.compile(r"\d+ (\w+?)s?$")


def _menu_key(goal: str) -> str:
    """One entry stands for "win 1 trick" and "win 2 tricks" alike."""
    return _COUNT.sub(r"# \1s", goal)


def _line_name(end: Moment[Any]) -> str:
    """By its name, or else by the move at which it last parts from another."""
    if end.before is None:
        return ""
    partings = (each for each in reversed(end.path) if each.before and each.before.after[1:])
    game = next(partings, end).game
    return end.name or f"{game.last_mover}: {game.spoken(game.last_move)}"


class ExerciseMaker(Screen):
    name = "Make an exercise"

    def __init__(
        self,
        draft: Draft,
        done: Callable[[str], None],
        rework: Callable[[AnyStudy, Place | None, int], None],
        place: Place | None = None,
        step: int | None = None,
    ) -> None:
        """It is saved from its first change. `done` is told where, in a sentence. `rework`
        takes a guided lesson back to the sandbox."""
        self._draft, self._done, self._rework = draft, done, rework
        self._place = place or next(iter(places()), None)
        self._step, self._is_saved = step or new_id(), step is not None
        self._goal = draft.goal  # as chosen; the draft has it only once it is known to be reachable
        self._search: Thinking[str] | None = None
        self._trial: ExerciseForm[Any] | None = None
        self._trouble = ""
        session = QuestionSession(draft.game, draft.game.to_move or draft.learner, self._add)
        self._board = widgets_of(draft.game.kind).board(session)

    def game_id(self) -> str:
        return self._draft.game.kind

    def moment(self) -> str:
        return "making"

    def spoken(self) -> str:
        return self._trial.spoken if self._trial else self._board.feedback

    def leave(self) -> bool:
        trying, self._trial = self._trial, None
        return trying is None

    def _parts(self) -> Parts:
        return (self._trial or self._board,)

    def _before_press(self) -> None:
        self._trouble = ""

    def _save(self) -> None:
        try:
            self._place = self._place or new_lesson(next(iter(made_courses()), None))
            self._place.put(self._step, self._draft.dumps())
            self._is_saved = True
        except IllusionsError as error:
            self._trouble = f"You can go on, but this is not being saved. {error}"

    # Drawing

    def draw(self, way_back: Child = None) -> Child:
        if self._search and (goal := self._search.look()):
            self._search, self._draft.goal = None, goal
            self._save()
        if self._trial:
            return self._trying(self._trial)
        toolbar = tag(
            "div.toolbar",
            tag("h2", self.name),
            button("Try it as a learner", "try"),
            button("Done", "made", look="main"),
            data_reveal="end",
            data_moment=ANY_MOMENT,
        )
        parts = tag("div.making", self._table(), tag("div.paper.sheet-of", self._fields()))
        return tag("div.stage.maker", toolbar, alert(self._trouble), parts)

    def _trying(self, form: ExerciseForm[Any]) -> Child:
        back = button("Back to editing", "edit", look="way-back")
        toolbar = tag(
            "div.toolbar",
            back,
            tag("b.label", "As a learner sees it"),
            data_key="trial",
            data_reveal="end",
        )
        body = form.draw(button("Once more", "try", look="main", data_focus=True))
        return tag("div.stage.maker", toolbar, tag("div.piece.quiz", body, data_key=id(form)))

    def _table(self) -> Child:
        draft = self._draft
        if draft.way == "learner":
            try:
                return tag("div.table-side", BoardForm.picture(draft.exercise().scene))
            except IllusionsError as error:
                return tag("div.table-side", alert(str(error)))
        scene = AtTheBoard(draft.game, draft.game.to_move or "", draft.open_hands)
        wanted = "a wrong move, to write a reply to it"
        wanted = "the right move" if draft.way == "right" and not draft.right else wanted
        return tag(
            "div.table-side",
            tag("p.question", f"Make {wanted}."),
            board_picture(self._board, scene),
        )

    def _fields(self) -> Child:
        draft = self._draft
        question = text_area(
            "question", "", draft.question, rows=2, placeholder=draft.usual_question
        )
        hands = toggle("Show everyone's cards", "open_hands", on=draft.open_hands)
        by_way = {"right": self._moves, "goal": self._goal_fields, "learner": self._guided}
        return (
            tabs("How it is judged", "way", {way: _WAYS[way] for way in draft.ways}, draft.way),
            by_way[draft.way](),
            labelled("The question", question),
            labelled("A hint, if you like", text_field("hint_text", "", draft.hint)),
            tag("div.row", hands) if draft.way != "goal" and draft.game.has_secrets else None,
            self._destination(),
        )

    def _moves(self) -> Child:
        rows = [self._move_row(move, reply) for move, reply in self._draft.replies.items()]
        advice = "Moves that you make on the table are listed here."
        if rows:
            advice = "The rules explain any other move that a learner tries."
        return tag("ul.foreseen", rows) if rows else None, tag("p.hint", advice)

    def _move_row(self, move: str, reply: str) -> Child:
        draft, place = self._draft, list(self._draft.replies).index(move)
        said, right = in_words(draft.game, move), move in draft.right
        marks = tag(
            "div.row.tabs",
            toggle("Right", "mark_right", f"1 {move}", on=right),
            toggle("Wrong", "mark_right", f"0 {move}", on=not right),
            role="group",
            aria_label=said,
        )
        remove = button("×", "forget", move, "quiet", aria_label=f"Remove: {said}", title="Remove")
        field = text_area(
            "reply", place, reply, rows=1, placeholder="Your reply", aria_label=f"Reply to: {said}"
        )
        head = tag("div.row", tag("b", said), marks if draft.way == "right" else None, remove)
        return tag("li", head, field, data_key=move, data_reveal="nearest")

    def _goal_fields(self) -> Child:
        number = _NUMBER.search(self._goal)
        goals = {_menu_key(each): _NUMBER.sub("so many", each) for each in self._draft.goals}
        choices = {"": "Choose one"} | {key: capital(words) for key, words in goals.items()}
        chosen = menu("goal", "", choices, _menu_key(self._goal))
        count = number and labelled(
            "How many", text_field("count", "", number[0], inputmode="numeric")
        )
        state = (
            self._search.waiting("Finding out whether it can be done…") if self._search else None
        )
        if not state and self._draft.goal:
            state = tag("p.hint", "It can be done. Every way of doing it counts as right.")
        return tag("div.row.goal", labelled("The goal", chosen), count), state, self._moves()

    def _guided(self) -> Child:
        draft = self._draft
        seat = menu("learner", "", draft.game.players, draft.learner)
        main = set(draft.lesson.start.end.path)
        rows = []
        for moment in draft.lesson.moments:
            game = moment.game
            if moment in main and moment.comment:
                label = f"After {whose(game.last_mover)} move" if moment.before else "At the start"
            elif moment not in main and moment.before in main and game.last_mover == draft.learner:
                label = "Your reply to this wrong move"
            else:
                continue
            label += f": {game.spoken(game.last_move)}" if moment.before else ""
            rows.append(labelled(label, text_area("remark", moment.number, moment.comment, rows=2)))
        advice = (
            "The learner follows one line, and reads your comments on the way. "
            "A comment on a branch is your reply to that move."
        )
        lines = {each.number: _line_name(each) for each in draft.lesson.lines}
        line = menu("line", "", lines, draft.lesson.start.end.number)
        return (
            tag("p.hint", advice),
            labelled("The right line", line) if len(lines) > 1 else None,
            labelled("The learner plays", seat),
            rows,
            tag("div.row", button("Add moves or comments in the sandbox", "rework")),
        )

    def _destination(self) -> Child:
        lessons = {str(place.lesson): name for place, name in places().items()}
        chosen = self._place.lesson if self._place else _NEW_LESSON
        field = menu("destination", "", lessons | {_NEW_LESSON: "A new lesson"}, chosen)
        return labelled("Saved in" if self._is_saved else "To be saved in", field)

    # Presses

    def _add(self, move: str) -> None:
        self._draft.add(move)
        self._board = type(self._board)(self._board.session)  # with nothing half chosen
        self._save()

    @on_press("way")
    def _on_way(self, way: str) -> None:
        if way in self._draft.ways:
            self._draft.way = way
        if self._is_saved or way == "learner":
            self._save()

    @on_press("mark_right")
    def _on_mark_right(self, right: int, move: str) -> None:
        self._draft.mark(move, bool(right))
        self._save()

    @on_press("forget")
    def _on_forget(self, move: str) -> None:
        self._draft.remove(move)
        self._save()

    @on_edit("reply")
    def _on_reply(self, place: int, text: str) -> None:
        for move in list(self._draft.replies)[place : place + 1]:
            self._draft.replies[move] = text
        self._save()

    @on_edit("question")
    def _on_question(self, text: str) -> None:
        self._draft.question = text
        self._save()

    @on_edit("hint_text")
    def _on_hint_text(self, text: str) -> None:
        self._draft.hint = text
        self._save()

    @on_edit("remark")
    def _on_remark(self, moment: int, text: str) -> None:
        self._draft.lesson.moment(moment).comment = text or " "  # so that its field stays
        self._save()

    @on_edit("line")
    def _on_line(self, end: int) -> None:
        self._draft.follow(end)
        self._save()

    @on_press("rework")
    def _on_rework(self) -> None:
        self._save()
        self._rework(loads_study(self._draft.dumps()), self._place, self._step)

    @on_edit("learner")
    def _on_learner(self, player: str) -> None:
        if player in self._draft.game.players:
            self._draft.learner = player
            self._save()

    @on_press("open_hands")
    def _on_open_hands(self) -> None:
        self._draft.open_hands = not self._draft.open_hands
        self._save()

    @on_edit("goal")
    def _on_goal(self, key: str) -> None:
        self._aim(next((g for g in self._draft.goals if _menu_key(g) == key), ""))

    @on_edit("count")
    def _on_count(self, text: str) -> None:
        if number := _NUMBER.fullmatch(text.strip()):
            self._aim(_COUNT.sub(lambda m: plural(int(number[0][:4]), m[1]), self._goal))

    def _aim(self, goal: str) -> None:
        self._goal, self._draft.goal = goal, ""
        search = partial(_reachable, self._draft.game, goal)
        self._search = Thinking(search, at_once=False) if goal else None
        if self._is_saved:
            self._save()

    @on_edit("destination")
    def _on_destination(self, chosen: str) -> None:
        before = self._place
        known = {str(place.lesson): place for place in places()}
        self._place = known.get(chosen) or new_lesson(before.path if before else None)
        moves = self._is_saved and before in known.values() and before != self._place
        self._save()
        if before and moves and not self._trouble:
            before.take_out(self._step)

    @on_press("try")
    def _on_try(self) -> None:
        try:
            self._trial = form_for(self._draft.exercise())
            self._trial.offers_what_if = False
        except IllusionsError as error:
            self._trouble = str(error)

    @on_press("edit")
    def _on_edit(self) -> None:
        self._trial = None

    @on_press("made")
    def _on_made(self) -> None:
        if self._draft.way == "learner":  # it may have been changed in the sandbox
            self._save()
        lesson = places().get(self._place) if self._place and self._is_saved else None
        self._done(f"Your exercise is saved in {quoted(lesson)}." if lesson else "")


def _reachable(game: AnyGame, goal: str, _: Progress) -> str:
    """It takes a search, and raises if the goal cannot surely be reached."""
    if challenge := course_or_empty(game.kind).challenge:
        challenge(game, "", goal)
    return goal
