"""`illusions check`: runs a course's lessons and solves its exercises, as a class would."""

import json
import os
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError

from ..any_game import own_exercise
from ..core.errors import IllusionsError, cause_of
from ..core.pages import PAGE_VARIABLE
from ..core.words import plural, quoted
from ..pages import notebook
from ..teaching.contents import Page, contents
from ..teaching.folders import choose_course, picture
from ..teaching.made import MadeCourse
from ..teaching.steps import drill_of, exercise_file
from .kernels import Client, ForPages, transport

LONGEST_CELL = 120  # seconds

_LINK = re.compile(r"(!?)\[[^\]]*\]\(<?([^)#:]+?)>?(?:#[^)]*| \"[^)]*)?\)")


def check_course(folder: Path) -> int:
    """Prints each problem, and returns the exit status."""
    choose_course(folder)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as spare:
        # Lessons may save as they open, and the user's own start-up files are not the course's.
        os.environ.update(ILLUSIONS_HOME=spare, IPYTHONDIR=spare)
        os.environ.pop("ILLUSIONS_ROOM", None)
        found, count = contents(), 0
        for problem in _problems(Path(spare)):
            print(problem, flush=True)
            count += 1
    if not (count or found.pages or found.exercises):
        raise IllusionsError(f"{folder} has no lessons or exercises. `illusions new` starts some.")
    checked = (
        f"{plural(len(found.pages), 'lesson')} and {plural(len(found.exercises), 'exercise file')}"
    )
    print(f"Checked {checked}: {plural(count, 'problem') if count else 'no problems'}.")
    return 1 if count else 0


def _problems(spare: Path) -> Iterator[str]:
    found = contents()
    yield from found.problems
    for path in found.exercises:
        try:
            exercise_file(path)
        except IllusionsError as error:
            yield str(error)
    for path, course in found.made.items():
        yield from (f"{path.name}, {problem}" for problem in _in_made(course))
    for page in found.pages.values():
        if page.path:
            problems = sorted([*_in_prose(page), *_in_code(page, spare)])
            yield from (f"{page.path.name}, cell {cell}: {cause}" for cell, cause in problems)


def _in_made(course: MadeCourse) -> Iterator[str]:
    for lesson in course.lessons:
        for number, step in enumerate(lesson.steps, 1):
            place = f"lesson {quoted(lesson.name)}, step {number}"
            try:
                if step.is_unfinished:
                    yield f"{place}: has no answer yet, so learners do not see it."
                elif step.kind:
                    drill_of(step.kind, step.level)
                elif step.exercise:
                    own_exercise(step.exercise)
            except IllusionsError as error:
                yield f"{place}: {error}"


def _cells(page: Page) -> list[dict[str, Any]]:
    return list((notebook(page.name) or {})["cells"])


def _in_prose(page: Page) -> Iterator[tuple[int, str]]:
    for number, cell in enumerate(_cells(page), 1):
        shown = cell["cell_type"] == "markdown" and "lab-only" not in cell["metadata"]["tags"]
        for is_picture, target in _LINK.findall(cell["source"] if shown else ""):
            name = unquote(target)
            if is_picture and not picture(name):
                yield number, f"{quoted(name)} is not a picture in the course's folder."
            elif name.endswith(".ipynb") and not _is_a_page(name.removesuffix(".ipynb")):
                yield number, f"it links to {quoted(name)}, which is not a page."


def _is_a_page(name: str) -> bool:
    try:
        return notebook(name.removeprefix("./")) is not None
    except IllusionsError:
        return True  # but a damaged one, which is reported under its own name


def _in_code(page: Page, spare: Path) -> Iterator[tuple[int, str]]:
    """In a kernel like the app's. Every cell is run, so that one fault does not hide the next."""
    assert page.path
    content = nbformat.reads(json.dumps(notebook(page.name)), 4)  # type: ignore[no-untyped-call]
    kernel = AsyncKernelManager(
        kernel_spec_manager=ForPages(), connection_file=str(spare / "kernel.json"), **transport()
    )
    kernel.client_factory = Client
    begun: list[int] = []
    client = NotebookClient(content, kernel, timeout=LONGEST_CELL, allow_errors=True)
    client.on_cell_start = lambda cell_index, **_: begun.append(cell_index + 1)
    try:
        environment = os.environ | {PAGE_VARIABLE: page.name}
        client.execute(cwd=str(page.path.parent), env=environment, cleanup_kc=True)
    except CellTimeoutError:
        yield begun[-1], f"was still running after {LONGEST_CELL} seconds."
    except DeadKernelError:
        yield begun[-1], "ended Python itself."
    failed = False
    for number, cell in enumerate(content.cells, 1):
        for error in (each for each in cell.get("outputs", ()) if each.output_type == "error"):
            if not (failed and error.ename == "NameError"):  # which only follows from the first
                yield number, cause_of(error.ename, error.evalue)
            failed = True
