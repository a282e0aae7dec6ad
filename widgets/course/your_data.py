"""Your data: download a backup, restore one, and repair a damaged store."""

from collections.abc import Callable, Mapping
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.pages import IN_BROWSER
from illusions.store import Store, data_folder
from illusions.store.backups import backup, may_back_up, may_restore, repair, restore

from ..base import Part, alert, button, dialog, on_press, on_submit
from ..base.forms import download_link, upload_button, uploaded

LARGEST_BACKUP = 32 * 1024 * 1024  # that goes through the browser; the commands take any
_IN_A_BACKUP = "One file with the progress, games and other work of everyone on this computer."
_ON_RESTORING = "A backup replaces everyone's data. A copy is kept, so you can change your mind."
_IN_THIS_BROWSER = (
    "Everything is saved as you go, in this browser only. A browser may clear it, as Safari can "
    "after a week without a visit, so keep a backup. It opens in the installed app too."
)


class YourData(Part):
    def __init__(self, store: Store, replaced: Callable[[], object]) -> None:
        """`replaced` is called when the store is no longer the one that the page has read."""
        self._store, self._replaced = store, replaced
        self._open = False
        self._download: Child = None
        self._damage = self._trouble = self._news = ""
        self._kept: Path | None = None  # the copy of what was last replaced
        self._can_undo = False

    def link(self) -> Markup | None:
        label = "Back up or restore your data"
        return button(label, "your_data", look="link") if may_back_up(self._store) else None

    def warning(self, damage: str) -> Markup | None:
        """With the way to the repair, for someone who may make one."""
        mend = button("Repair or restore", "your_data") if may_back_up(self._store) else None
        return tag("div.notice.damage", tag("p", damage), mend, role="alert") if damage else None

    def draw(self) -> Child:
        if not self._open:
            return None
        undo = self._can_undo and button("Undo", "undo_restore", look="link", data_once=True)
        where = tag("p.hint", "What it replaced is in ", tag("code", str(self._kept)))
        kept = where if self._kept and not IN_BROWSER else None
        folder = "Everything is saved as you go, in ", tag("code", str(data_folder()))
        news = self._news and tag("div.news", tag("p", self._news, " ", undo), kept, role="status")
        content = tag(
            "div.your-data",
            alert(self._trouble),
            news or None,
            self._repairing() if self._damage else None,
            _section("Back up", _IN_A_BACKUP, self._download),
            self._restoring(),
            tag("p.hint", _IN_THIS_BROWSER if IN_BROWSER else folder),
        )
        return dialog("Your data", content)

    def _repairing(self) -> Markup:
        text = f"{self._damage} A repair keeps all that can be read, and a copy of the file."
        mend = button("Repair", "repair", look="main", data_once=True)
        return _section("Repair", text, mend if may_restore(self._store) else None)

    def _restoring(self) -> Markup:
        if not may_restore(self._store):
            return _section("Restore", "Stop the workshop first, to restore a backup.", None)
        choose = upload_button("Restore a backup", "restore_backup", LARGEST_BACKUP + 1)
        return _section("Restore", _ON_RESTORING, choose)

    def _look(self) -> None:
        """The backup is made now, so that downloading it takes one press."""
        self._damage = Store(self._store.path).damage(search=True, advise=False)
        try:
            with TemporaryDirectory() as folder:
                backup(self._store, file := Path(folder, f"illusions-{date.today()}.sqlite3"))
                if file.stat().st_size > LARGEST_BACKUP:
                    raise IllusionsError(_too_large("Your data", "backup"))
                content = file.read_bytes()
            look = "" if self._damage else "main"  # Repair comes first
            self._download = download_link("Download a backup", file.name, content, look)
        except (IllusionsError, OSError) as error:
            self._download = alert(str(error))

    def _replace(self, done: str, act: Callable[[], Path | None], can_undo: bool = False) -> None:
        self._trouble = self._news = ""
        try:
            kept = act()
        except (IllusionsError, OSError) as error:
            self._trouble = str(error)
            return
        self._news, self._kept, self._can_undo = done, kept, can_undo and kept is not None
        self._replaced()
        self._look()

    @on_press("your_data")
    def _on_your_data(self) -> None:
        if may_back_up(self._store):
            self._open, self._trouble = True, ""
            self._look()

    @on_press("close")
    def _on_close(self) -> None:
        self._open, self._download = False, None

    @on_submit("restore_backup")
    def _on_restore_backup(self, form: Mapping[str, str]) -> None:
        content, name = uploaded(form)

        def restore_it() -> Path | None:
            if len(content) > LARGEST_BACKUP:
                raise IllusionsError(_too_large(name, "restore"))
            with TemporaryDirectory() as folder:
                (file := Path(folder, "uploaded")).write_bytes(content)
                return restore(self._store, file, name)

        self._replace(f"Restored {name}.", restore_it, can_undo=not self._damage)

    @on_press("undo_restore")
    def _on_undo_restore(self) -> None:
        if self._can_undo and (kept := self._kept):
            self._replace("The restore has been undone.", lambda: restore(self._store, kept))

    @on_press("repair")
    def _on_repair(self) -> None:
        self._replace("Repaired.", lambda: repair(self._store))


def _section(heading: str, text: str, action: Child) -> Markup:
    return tag("section", tag("div", tag("h3", heading), tag("p", text)), action)


def _too_large(what: str, command: str) -> str:
    advice = f"Use this command instead: illusions {command} FILE"
    return f"{what} is over 32 MB. " + ("That is too much for the site." if IN_BROWSER else advice)
