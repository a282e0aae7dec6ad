"""Which notebook is running. Progress is kept by its name, which its cells need not give."""

import os
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from illusions.core.pages import PAGE_VARIABLE
from illusions.teaching.steps import Step


@dataclass
class OpenPage:
    name: str  # "" if it is not known
    steps: list[int] = field(default_factory=list)  # its exercises, as far as it has run
    asked: list[Step] = field(default_factory=list)  # the same in full, with those of our lessons


# Set by whatever runs one notebook after another in the same process.
NOTEBOOK_PAGE: ContextVar[OpenPage | None] = ContextVar("page", default=None)


def open_page() -> OpenPage:
    return NOTEBOOK_PAGE.get() or _of_this_kernel(_name_from_the_server())


def _name_from_the_server() -> str:
    return os.environ.get(PAGE_VARIABLE) or Path(os.environ.get("JPY_SESSION_NAME", "")).stem


@cache
def _of_this_kernel(name: str) -> OpenPage:
    return OpenPage(name)
