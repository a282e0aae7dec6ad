"""The pages that come before any kernel: joining the room, and signing in to the console."""

import time
from collections import defaultdict, deque
from typing import Any

from tornado.web import RequestHandler

from ..core.errors import IllusionsError
from ..core.words import capital
from ..rooms.room import Learner, Room, digest

LEARNER_COOKIE, CONSOLE_COOKIE = "illusions_learner", "illusions_console"
ROOM_PAGE, CONSOLE_PAGE = "room.ipynb", "console.ipynb"
FULL = "The room is full. Ask the facilitator, or share a screen with a neighbour."

_WRONG_CODE = "That is not the room's code. Look at the screen again."
_TOO_MANY = "Too many wrong tries from this device. Wait a minute, and try again."
_COOKIE_DAYS = 30


class Guesses:
    """Wrong codes and secrets, by the address that they came from."""

    MOST, SECONDS = 10, 60

    def __init__(self) -> None:
        self._times: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=self.MOST))

    def note(self, address: str) -> None:
        self._times[address].append(time.monotonic())

    def too_many(self, address: str) -> bool:
        times = self._times.get(address, deque())
        return len(times) == self.MOST and time.monotonic() - times[0] < self.SECONDS


class Visitor(RequestHandler):
    """Who is asking, going by their cookies."""

    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    @property
    def token_digest(self) -> str:
        return digest(self.get_cookie(LEARNER_COOKIE) or "")

    @property
    def learner(self) -> Learner | None:
        return self.room.holder_of(self.token_digest)

    @property
    def is_facilitator(self) -> bool:
        return self.room.has_secret(self.get_cookie(CONSOLE_COOKIE) or "")

    def to_page(self, notebook: str) -> None:
        self.redirect(f"/voila/render/{notebook}", status=303)

    def show_door(self, status: int = 200, **words: Any) -> None:
        self.set_status(status)
        self.set_header("Cache-Control", "no-store")
        self.finish(self.settings["voila_jinja2_env"].get_template("door.html").render(**words))


class _Guarded(Visitor):
    def blocked(self, **words: Any) -> bool:
        """Then even a right guess is turned away, or guessing could simply go on."""
        if blocked := bool(self.settings["guesses"].too_many(self.request.remote_ip)):
            self.set_header("Retry-After", Guesses.SECONDS)
            self.show_door(429, trouble=_TOO_MANY, **words)
        return blocked

    def refuse(self, trouble: str, **words: Any) -> None:
        self.settings["guesses"].note(self.request.remote_ip)
        self.show_door(403, trouble=trouble, **words)

    def remember(self, name: str, value: str) -> None:
        self.set_cookie(name, value, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax")


class Door(_Guarded):
    """`/` asks for a code and a name. `/CODE` is the link on the projector, or a way back in."""

    def get(self, code: str = "") -> None:
        if self.learner and not (code and len(code) != len(self.room.code)):
            self.to_page(ROOM_PAGE)
        elif not code:
            self.show_door(form=True)
        elif not self.blocked(form=True):
            if self.room.has_code(code):
                self.show_door(form=True, code=self.room.code, code_known=True)
            elif returning := self.room.returning(code):
                self.show_door(form=True, code=code, code_known=True, returning=returning.name)
            else:
                self.refuse(_WRONG_CODE, form=True)

    def post(self, _code: str = "") -> None:
        code, name = self.get_body_argument("code", ""), self.get_body_argument("name", "")
        typed = {"form": True, "code": code[:40], "name": name[:200]}
        if self.blocked(**typed):
            return
        if returning := self.room.returning(code):
            self.remember(LEARNER_COOKIE, self.room.come_back(returning.id))
            self.to_page(ROOM_PAGE)
        elif not self.room.has_code(code):
            self.refuse(_WRONG_CODE, **typed)
        elif self.learner:  # a second tap on Join finds them already in
            self.to_page(ROOM_PAGE)
        elif self.settings["kernels"].full_for_newcomers():
            self.show_door(503, trouble=FULL, code_known=True, **typed)
        else:
            try:
                self.remember(LEARNER_COOKIE, self.room.join(name))
                self.to_page(ROOM_PAGE)
            except IllusionsError as error:
                self.show_door(422, trouble=capital(str(error)), code_known=True, **typed)


class ConsoleDoor(_Guarded):
    """Swaps the secret for a cookie, so that it leaves the address bar before that is projected."""

    def get(self) -> None:
        if not self.is_facilitator and self.blocked():
            return
        if self.is_facilitator or self.room.has_secret(self.get_query_argument("key", "")):
            self.remember(CONSOLE_COOKIE, self.room.secret)
            self.to_page(CONSOLE_PAGE)
        else:
            self.refuse("The console opens by the link in the facilitator's terminal.")
