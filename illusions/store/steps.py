"""Which exercises a teacher's notebook has. Only running it tells, so that is noted for the home
page and the console."""

from collections.abc import Sequence
from contextlib import suppress

from .shelves import Note, reading, unpack
from .store import Store, StoreError

_NOTE = "list of exercises"


def noted_steps(store: Store, owner: int | None = None) -> dict[str, list[int]]:
    """By page, as its owner last saw it. A facilitator names the learner."""
    query = "SELECT record FROM entries WHERE owner = ? AND shelf = ? ORDER BY touched DESC LIMIT 1"
    with suppress(StoreError), reading("The list of exercises"):
        for (record,) in store.rows(query, store.owner if owner is None else owner, _NOTE):
            return {page: list(steps) for page, steps in unpack(record).items()}
    return {}


def note_steps(store: Store, page: str, steps: Sequence[int]) -> None:
    """With no steps, the page has just those that we ship it with."""
    before = noted_steps(store)
    after = {name: each for name, each in (before | {page: list(steps)}).items() if each}
    if after != before:
        with suppress(StoreError):  # the first answer will say that nothing is being saved
            Note(_NOTE, store).write(after)
