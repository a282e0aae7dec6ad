"""What a game may add to the sandbox, such as an editor for positions."""

from typing import Any, Generic

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child
from illusions.core.study import G
from illusions.store import Entry, reading
from illusions.store.shelves import unpack

from ..base import Part
from .session import StudySession


class SandboxTools(Part, Generic[G]):
    def __init__(self, session: StudySession[G]) -> None:
        self.session = session

    def buttons(self) -> Child:
        """For the toolbar."""
        return None

    def starts(self) -> Child:
        """Buttons that begin a new study, beside those that deal one."""
        return None

    def _edit_draft(self, keys: Any) -> None:
        """Open the editor on what it gave to `session.drafts.keep`."""
        raise IllusionsError("This game has no editor.")

    def resume_draft(self, entry: Entry) -> None:
        drafts = self.session.drafts
        drafts.put_aside()
        drafts.take_up(entry)
        try:
            with reading("The position that you were setting up"):
                self._edit_draft(unpack(entry.record))
        except IllusionsError:
            drafts.put_aside()
            raise
        self.session.replying = False
