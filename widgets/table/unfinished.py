"""The games that were left half played, and the way back to them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from markupsafe import Markup

from illusions.core.markup import tag
from illusions.core.words import listed, plural
from illusions.store import SavedGame, Store, StoreError

from ..base import Part, button, on_press
from ..base.forms import local_time

PLAY = "play"  # the store's shelf
# Where a game goes once it is over or given up, so that it is not replayed for every list.
_PUT_AWAY = "put away"
_AT_A_TIME = 4
_DAMAGED = "Damaged"


class Unfinished(Part):
    def __init__(self, store: Store, game: str, resume: Callable[[SavedGame], None]) -> None:
        self._store, self._game, self._resume = store, game, resume
        self._on_the_table: int | None = None
        self._most = _AT_A_TIME
        self._rows: list[Markup] = []
        self._given_up: list[int] = []

    def look(self, on_the_table: SavedGame | None) -> None:
        """Make the list afresh, without the game that is on the table."""
        self._on_the_table = on_the_table.id if on_the_table else None
        self._most, self._given_up = _AT_A_TIME, []
        with suppress(StoreError):  # the table has said so
            self._list()

    def draw(self) -> Markup | None:
        if not (self._rows or self._given_up):
            return None
        undo = tag("p", "You gave a game up. ", button("Undo", "keep_game", look="link"))
        more = tag("p", button("Show older ones", "older", look="link"))
        return tag(
            "section.unfinished.paper",
            tag("h2", "Unfinished games"),
            undo if self._given_up else None,
            tag("ul.entries", self._rows[: self._most]) if self._rows else None,
            more if self._rows[self._most :] else None,
        )

    def _list(self) -> None:
        self._rows = list(islice(self._all_rows(), self._most + 1))

    def _all_rows(self) -> Iterator[Markup]:
        for number in self._store.games_on(self._game, PLAY):
            if number == self._on_the_table:
                continue
            try:
                saved = self._store.game(number)
            except StoreError:
                yield _row(number, f"Game {number}", _DAMAGED)
                continue
            if saved and saved.game.over:
                with suppress(StoreError):
                    self._store.move_game(number, _PUT_AWAY)
            elif saved:
                note = f"{plural(saved.game.move_count, 'move')} made, {local_time(saved.saved_at)}"
                yield _row(number, listed(saved.game.players), note)

    @on_press("resume")
    def _on_resume(self, number: str) -> None:
        if (saved := self._store.game(int(number))) and saved.game.kind == self._game:
            self._store.move_game(saved.id, PLAY)  # in case another tab gave it up
            self._resume(saved)

    @on_press("older")
    def _on_older(self, _: str) -> None:
        self._most += 2 * _AT_A_TIME
        self._list()

    @on_press("give_up")
    def _on_give_up(self, number: str) -> None:
        self._store.move_game(int(number), _PUT_AWAY)
        self._given_up.append(int(number))
        self._list()

    @on_press("keep_game")
    def _on_keep_game(self, _: str) -> None:
        if self._given_up:
            self._store.move_game(self._given_up.pop(), PLAY)
            self._list()


def _row(number: int, title: str, note: str) -> Markup:
    said = f"Give up {title}, {note}"
    give_up = button("Give up", "give_up", number, "quiet", aria_label=said, data_once="")
    resume = button("Resume", "resume", number, aria_label=f"Resume {title}, {note}")
    about = tag("div", tag("b", title), tag("span.hint", note))
    return tag("li", about, None if note == _DAMAGED else resume, give_up, data_key=number)
