"""A course going out as a file or a link, and one coming in."""

from collections.abc import Callable, Mapping
from pathlib import Path

from illusions.core.errors import IllusionsError
from illusions.core.files import naming, parse, write_file
from illusions.core.markup import Child, tag
from illusions.core.words import plural, quoted
from illusions.teaching.contents import contents
from illusions.teaching.folders import made_folder
from illusions.teaching.made import MadeCourse, new_id
from illusions.teaching.places import made_courses

from ..base import Part, alert, button, dialog, on_press, on_submit, page_link
from ..base.forms import download_link, link_field, upload_button, uploaded


def sharing(course: MadeCourse) -> Child:
    return (
        tag("p", "Both hold your words and positions, with the answers, and no code."),
        tag("h3.label", "A file"),
        tag("div.row", download_link("Download", course.file_name, course.dumps(), "main")),
        tag("h3.label", "A link"),
        link_field(course.link()),
        tag("p.hint", "If the link does not open for someone, they can paste it under Open."),
    )


class Arrivals(Part):
    """Nothing is saved until the course has been looked at and accepted."""

    def __init__(self, added: Callable[[Path], None]) -> None:
        self._added = added
        self.close()

    def close(self) -> None:
        self._is_open, self._trouble = False, ""
        self._course: MadeCourse | None = None

    def draw(self) -> Child:
        if self._course:
            return dialog(self._course.name, self._offer(self._course))
        if not self._is_open:
            return None
        field = tag(
            "input",
            name="text",
            aria_label="A link",
            placeholder="Paste a link",
            autocomplete="off",
        )
        paste = tag(
            "form.row.paste", field, tag("button.button", "Open", type="submit"), data_do="arrive"
        )
        upload = tag("div.row", upload_button("Choose a file", "upload_course"))
        return dialog("Open a course", alert(self._trouble), upload, paste)

    def _same(self, course: MadeCourse) -> tuple[Path, MadeCourse] | None:
        """An earlier copy of it."""
        pages = {lesson.id for lesson in course.lessons}
        for path, each in contents().made.items():
            if each.id == course.id or pages & {lesson.id for lesson in each.lessons}:
                return path, each
        return None

    def _offer(self, course: MadeCourse) -> Child:
        lessons = (
            tag(
                "li",
                tag("b", each.name),
                tag("span.hint", plural(sum(s.is_asked for s in each.steps), "exercise")),
            )
            for each in course.lessons
        )
        note, actions = (
            "It holds only words and positions. Nothing in it is run.",
            [button("Add it to my lessons", "accept", look="main")],
        )
        if (same := self._same(course)) and same[1] == course:
            note, actions = (
                "You have this course already.",
                [page_link("To the lessons", "home.ipynb", "button.main")],
            )
        elif same:
            note = f"You have another version of it, called {quoted(same[1].name)}."
            actions = [
                *(
                    [button("Replace mine", "replace", look="main")]
                    if same[0] in made_courses()
                    else []
                ),
                button("Keep both", "accept"),
            ]
        return tag("ol.arriving", lessons), tag("p", note), tag("div.row", actions)

    def _read(self, read: Callable[[], MadeCourse]) -> None:
        try:
            self._course = read()
        except IllusionsError as error:
            self._is_open, self._trouble = True, str(error)

    @on_press("open_course")
    def _on_open_course(self) -> None:
        self._is_open = True

    @on_submit("arrive")
    def _on_arrive(self, form: Mapping[str, str]) -> None:
        self._read(lambda: MadeCourse.from_link(form["text"]))

    @on_submit("upload_course")
    def _on_upload_course(self, form: Mapping[str, str]) -> None:
        content, name = uploaded(form)

        def read() -> MadeCourse:
            with naming(name):
                return MadeCourse.read(parse(content))

        self._read(read)

    @on_press("accept")
    def _on_accept(self) -> None:
        if course := self._course:
            if self._same(course):
                course.id = new_id()
                for lesson in course.lessons:
                    lesson.id = new_id()
            self._finish(course.save_in(made_folder()))

    @on_press("replace")
    def _on_replace(self) -> None:
        if (course := self._course) and (same := self._same(course)):
            write_file(same[0], course.dumps())
            self._finish(same[0])

    def _finish(self, path: Path) -> None:
        self.close()
        self._added(path)
