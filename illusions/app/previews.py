"""The words and pictures that a page shows until its kernel and scripts are ready.

A helper process, which has the widgets loaded already, draws them afresh for each request.
"""

import json
import os
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from ..core.pages import page_of
from ..games import course_of, game_of_page, spec_of
from ..pages import is_teachers
from ..shipped import shipped
from ..store import data_folder

_LONGEST_DRAWING = 30  # seconds, after which the helper is taken to hang

Drawings = dict[str, Any]  # see `widgets.preview.drawings`
NO_DRAWINGS: Drawings = {"cells": [], "art": ""}


def has_preview(page: str) -> bool:
    """Our homes and lessons. Other pages have little to read, and may be slow to draw. A teacher's
    code may write files, so it must not be run twice."""
    if is_teachers(page):
        return False
    spec = spec_of(game_of_page(page))
    if page == page_of(spec.id, "home"):
        return True
    with suppress(Exception):  # the home page reports a plug-in's broken course
        return any(page == lesson.id for lesson in course_of(spec.id).lessons)
    return False


def cells_to_show(notebook: dict[str, Any], drawn: list[str]) -> list[dict[str, Any]]:
    """The page from its top down to the first drawing that is lacking, so that nothing in it has
    to move when the rest comes."""
    shown: list[dict[str, Any]] = []
    for number, cell in enumerate(notebook["cells"], 1):
        if "lab-only" in cell["metadata"].get("tags", ()):
            continue
        if cell["cell_type"] == "markdown":
            shown.append({"number": number, "prose": prose(cell)})
        elif number > len(drawn):
            return [*shown, {"number": number}]
        elif drawn[number - 1]:
            shown.append({"number": number, "drawing": drawn[number - 1]})
    return shown


def prose(cell: dict[str, Any]) -> str:
    """A Markdown cell, as Voila draws it."""
    from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

    renderer = IPythonRenderer(escape=False, attachments=cell.get("attachments", {}))
    return str(MarkdownWithMath(renderer).render("".join(cell["source"])))


class Previewer:
    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1)
        self._closed = False
        self._start()

    def _start(self) -> None:
        self._helper = subprocess.Popen(
            [sys.executable, "-P", "-m", "widgets.preview"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # whatever goes wrong here, the page's kernel reports
            cwd=shipped(),
            env=os.environ | {"ILLUSIONS_HOME": str(data_folder()), "ILLUSIONS_ROOM": ""},
            encoding="utf-8",
        )

    def draw(self, notebook: dict[str, Any]) -> Future[Drawings]:
        return self._queue.submit(self._draw, notebook)

    def _draw(self, notebook: dict[str, Any]) -> Drawings:
        if self._helper.poll() is None and (answer := self._ask(notebook)):
            return answer
        # It has died, or has left because the code changed on disk.
        self._stop()
        if not self._closed:
            self._start()
        return NO_DRAWINGS

    def _ask(self, notebook: dict[str, Any]) -> Drawings | None:
        helper = self._helper
        assert helper.stdin and helper.stdout
        watchdog = threading.Timer(_LONGEST_DRAWING, helper.kill)
        watchdog.start()
        try:
            print(json.dumps(notebook), file=helper.stdin, flush=True)
            return dict(json.loads(helper.stdout.readline()))
        except (OSError, ValueError):
            return None
        finally:
            watchdog.cancel()

    def _stop(self) -> None:
        self._helper.kill()
        with suppress(OSError, ValueError), self._helper:
            pass  # which closes its pipes, and waits for it

    def close(self) -> None:
        self._closed = True
        self._helper.kill()
        self._queue.shutdown(cancel_futures=True)
        self._stop()
