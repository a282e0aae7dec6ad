"""Your data: download a backup, restore one, and repair a damaged store."""

from collections.abc import Callable, Mapping
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from markupsafe import Markup

from illusions.backups import backup, may_back_up, may_restore, repair, restore
from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.store import Store, data_folder

from .forms import download_link, upload_button, uploaded
from .panel import Part, alert, button, dialog

LARGEST_BACKUP = 32 * 1024 * 1024  # that goes through the browser; the commands take any
_IN_A_BACKUP = "One file with your progress, games, studies, editions, exercises and workshops."
_ON_RESTORING = "It replaces what is here now. A copy of that is kept, so you can change your mind."


class YourData(Part):
    def __init__(self, replaced: Callable[[], object] = lambda: None) -> None:
        """`replaced` is called when the store is no longer the one that the page has read."""
        self._replaced = replaced
        self._open = False
        self._download: Child = None
        self._damage = self._trouble = self._news = ""
        self._undo: Path | None = None

    def link(self, kind: str = "link") -> Markup | None:
        return button("Your data", "your_data", kind=kind) if may_back_up() else None

    def draw(self) -> Child:
        if not self._open:
            return None
        undo = button("Undo", "undo_restore", kind="link", data_once="") if self._undo else None
        news = self._news and tag("p.news", self._news, " ", undo, role="status")
        content = tag(
            "div.your-data",
            alert(self._trouble),
            news or None,
            self._repairing() if self._damage else None,
            _section("Back up", _IN_A_BACKUP, self._download),
            self._restoring(),
            tag("p.hint", "Everything is saved as you go, in ", tag("code", str(data_folder()))),
        )
        return dialog("Your data", content)

    def _repairing(self) -> Markup:
        text = "The saved data is damaged. A repair keeps all that can be read, and the old file."
        mend = button("Repair", "repair", kind="main", data_once="") if may_restore() else None
        return _section("Repair", text, mend)

    def _restoring(self) -> Markup:
        if not may_restore():
            return _section("Restore", "Stop the workshop first, to restore a backup.", None)
        choose = upload_button("Restore a backup", "restore_backup", LARGEST_BACKUP + 1)
        return _section("Restore", _ON_RESTORING, choose)

    def _look(self) -> None:
        """The backup is made now, so that downloading it takes one press."""
        self._damage = Store().damage(search=True)
        try:
            with TemporaryDirectory() as folder:
                backup(file := Path(folder, f"illusions-{date.today()}.sqlite3"))
                if file.stat().st_size > LARGEST_BACKUP:
                    raise IllusionsError(_too_large("Your data", "backup"))
                content = file.read_bytes()
            self._download = download_link("Download a backup", file.name, content, "main")
        except (IllusionsError, OSError) as error:
            self._download = alert(str(error))

    def _replace(self, done: str, act: Callable[[], Path | None], can_undo: bool = False) -> None:
        self._trouble = self._news = ""
        try:
            kept = act()
        except (IllusionsError, OSError) as error:
            self._trouble = str(error)
            return
        self._news = done + (f" What was here before is kept as {kept}." if kept else "")
        self._undo = kept if can_undo else None
        self._replaced()
        self._look()

    def _on_your_data(self, _: str) -> None:
        if may_back_up():
            self._open, self._trouble = True, ""
            self._look()

    def _on_close(self, _: str) -> None:
        self._open, self._download = False, None

    def _submit_restore_backup(self, form: Mapping[str, str]) -> None:
        content, name = uploaded(form)

        def restore_it() -> Path | None:
            if len(content) > LARGEST_BACKUP:
                raise IllusionsError(_too_large(name, "restore"))
            with TemporaryDirectory() as folder:
                (file := Path(folder, "uploaded")).write_bytes(content)
                return restore(file, name)

        self._replace(f"Restored {name}.", restore_it, can_undo=not self._damage)

    def _on_undo_restore(self, _: str) -> None:
        if kept := self._undo:
            self._replace("The restore has been undone.", lambda: restore(kept))

    def _on_repair(self, _: str) -> None:
        self._replace("Repaired.", repair)


def _section(heading: str, text: str, action: Child) -> Markup:
    return tag("section", tag("div", tag("h3", heading), tag("p", text)), action)


def _too_large(what: str, command: str) -> str:
    return f"{what} is over 32 MB. Use this command instead: illusions {command} FILE"
