"""Loads what installed packages offer under an entry point, each at first use."""

import sys
from collections.abc import Callable
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Generic, TypeVar

from .errors import IllusionsError

T = TypeVar("T")

_OURS = ("illusions.", "widgets.")


class Plugins(Generic[T]):
    """One that fails is left out. `problems` says why, and so does the terminal."""

    def __init__(self, group: str, check: Callable[[str, Any], T]) -> None:
        """`check` takes a name and what was loaded under it, and returns that or raises."""
        self._group, self._check = group, check
        self._loaded: dict[str, T] = {}
        self.problems: dict[str, str] = {}

    @cached_property
    def entries(self) -> dict[str, EntryPoint]:
        found: dict[str, EntryPoint] = {}
        offered = entry_points(group=self._group)
        for entry in sorted(offered, key=lambda e: (not e.value.startswith(_OURS), e.name)):
            if found.setdefault(entry.name, entry) is not entry:
                self.report(entry.value, f'The name "{entry.name}" is taken.')
        return found

    def get(self, name: str) -> T | None:
        if name in self.entries and name not in self._loaded and name not in self.problems:
            try:
                self._loaded[name] = self._check(name, self.entries[name].load())
            except (Exception, SystemExit) as error:
                self.report(name, error)
        return self._loaded.get(name)

    def report(self, name: str, cause: object) -> None:
        if isinstance(cause, BaseException) and not isinstance(cause, IllusionsError):
            cause = f"{type(cause).__name__}: {cause}"
        if name not in self.problems:
            self.problems[name] = f"The plug-in {name} does not work. {cause}"
            print(self.problems[name], file=sys.__stderr__)  # a kernel's own would go to the page
