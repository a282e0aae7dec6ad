"""The workbench: a study, the controls that move through it and change it, and its dialogs."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar, Generic, TypeVar

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.game import Game
from illusions.core.markup import Child, tag
from illusions.core.study import Moment, Study
from illusions.core.words import whose
from illusions.library import Entry, reading, unpack
from illusions.prepared import prepared
from illusions.records import loads_study
from illusions.store import Store

from ..forms import menu, text_field
from ..panel import ANY_MOMENT, Part, Screen, alert, button, dialog
from ..reference import listing_of
from .drafts import Drafts
from .keeper import Keeper
from .library import Library
from .move_list import move_list
from .pair import Pair
from .share import sharing
from .side import side_panel, steps_bar

G = TypeVar("G", bound=Game[Any, Any])

_BOT_PAUSE = 450  # milliseconds


class Bench(Screen, Generic[G]):
    """Each game supplies its board, and whatever tools and dialogs it adds."""

    name = "Sandbox"
    kind: ClassVar[str]

    def __init__(self, study: Study[G], eyes: str | None = None) -> None:
        """The study is saved from its first change. `eyes` is a player, or None for open hands."""
        self.study, self.eyes = study, eyes
        self.store = Store()
        self.notice = self.news_line = ""
        self._keeper, self._drafts = Keeper(self.store), Drafts(self.store, self.kind)
        opens = self.open, self._resume, self._resume_draft
        self._library = Library(self._keeper, self._drafts, lambda: prepared(self.kind), *opens)
        self._opened = self._about = ""  # the dialog, and the seat or rule that it shows
        self._changes = 0
        self._replying = False  # bots answer a move, but do not run on when one steps about
        self._deleted: list[tuple[Moment[G], bool]] = []  # and whether it was the main line
        self._pair = Pair(study, self._changed)

    # What each game supplies

    def _board(self) -> Child:
        raise NotImplementedError

    def _move_label(self, game: G, move: str | None) -> Child:
        return move or "?"

    def _is_detail(self, game: G) -> bool:
        return False

    def _comparison(self, one: G, other: G, names: tuple[str, str]) -> Child:
        raise NotImplementedError

    def _starts(self) -> Child:
        """Buttons that begin a new study."""
        raise NotImplementedError

    def _tools(self) -> Child:
        return None

    def _advice(self) -> Child:
        return None

    def _front(self) -> Part | None:
        """What takes every press for now, such as an editor."""
        return None

    def _edit_draft(self, keys: Any) -> None:
        """Open the editor on what it gave to `_drafts.keep`."""
        raise NotImplementedError

    # Changing what is on the bench

    def open(self, study: Study[Any], eyes: str | None = None) -> None:
        self._show(study, eyes)
        self._keeper.entry = None
        self._keep()

    def open_beside(self, study: Study[Any], eyes: str | None = None) -> None:
        """A study made from the one on show, which could be mistaken for it."""
        self._keep()
        self.open(study, eyes)
        self.news_line = "This is a new what-if. The one before it is kept under Open."

    def resume(self) -> None:
        """The study that was last worked on, and any position that was being set up."""
        with self._guarded():
            for entry in self._keeper.shelf.studies(self.kind, 1):
                self._resume(entry)
        with self._guarded():
            if draft := self._drafts.left_open():
                self._resume_draft(draft)
        self.notice = self.notice or self.store.damage()

    def take_over(self, other: "Bench[Any]") -> None:
        """Go on with a study that was opened at another game's bench."""
        self._keeper.entry, self._changes = other._keeper.entry, other._changes
        self.notice = other.notice

    def play(self, move: str, by: str | None = None) -> None:
        self.study.play(move, by=by)
        self._replying = True
        self._changed()

    def _resume(self, entry: Entry) -> None:
        self._show(*self._keeper.open(entry))
        self.notice = self._keeper.trouble
        self._keep(changed=False)

    def _resume_draft(self, entry: Entry) -> None:
        self._drafts.put_aside()
        self._drafts.take_up(entry)
        try:
            with reading("The position that you were setting up"):
                self._edit_draft(unpack(entry.record))
        except IllusionsError:
            self._drafts.put_aside()
            raise

    def _show(self, study: Study[Any], eyes: str | None) -> None:
        self._drafts.put_aside()
        self.study, self.eyes = study, eyes
        self._opened, self._deleted, self._replying = "", [], False
        self._changes += 1

    def _changed(self) -> None:
        self._changes += 1
        self._keep()

    def _moved(self) -> None:
        self._changes += 1
        self._replying = False
        self._keep(changed=False)

    def _keep(self, changed: bool = True) -> None:
        try:
            if changed:
                self._keeper.save(self.study)
            self._keeper.mark(self.study, self.eyes)
        except IllusionsError as error:
            self.notice = f"You can go on, but this is not being saved. {error}"

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except IllusionsError as error:
            self.notice = str(error)

    def _answer(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        self.notice = self.news_line = ""
        front = self._front() if action != "arrive" else None
        answer = front._answer if front else super()._answer
        with self._guarded():
            answer(action, value, form)
        return True

    def _parts(self) -> Iterable[Part]:
        return self._library, self._pair

    # Drawing

    @property
    def moment(self) -> str:  # type: ignore[override]
        return f"bench {self._changes}"

    @property
    def hidden_mover(self) -> bool:
        game = self.study.game
        return self.eyes is not None and not game.over and self.eyes not in game.waiting

    @property
    def spoken(self) -> str:  # type: ignore[override]
        return self.news()

    @property
    def mover(self) -> str | None:
        """Whose move can be made on the board. Of several, the one who goes on along this line."""
        if self.hidden_mover or self.study.game.over:
            return None
        following = self.study.line.path[self.study.game.move_count + 1 :][:1]
        return self.eyes or (following[0].game.last_mover if following else self.study.game.to_move)

    def news(self) -> str:
        events = self.study.game.events
        return " ".join(str(e if self.eyes is None else e.as_told_to(self.eyes)) for e in events)

    def draw(self, way_back: Child = None) -> Child:
        replies = self._replying and self.hidden_mover and not self._opened
        return (
            tag(
                "div.stage.bench",
                self._toolbar(way_back),
                None if self._opened else alert(self.notice),
                tag("p.aside-note", self.news_line) if self.news_line else None,
                tag("p.remark.paper", self.study.here.comment, aria_hidden="true"),
                tag("div.work", tag("div.play-area", self._board()), self._side()),
                data_game=self.kind,
            ),
            tag("i", data_do="bot", data_after=_BOT_PAUSE) if replies else None,
            self._dialog(),
        )

    def _toolbar(self, way_back: Child) -> Markup:
        players = self.study.game.players
        choices = {"": "Open hands"} | {
            name: f"{whose(name, opening=True)} view" for name in players
        }
        title = self.study.title
        return tag(
            "div.toolbar",
            way_back,
            text_field("title", "", title, aria_label="Title", placeholder="Untitled what-if"),
            menu("eyes", "", choices, self.eyes or "", aria_label="Through whose eyes"),
            tag(
                "div.tools",
                button("Open", "dialog", "open", "quiet"),
                self._tools(),
                button("Share", "dialog", "share", "quiet"),
            ),
            data_moment=ANY_MOMENT,
        )

    def _side(self) -> Child:
        moves = move_list(self.study, self._move_label, self._is_detail, self.eyes)
        side = side_panel(self.study, self.eyes, self._advice(), moves, bool(self._deleted))
        return side, steps_bar(self.study)

    def _dialog(self) -> Child:
        content = self._dialog_content()
        return content and dialog(content[0], alert(self.notice), content[1])

    def _dialog_content(self) -> tuple[str, Child] | None:
        match self._opened:
            case "open":
                return "Open", self._library.draw(self._starts())
            case "rules":
                return "The rules", listing_of(self.kind, self.study.game.rules, self._about)
            case "share":
                return "Keep and share", sharing(self.study)
            case "compare":
                return "Two lines compared", self._pair.draw(self.eyes, self._comparison)
        return None

    # Presses

    def _on_dialog(self, name: str) -> None:
        self._opened = name if name != "compare" else ""
        if name == "open":
            self._library.look()

    def _on_rules(self, rule: str) -> None:
        self._opened, self._about = "rules", rule

    def _on_close(self, _: str) -> None:
        self._opened = ""

    def _submit_arrive(self, form: Mapping[str, str]) -> None:
        self.open(loads_study(form["text"]))

    def _on_step(self, way: str) -> None:
        far = self.study.line.game.move_count
        self.study.forward({"first": -far, "back": -1, "forward": 1, "last": far}[way])
        self._moved()

    def _on_go(self, number: str) -> None:
        self.study.go(self.study.moment(int(number)))
        self._moved()

    def _on_line(self, number: str) -> None:
        """To the move at which it parts from the line that was on show."""
        line, shown = self.study.moment(int(number)).end, set(self.study.line.path)
        self.study.line = line
        self.study.go(next((each for each in line.path if each not in shown), self.study.here))
        self._moved()

    def _set_eyes(self, _: str, player: str) -> None:
        self.eyes = player if player in self.study.game.players else None
        self._moved()
        self._replying = self.study.here is self.study.line

    def _set_title(self, _: str, text: str) -> None:
        self.study.title = text
        self._keep()

    def _set_comment(self, number: str, text: str) -> None:
        self.study.moment(int(number)).comment = text
        self._keep()

    def _set_line_name(self, fork: str, text: str) -> None:
        if int(fork) == self.study.line.fork.number:
            self.study.name(text)
            self._keep()

    def _on_bot(self, _: str) -> None:
        """The line's own next move if it has one, so that a reply opens no needless branch."""
        if self.study.here is not self.study.line:
            self.study.forward()
            self._moved()
            self._replying = True
        elif not self.study.game.over:
            self.study.follow(self.study.game.bot_go("steady", self.study.game.waiting[0]))
            self._replying = True
            self._changed()

    def _on_finish(self, _: str) -> None:
        self.study.play_out()
        self._changed()

    def _on_promote(self, _: str) -> None:
        self.study.promote()
        self._changed()

    def _on_delete(self, _: str) -> None:
        fork, was_main = self.study.line.fork, self.study.line is self.study.start.end
        self.study.delete()
        self._deleted.append((fork, was_main))
        self._replying = False
        self._changed()

    def _on_undelete(self, _: str) -> None:
        if self._deleted:
            fork, was_main = self._deleted.pop()
            self.study.restore(fork)
            if was_main:
                self.study.promote()
            self._changed()

    def _on_compare(self, _: str) -> None:
        if self.study.lines[1:]:
            self._pair, self._opened = Pair(self.study, self._changed), "compare"
