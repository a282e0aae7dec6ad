"""Takes files and codes, many at once, and judges them a little at a time."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping

from illusions.core.errors import IllusionsError
from illusions.core.files import LARGEST_FILE, decode, naming
from illusions.core.markup import Child, tag
from illusions.core.words import plural
from illusions.rooms.homework import Judge, Receipt, take_in
from illusions.rooms.room import Room
from illusions.teaching.hand_in import HandIn, codes_in

from ..base import ANY_MOMENT, Part, on_press, on_submit
from ..base.forms import upload_button, uploaded
from .notebook_steps import steps_in_notebook

_AT_A_TIME = 0.15  # seconds, so that the page goes on answering


class Inbox(Part):
    def __init__(self, room: Callable[[], Room]) -> None:
        self._room = room
        self._waiting: deque[Iterator[Receipt]] = deque()
        self._judge = Judge(steps_in_notebook)
        self._receipts: dict[int, Receipt] = {}  # of the latest batch, each once
        self._troubles: list[str] = []
        self._pastes = self._turns = 0

    def draw(self) -> Child:
        field = tag(
            "textarea",
            name="text",
            rows=1,
            aria_label="Codes",
            placeholder="Or paste codes, as many as you like",
            data_key=self._pastes,
        )
        paste = tag(
            "form.row.paste",
            field,
            tag("button.button", "Add", type="submit"),
            data_do="paste_work",
        )
        choose = upload_button("Add files", "upload_work", several=True)
        return tag(
            "div.paper.sheet-of.inbox",
            tag("div.row", choose, paste),
            (tag("p.notice", text, role="alert") for text in self._troubles),
            tag("div", self._progress() if self._waiting else self._receipt(), role="status"),
            data_moment=ANY_MOMENT,
        )

    def _progress(self) -> Child:
        done, label = len(self._receipts), "Judging the answers…"
        bar = tag("progress", value=done, max=done + len(self._waiting), aria_label=label)
        cue = tag("i", data_do="judge_more", data_after=20, data_value=self._turns)
        return tag("div.thinking", tag("span.hint", label), bar), cue

    def _receipt(self) -> Child:
        receipts = list(self._receipts.values())
        whole = [str(each) for each in receipts if not each.left_out]
        summary = f"{plural(len(whole), 'hand-in')} judged"
        listing = tag("details", tag("summary", summary), (tag("p", each) for each in whole))
        lacking = (tag("p.notice", str(each)) for each in receipts if each.left_out)
        return lacking, listing if len(whole) > 3 else [tag("p", each) for each in whole]

    def _new_batch(self) -> None:
        """The teacher may have mended the course since the last."""
        if not self._waiting:
            self._receipts, self._troubles, self._judge = {}, [], Judge(steps_in_notebook)

    def _add(self, source: str, read: Callable[[], str]) -> None:
        try:
            with naming(source):
                codes = codes_in(read())
        except IllusionsError as error:
            self._troubles.append(str(error))
            codes = []
        for number, code in enumerate(codes, 1):
            try:
                with naming(f"{source}, code {number}" if codes[1:] else source):
                    self._waiting.append(take_in(self._room(), HandIn.from_code(code), self._judge))
            except IllusionsError as error:
                self._troubles.append(str(error))

    @on_submit("upload_work")
    def _on_upload(self, form: Mapping[str, str]) -> None:
        content, name = uploaded(form)

        def read() -> str:
            if len(content) > LARGEST_FILE:
                raise IllusionsError("is over 1 MB, so it is not a learner's homework.")
            return decode(content)

        if form.get("place", "0") == "0":  # among the files that were chosen together
            self._new_batch()
        self._add(name, read)

    @on_submit("paste_work")
    def _on_paste(self, form: Mapping[str, str]) -> None:
        self._new_batch()
        self._add("What you pasted", lambda: form["text"])
        self._pastes += bool(self._waiting)  # which empties the field

    @on_press("judge_more")
    def _on_judge_more(self) -> None:
        self._turns += 1
        until = time.monotonic() + _AT_A_TIME
        while self._waiting and time.monotonic() < until:
            try:
                receipt = next(self._waiting[0])
                self._receipts[id(receipt)] = receipt
            except StopIteration:
                self._waiting.popleft()
            except IllusionsError as error:
                self._troubles.append(str(error))
