"""The edition that a person has chosen as their box, which their course then teaches."""

from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, cast

from illusions.core.errors import IllusionsError
from illusions.prestige.editions.edition import Edition
from illusions.prestige.game import Prestige
from illusions.store import Note, Store
from illusions.teaching.contents import first_deal
from illusions.teaching.homework import page_last_set

from ..base.page import open_page
from ..base.panel import store_for
from .own_editions import finished


class OwnBox:
    """It keeps a copy, so that the lessons go on while the edition is half edited."""

    def __init__(self, store: Store) -> None:
        self._note = Note("my box", store)

    def _kept(self) -> dict[str, Any]:
        with suppress(IllusionsError):
            return self._note.read() or {}
        return {}

    @property
    def entry(self) -> int | None:
        return self._kept().get("entry")

    @property
    def edition(self) -> Edition | None:
        return finished(text) if (text := self._kept().get("text")) else None

    def choose(self, entry: int, edition: Edition) -> None:
        self._note.write({"entry": entry, "text": edition.dumps()})

    def forget(self) -> None:
        self._note.write({})


def _chosen(store: Store, page: str) -> Edition | None:
    """Homework is done with the teacher's box, since their engine judges it again."""
    edition = OwnBox(store).edition
    return None if edition and page and page == page_last_set(store) else edition


def box_of(store: Store, page: str = "") -> Edition:
    return _chosen(store, page) or cast(Prestige, first_deal(Prestige.kind)).edition


def my_box() -> Edition:
    """The edition chosen on the Editions page, or else the course's, or else the house edition."""
    return box_of(store_for({}), open_page().name)


def in_own_box(store: Store, page: str) -> AbstractContextManager[object]:
    if edition := _chosen(store, page):
        from illusions.prestige.course.box import teaching  # a table needs no course

        return teaching(edition)
    return nullcontext()
