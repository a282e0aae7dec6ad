"""The twenty-minute path stays short. `python -m tests.notebooks.test_words` prints the counts."""

import ast
import re

import nbformat
import pytest

from illusions.prestige.course.syllabus import LESSONS
from tests.helpers import ROOT
from widgets import Example, Exercises

MOST_AT_FIRST = 40
MOST_IN_ALL = 1764  # what the path had before it taught ties and showed all six illusions


def count(text):
    return sum(any(map(str.isalnum, word)) for word in re.sub(r"\]\(.*?\)", "", text).split())


def passages(lesson):
    """In the app's order: the prose, each step of an example, and each exercise's question."""
    names = {}
    for cell in nbformat.read(ROOT / f"notebooks/{lesson.id}.ipynb", 4).cells:
        if "lab-only" in cell.metadata.get("tags", ()):
            continue
        if cell.cell_type == "markdown":
            yield "prose", cell.source
            continue
        *body, last = ast.parse(cell.source).body
        exec(ast.unparse(body), names)
        shown = (eval if isinstance(last, ast.Expr) else exec)(ast.unparse(last), names)
        if isinstance(shown, Example):
            yield from (("step", frame.text) for frame in shown._frames)
        elif isinstance(shown, Exercises):
            yield from (("question", d.generate(lesson.number).question) for d in lesson.drills)


def at_first(lesson):
    """All that is read before the first press: the title, the prose and the first step."""
    kinds, texts = zip(*passages(lesson), strict=True)
    return sum(map(count, texts[: kinds.index("step") + 1]))


def in_all(lesson):
    return sum(count(text) for _, text in passages(lesson))


@pytest.mark.parametrize("lesson", LESSONS[:6], ids=lambda lesson: lesson.id)
def test_a_lesson_soon_gives_something_to_do(lesson):
    assert at_first(lesson) <= MOST_AT_FIRST


def test_the_path_does_not_grow():
    assert sum(map(in_all, LESSONS[:6])) <= MOST_IN_ALL


if __name__ == "__main__":
    for each in LESSONS[:6]:
        print(f"{each.id}: {at_first(each)} words before the first press, {in_all(each)} in all")
    print("Lessons 1-6:", sum(map(in_all, LESSONS[:6])))
