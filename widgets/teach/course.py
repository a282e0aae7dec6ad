"""Collects exercises and words into lessons, and lessons into a course."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.pages import IN_BROWSER, link_to_page
from illusions.core.words import plural
from illusions.games import GAMES, installed
from illusions.records import AnyStudy
from illusions.store import Store
from illusions.teaching.contents import contents
from illusions.teaching.draft import Draft
from illusions.teaching.made import MadeCourse, MadeLesson, Step, editing, new_id
from illusions.teaching.places import Place, made_courses, new_lesson

from ..base import Part, Parts, Screen, alert, button, dialog, on_edit, on_press, page_link
from ..base.forms import distinct_names, labelled, menu, text_area, text_field
from ..sandbox.view import SandboxView
from .lists import arrange, arranging
from .maker import ExerciseMaker
from .sources import drill_names
from .travel import Arrivals, sharing


class CourseEditor(Part):
    def __init__(self, store: Store, cover: Callable[[Screen | None], None]) -> None:
        self._store, self._cover = store, cover
        self._path: Path | None = None
        self._arrivals = Arrivals(self._show)
        self._dialog: tuple[str, int] | None = None  # its name, and the lesson that it is about
        self._added = 0  # the step whose text is about to be typed
        self._removed = ""  # what is said of it
        self._undo: Callable[[], None] | None = None  # puts back what was last removed

    def _show(self, path: Path) -> None:
        self._path, self._dialog, self._undo = path, None, None

    def _parts(self) -> Parts:
        return (self._arrivals,)

    @contextmanager
    def _editing(self) -> Iterator[MadeCourse]:
        if self._path is None:
            raise IllusionsError("Start a course first.")
        with editing(self._path) as course:
            yield course

    # Drawing

    def draw(self) -> Child:
        courses = made_courses()
        self._path = self._path if self._path in courses else next(iter(courses), None)
        problems = map(alert, contents().problems)
        undo = self._undo and tag(
            "p.row.removed.paper", self._removed, button("Undo", "put_back"), data_reveal="nearest"
        )
        if self._path is None:
            return problems, undo, self._welcome(), self._arrivals.draw()
        course = courses[self._path]
        lessons = (self._lesson(course, n, each) for n, each in enumerate(course.lessons))
        more = (
            button("Add a lesson", "add_lesson"),
            button("Remove this course", "remove_course", look="quiet"),
        )
        body = self._head(courses, course), lessons, tag("div.row.ends", more)
        return problems, body, undo, self._arrivals.draw() or self._opened(course)

    def _welcome(self) -> Child:
        steps = (
            "Set up a position in the sandbox, and press Make an exercise.",
            "Put your exercises in order here, with your own words between them.",
            "Your lessons appear on your home page. You can send them out as homework.",
        )
        start = (
            button("Start a course", "new_course", look="main"),
            button("Open one that was sent to me", "open_course"),
        )
        return tag(
            "div.paper.sheet-of.welcome",
            tag("p.gist", "Make lessons by clicks, with no code"),
            tag("ol", (tag("li", each) for each in steps)),
            tag("div.row", start),
        )

    def _head(self, courses: Mapping[Path, MadeCourse], course: MadeCourse) -> Child:
        paths = sorted(courses)
        names = distinct_names(courses[path].name for path in paths)
        others = {str(path): name for path, name in zip(paths, names, strict=True)}
        return tag(
            "div.toolbar.course-head",
            text_field(
                "course_title",
                course.id,
                course.title,
                aria_label="Title of the course",
                placeholder=course.name,
            ),
            menu("course", "", others, self._path, aria_label="Course") if paths[1:] else None,
            tag(
                "div.tools",
                button("New course", "new_course", look="quiet"),
                button("Open", "open_course", look="quiet"),
                button("Share", "share_course", look="quiet"),
            ),
        )

    def _lesson(self, course: MadeCourse, place: int, lesson: MadeLesson) -> Child:
        title = text_field(
            "lesson_title",
            lesson.id,
            lesson.title,
            aria_label="Title of the lesson",
            placeholder="Title",
        )
        moves = arranging("move_lesson", lesson.id, lesson.name, place, len(course.lessons))
        steps = (self._step(lesson, n, each) for n, each in enumerate(lesson.steps))
        shown = lesson.page in contents().pages
        adding = (
            button("Add an exercise", "add_exercise", lesson.id),
            button("Add text", "add_text", lesson.id),
            shown and page_link("See it as a learner", link_to_page(lesson.page), "button.quiet"),
        )
        head = tag("div.row.lesson-head", tag("span.seal", place + 1), title, moves)
        return tag(
            "section.paper.sheet-of",
            head,
            tag("ol", steps),
            tag("div.row", adding),
            data_key=lesson.id,
        )

    def _step(self, lesson: MadeLesson, place: int, step: Step) -> Child:
        key, name = f"{lesson.id} {step.id}", f"step {place + 1}"
        if step.kind:
            title = drill_names().get(f"{step.kind} {step.level}", step.kind)
            shown: Child = tag(
                "div.what", tag("b", title), tag("span.hint", "Ours, with new cards each time")
            )
        elif step.exercise:
            about = (
                tag("b", step.question or "A damaged exercise"),
                tag("span.hint", _about(step), " · ", tag("u", "Edit")),
            )
            shown = button(about, "edit_step", key, "entry")
        else:
            shown = text_area(
                "text",
                key,
                step.text,
                rows=2,
                aria_label="Text",
                placeholder="What the learner reads here, as plain text",
                data_takes_focus=step.id == self._added,
            )
        moves = arranging("move_step", key, name, place, len(lesson.steps))
        return tag("li", shown, moves, data_key=step.id)

    def _opened(self, course: MadeCourse) -> Child:
        match self._dialog:
            case ("share", _):
                return dialog("Share this course", sharing(course))
            case ("exercise", lesson):
                games = (
                    button(each.name, "from_sandbox", f"{lesson} {each.id}") for each in installed()
                )
                kinds = menu("ready_made", lesson, {"": "Choose one"} | drill_names(), "")
                return dialog(
                    "Add an exercise",
                    tag("h3.label", "Make your own"),
                    tag(
                        "p",
                        "Find or set up a position in the sandbox, then press Make an exercise.",
                    ),
                    tag("div.row", games),
                    tag("h3.label", "Or use one of ours"),
                    labelled("It has new cards each time", kinds),
                )
        return None

    # Presses

    @on_press("close")
    def _on_close(self) -> None:
        self._dialog = None
        self._arrivals.close()

    @on_press("new_course")
    def _on_new_course(self) -> None:
        self._show(new_lesson(None).path)

    @on_press("share_course")
    def _on_share_course(self) -> None:
        self._dialog = "share", 0

    @on_edit("course")
    def _on_course(self, chosen: str) -> None:
        for path in (each for each in made_courses() if str(each) == chosen):
            self._show(path)

    @on_edit("course_title")
    def _on_course_title(self, _: int, title: str) -> None:
        with self._editing() as course:
            course.title = title

    @on_press("remove_course")
    def _on_remove_course(self) -> None:
        if path := self._path:
            # It is only hidden, so that even after a reload nothing is lost.
            hidden = path.with_name(f".{path.name}.{new_id()}.removed")
            _rename(path, hidden)
            self._undo = lambda: self._show(_rename(hidden, path))
            self._removed = "Removed." + (
                "" if IN_BROWSER else f" It is kept as the hidden file {hidden}."
            )

    @on_press("put_back")
    def _on_put_back(self) -> None:
        undo, self._undo = self._undo, None
        if undo:
            undo()

    @on_press("add_lesson")
    def _on_add_lesson(self) -> None:
        new_lesson(self._path)

    @on_edit("lesson_title")
    def _on_lesson_title(self, lesson: int, title: str) -> None:
        with self._editing() as course:
            course.lesson(lesson).title = title

    @on_press("move_lesson")
    def _on_move_lesson(self, number: int, way: int) -> None:
        with self._editing() as course:
            lesson = course.lesson(number)
            arrange(course.lessons, place := course.lessons.index(lesson), way)

        def put_back() -> None:
            with self._editing() as course:
                course.lessons.insert(place, lesson)

        if not way:
            self._undo, self._removed = put_back, "Removed."

    @on_press("move_step")
    def _on_move_step(self, lesson: int, number: int, way: int) -> None:
        with self._editing() as course:
            steps, step = course.lesson(lesson).steps, course.lesson(lesson).step(number)
            arrange(steps, place := steps.index(step), way)

        def put_back() -> None:
            with self._editing() as course:
                course.lesson(lesson).steps.insert(place, step)

        if not way:
            self._undo, self._removed = put_back, "Removed."

    @on_press("add_text")
    def _on_add_text(self, lesson: int) -> None:
        with self._editing() as course:
            course.lesson(lesson).steps.append(step := Step())
        self._added = step.id

    @on_edit("text")
    def _on_text(self, lesson: int, step: int, text: str) -> None:
        with self._editing() as course:
            course.lesson(lesson).step(step).text = text

    @on_press("add_exercise")
    def _on_add_exercise(self, lesson: int) -> None:
        self._dialog = "exercise", lesson

    @on_edit("ready_made")
    def _on_ready_made(self, lesson: int, chosen: str) -> None:
        if chosen in drill_names():
            kind, level = chosen.split()
            with self._editing() as course:
                course.lesson(lesson).steps.append(Step(kind=kind, level=int(level)))
            self._dialog = None

    @on_press("from_sandbox")
    def _on_from_sandbox(self, lesson: int, game: str) -> None:
        self._dialog = None
        self._to_sandbox(SandboxView.as_left(self._store, game), lesson)

    def _to_sandbox(self, sandbox: SandboxView, lesson: int) -> None:
        sandbox.place = Place(self._path, lesson) if self._path else None
        sandbox.after_making = lambda: self._cover(None)
        self._cover(sandbox)

    @on_press("edit_step")
    def _on_edit_step(self, lesson: int, step: int) -> None:
        def rework(study: AnyStudy, place: Place | None, step: int) -> None:
            sandbox = SandboxView(self._store, study)
            sandbox.rework(study, place, step)
            self._to_sandbox(sandbox, lesson)

        if path := self._path:
            draft = Draft.loads(MadeCourse.load(path).lesson(lesson).step(step).exercise)
            place = Place(path, lesson)
            self._cover(ExerciseMaker(draft, lambda _: self._cover(None), rework, place, step))


def _about(step: Step) -> str:
    keys = step.keys
    game = GAMES[keys["game"]].name if keys.get("game") in list(GAMES) else "Unknown game"
    if step.is_unfinished:
        return f"{game} · It has no answer yet, so learners do not see it"
    if keys.get("learner"):
        return f"{game} · Guided lesson"
    right = keys.get("right")
    count = len(right) if isinstance(right, list) else 1
    return f"{game} · " + (
        f"Goal: {keys['goal']}" if keys.get("goal") else plural(count, "right move")
    )


def _rename(old: Path, new: Path) -> Path:
    try:
        return old.replace(new)
    except OSError as error:
        raise IllusionsError(f"{old.name}: cannot be moved: {error.strerror}.") from error
