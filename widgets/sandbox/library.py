"""The Open dialog: prepared positions, saved studies, the user's games, files and links."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.study import Study
from illusions.core.words import listed, plural, quoted
from illusions.games import LISTINGS
from illusions.library import Entry
from illusions.prepared import Prepared
from illusions.records import AnyStudy, loads_study
from illusions.store import StoreError

from ..forms import text_area, upload_button, uploaded
from ..panel import Part, button
from .keeper import Keeper

_AT_FIRST = 6  # rows of each list


class Library(Part):
    def __init__(
        self,
        keeper: Keeper,
        prepared: Callable[[], Sequence[Prepared]],
        open_new: Callable[[AnyStudy], None],
        open_saved: Callable[[Entry], None],
    ) -> None:
        self._keeper, self._shelf, self._prepared = keeper, keeper.shelf, prepared
        self._open_new, self._open_saved = open_new, open_saved
        self._pasted = ""
        self._in_full = False
        self._deleted: list[Entry] = []

    def draw(self, starts: Child) -> Child:
        prepared = (
            _row(each.title, each.point, "prepared", number)
            for number, each in enumerate(self._prepared())
        )
        paste = text_area(
            "pasted",
            "",
            self._pasted,
            rows=1,
            aria_label="A link or the text of a scenario file",
            placeholder="Or paste a link or a file's text",
        )
        return (
            tag("h3.label", "Something new"),
            tag("div.row", starts),
            tag("h3.label", "A file or a link"),
            tag(
                "div.row.paste",
                upload_button("Upload a file", "upload"),
                paste,
                button("Open", "paste"),
            ),
            self._stored(),
            tag("h3.label", "Prepared positions"),
            tag("ul.entries", prepared),
        )

    def _stored(self) -> Child:
        try:
            saved, games = self._shelf.entries(), self._shelf.store.played()
        except StoreError as error:
            return tag("p.notice", str(error))
        most = None if self._in_full else _AT_FIRST
        rows = [
            _row(each.title, _size(each), "saved", each.id, deletable=True) for each in saved[:most]
        ]
        played = [_game_row(*game) for game in games[:most]]
        undo = bool(self._deleted) and tag(
            "p",
            f"Deleted {quoted(self._deleted[-1].title)}. ",
            button("Undo", "restore", kind="link"),
        )
        more = len(saved) + len(games) > len(rows) + len(played)
        return (
            (tag("h3.label", "Saved here"), undo, tag("ul.entries", rows))
            if rows or undo
            else None,
            (tag("h3.label", "Games you played"), tag("ul.entries", played)) if played else None,
            tag("p", button("Show the older ones too", "older", kind="link")) if more else None,
        )

    def _entry(self, number: str) -> Entry:
        if entry := self._shelf.entry(int(number)):
            return entry
        raise IllusionsError("That has been deleted in another tab.")

    def _on_older(self, _: str) -> None:
        self._in_full = True

    def _on_prepared(self, number: str) -> None:
        self._open_new(self._prepared()[int(number)].study())

    def _on_saved(self, number: str) -> None:
        self._open_saved(self._entry(number))

    def _on_played(self, number: str) -> None:
        if (saved := self._shelf.store.game(int(number))) is None:
            return
        game = saved.game
        if not (game.open_during_play or game.over):
            latest = self._shelf.store.latest_game(game.kind)
            if latest and latest.id == saved.id:
                raise IllusionsError("That game has secrets until it is over. Finish it first.")
        self._open_new(Study(game))

    def _on_forget(self, number: str) -> None:
        self._deleted.append(self._entry(number))
        self._shelf.remove(int(number))

    def _on_restore(self, _: str) -> None:
        if self._deleted:
            entry = self._shelf.add(self._deleted[-1].title, self._deleted[-1].record)
            gone = self._deleted.pop()
            if self._keeper.entry and self._keeper.entry.id == gone.id:
                self._keeper.entry = entry

    def _submit_upload(self, form: Mapping[str, str]) -> None:
        self._open_new(loads_study(*uploaded(form)))

    def _set_pasted(self, _: str, text: str) -> None:
        self._pasted = text

    def _on_paste(self, _: str) -> None:
        self._open_new(loads_study(self._pasted, "The pasted text"))
        self._pasted = ""


def _row(title: str, note: str, action: str, number: int, deletable: bool = False) -> Markup:
    entry = button((tag("b", title), tag("span.hint", note)), action, number, "entry")
    delete = deletable and button(
        "Delete", "forget", number, "quiet", aria_label=f"Delete {title}", data_once=""
    )
    return tag("li", entry, delete, data_key=number)


def _game_row(number: int, record: str, saved_at: str) -> Markup:
    try:
        keys = tomllib.loads(record)  # replaying every game would make the list slow
        title = listed(keys["players"])
        moves = f"{LISTINGS[keys['game']].name}, {plural(len(keys['moves']), 'move')}"
    except (ValueError, KeyError):
        title, moves = f"Game {number}", "damaged"
    return _row(title, f"{moves}, {_local(saved_at)}", "played", number)


def _size(entry: Entry) -> str:
    lines = 1 + len(re.findall(r"^(?:\[\[branches\]\]$| +\{ from = )", entry.record, re.M))
    return f"{plural(lines, 'line')}, {_local(entry.saved_at)}"


def _local(utc: str) -> str:
    time = datetime.fromisoformat(utc).replace(tzinfo=UTC).astimezone()
    return f"{time.day} {time:%b %Y, %H:%M}"
