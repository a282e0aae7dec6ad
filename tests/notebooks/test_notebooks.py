"""nbval runs the notebooks. These tests check their shape, and that nbval can fail."""

import ast
import os
import re
import shutil
import subprocess
import sys

import nbformat
import pytest

from illusions.games import course_of
from illusions.prestige.course.syllabus import EXAM, LESSONS
from illusions.teaching.steps import listed_steps
from tests.helpers import MORE_GAMES, ROOT

NOTEBOOKS = ROOT / "notebooks"


def source(name):
    return "\n".join(cell.source for cell in nbformat.read(NOTEBOOKS / name, 4).cells)


@pytest.mark.parametrize(
    "lesson", [each for each in LESSONS if each is not EXAM], ids=lambda lesson: lesson.id
)
def test_a_lesson_has_an_example_exercises_a_recap_and_a_way_on(lesson):
    text = source(f"{lesson.id}.ipynb")
    following = [*(each.id for each in LESSONS), "play.ipynb"][lesson.number]
    parts = [f"# {lesson.number}. {lesson.title}", r"Example[.(]", "Try it"]
    parts += [r"Exercises\(\s*\[", "## Recap", "ruling", following]
    assert re.search(".*".join(parts), text, re.S)


@pytest.mark.parametrize("game", MORE_GAMES)
def test_another_games_lessons_have_the_same_shape(game):
    lessons = course_of(game).lessons
    for lesson, following in zip(
        lessons, [*(each.id for each in lessons[1:]), f"{game}-play"], strict=True
    ):
        parts = [f"# {lesson.number}. {lesson.title}", r"Example\(", "Try it"]
        parts += [r"Exercises\(\s*\[", "## Recap", following]
        assert re.search(".*".join(parts), source(f"{lesson.id}.ipynb"), re.S), lesson.id


@pytest.mark.parametrize("game", ["prestige", *MORE_GAMES])
def test_a_lesson_lists_the_exercises_that_home_and_practice_know_it_by(game):
    for lesson in (each for each in course_of(game).lessons if each is not EXAM):
        listed = re.search(r"Exercises\(\s*(\[.*?\])", source(f"{lesson.id}.ipynb"), re.S)[1]
        steps = listed_steps(ast.literal_eval(listed), game)
        assert tuple(step.drill for step in steps) == lesson.drills, lesson.id


def test_each_notebook_holds_its_own_name_so_that_a_copy_is_told_from_it():
    for path in NOTEBOOKS.glob("*.ipynb"):
        assert nbformat.read(path, 4).metadata.illusions.page == path.stem


def test_a_notebook_stores_what_it_prints_for_nbval_and_asserts_nothing():
    """A reader may change any cell, and nbval compares only the cells that have a count."""
    for cell in (c for path in NOTEBOOKS.glob("*.ipynb") for c in nbformat.read(path, 4).cells):
        if cell.cell_type == "code":
            assert not re.search(r"^\s*assert\b", cell.source, re.M)
            compared = "print(" in cell.source and "lab-only" in cell.metadata.get("tags", ())
            assert bool(cell.execution_count) == bool(cell.outputs) == compared


def test_every_link_leads_to_a_notebook():
    names = {path.name for path in NOTEBOOKS.glob("*.ipynb")}
    assert {link for name in names for link in re.findall(r"\]\((.*?)\)", source(name))} <= names


def check_cells(notebook, name):
    for cell in notebook.cells:
        if cell.cell_type == "code":
            ast.parse(cell.source, name)


def test_every_cell_is_plain_python():
    """A mistyped `%magic` or `!command` only prints a complaint, which nbval does not notice.
    A workshop runs the cells without IPython, so a correct one would not do either."""
    for path in NOTEBOOKS.glob("*.ipynb"):
        check_cells(nbformat.read(path, 4), path.name)


@pytest.mark.parametrize("line", ["%tiem 1", "%%tiem", "!pyhton", "x = %pdw", "illusons?"])
def test_a_mistyped_magic_is_caught(line):
    notebook = nbformat.read(NOTEBOOKS / "02-tricks.ipynb", 4)
    notebook.cells.append(nbformat.v4.new_code_cell(f"{line}\nassert True"))
    with pytest.raises(SyntaxError):
        check_cells(notebook, "02-tricks.ipynb")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("notebook", "old", "new"),
    [
        ("06-scoring.ipynb", "trick_points: int = 5", "trick_points: int = 4"),
        ("03-apprentices.ipynb", 'equal_values: str = "first"', 'equal_values: str = "last"'),
    ],
)
def test_changing_a_rule_in_the_engine_fails_a_notebook(notebook, old, new, tmp_path):
    shutil.copytree(ROOT / "illusions", tmp_path / "illusions", ignore=lambda *_: ["__pycache__"])
    shutil.copy(NOTEBOOKS / notebook, tmp_path)
    rules = tmp_path / "illusions/prestige/house_rules.py"
    rules.write_text(rules.read_text("utf-8").replace(old, new), "utf-8")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", notebook],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert "1 failed" in run.stdout
    assert "Cell outputs differ" in run.stdout
