"""The study that is open in a sandbox: the changes to it, and keeping them."""

from collections.abc import Callable
from typing import NamedTuple

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child
from illusions.core.study import G, Study
from illusions.records import AnyStudy
from illusions.store import Entry, Store

from ..base import Part, Screen
from ..base.saving import save_after_painting
from ..board import Session
from .autosave import Autosave
from .drafts import Drafts


class Dialog(NamedTuple):
    title: str
    draw: Callable[[], Child]
    part: Part | None = None  # answers its controls
    closed: Callable[[], None] = lambda: None


class StudySession(Session[G]):
    def __init__(self, store: Store, study: Study[G], eyes: str | None) -> None:
        """The study is saved from its first change. `eyes` is a player, or None for open hands."""
        self.store, self.autosave = store, Autosave(store)
        self.drafts = Drafts(store, study.game.kind)
        self.news, self.changes = "", 0
        self._show(study, eyes)

    def _show(self, study: AnyStudy, eyes: str | None) -> None:
        self.drafts.put_aside()
        self.drafts = Drafts(self.store, study.game.kind)
        self.study: Study[G] = study
        self.eyes, self.people = eyes, study.game.players
        self.dialog: Dialog | None = None
        self.editor: Screen | None = None  # in place of the whole sandbox
        self.replying = False  # bots answer a move, but do not run on when one steps about
        self.changes += 1
        self.look()

    def look(self) -> None:
        """Take in where the study stands. It needs no curtain: the mover always has the device."""
        self.game = self.study.game
        self.holder = self.person_to_move

    @property
    def hidden_mover(self) -> bool:
        return self.eyes is not None and not self.game.over and self.eyes not in self.game.waiting

    @property
    def person_to_move(self) -> str | None:
        """Of several, the one who goes on along this line."""
        if self.hidden_mover or self.game.over:
            return None
        following = self.study.line.path[self.game.move_count + 1 :][:1]
        return self.eyes or (following[0].game.last_mover if following else self.game.to_move)

    def play(self, move: str, by: str) -> None:
        self.study.play(move, by=by)
        self.replying = True
        self.changed()

    def open(self, study: AnyStudy, eyes: str | None = None) -> None:
        self._show(study, eyes)
        self.autosave.entry = None
        self.keep()

    def open_beside(self, study: AnyStudy, eyes: str | None = None) -> None:
        """A study made from the one on show, which could be mistaken for it."""
        self.keep()
        self.open(study, eyes)
        self.news = "This is a new what-if. The one before it is kept under Open."

    def resume(self, entry: Entry) -> None:
        self._show(*self.autosave.open(entry))
        self.notice = self.autosave.trouble
        self.keep(changed=False)

    def put_draft_aside(self) -> None:
        if self.drafts.put_aside():
            self.news = "The position that you were setting up is kept under Open."

    def changed(self) -> None:
        self.changes += 1
        self.keep()

    def moved(self) -> None:
        self.changes += 1
        self.replying = False
        self.look()
        save_after_painting(self._keep_place)

    def _keep_place(self) -> bool:
        said = self.notice
        self.keep(changed=False)
        return self.notice != said

    def keep(self, changed: bool = True) -> None:
        self.look()
        try:
            if changed:
                self.autosave.save(self.study)
            self.autosave.mark(self.study, self.eyes)
        except IllusionsError as error:
            self.notice = f"You can go on, but this is not being saved. {error}"
