"""Where an exercise that is being made is kept: a step of a lesson, in a course's file."""

from dataclasses import dataclass
from pathlib import Path

from ..core.pages import IN_BROWSER
from .contents import contents
from .folders import made_folder
from .made import MadeCourse, MadeLesson, Step, editing


@dataclass(frozen=True)
class Place:
    path: Path
    lesson: int

    def put(self, step: int, exercise: str) -> None:
        """In place of that step, or else at the end."""
        with editing(self.path) as course:
            steps = course.lesson(self.lesson).steps
            ids = [each.id for each in steps]
            place = ids.index(step) if step in ids else len(steps)
            steps[place : place + 1] = [Step(exercise=exercise, id=step)]

    def take_out(self, step: int) -> None:
        with editing(self.path) as course:
            lesson = course.lesson(self.lesson)
            lesson.steps = [each for each in lesson.steps if each.id != step]


def made_courses() -> dict[Path, MadeCourse]:
    """Those that can be edited. The one that was changed last comes first."""
    made = contents().made
    if IN_BROWSER:
        made = {path: course for path, course in made.items() if path.parent == made_folder()}
    return {path: made[path] for path in sorted(made, key=lambda each: -each.stat().st_mtime_ns)}


def places() -> dict[Place, str]:
    """Every lesson, with its name. The likeliest to be worked on comes first."""
    courses = made_courses()
    return {
        Place(path, lesson.id): f"{course.name}: {lesson.name}" if len(courses) > 1 else lesson.name
        for path, course in courses.items()
        for lesson in reversed(course.lessons)
    }


def new_lesson(path: Path | None) -> Place:
    """At the end of this course, or of a new one."""
    path = path or MadeCourse().save_in(made_folder())
    with editing(path) as course:
        course.lessons.append(MadeLesson(f"Lesson {len(course.lessons) + 1}"))
    return Place(path, course.lessons[-1].id)
