"""The pages that come before any kernel: joining the room, and signing in to the console."""

from typing import Any

from tornado.web import HTTPError

from ..core.errors import IllusionsError
from ..core.words import capital
from ..rooms.room import Learner, Room, digest
from .handlers import Handler
from .ports import LOOPBACK
from .throttle import Throttle

LEARNER_COOKIE, CONSOLE_COOKIE = "illusions_learner", "illusions_console"
ROOM_PAGE, CONSOLE_PAGE = "room.ipynb", "console.ipynb"
FULL = "The room is full. Ask the facilitator, or share a screen with a neighbour."

_WRONG_CODE = "That is not the room's code. Look at the screen again."
_TOO_MANY = "Too many wrong tries from this device. Wait a minute, and try again."
_SPENT = {
    "used": "That return code has already been used. Ask the facilitator for a new one.",
    "expired": "That return code has run out. Ask the facilitator for a new one.",
}
_FAREWELLS = {
    "removed": "The facilitator has taken you out of the room. You can join again with its code.",
    "moved": "Your place has moved to another device. To move it back, ask for a return code.",
}
_COOKIE_DAYS = 30


class Visitor(Handler):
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
        self.redirect(f"{self.address.base_url}voila/render/{notebook}", status=303)

    def show_door(self, status: int = 200, **words: Any) -> None:
        self.set_status(status)
        self.set_header("Cache-Control", "no-store")
        page = self.settings["jinja2_env"].get_template("door.html")
        self.finish(page.render(base_url=self.address.base_url, **words))


class _Guarded(Visitor):
    def prepare(self) -> None:
        host = self.request.host_name
        if self.address.origin and host not in (self.address.hostname, LOOPBACK, "localhost"):
            raise HTTPError(403)

    def blocked(self, **words: Any) -> bool:
        """Then even a right guess is turned away, or guessing could simply go on."""
        if blocked := bool(self.settings["guesses"].too_many(self.visitor_ip)):
            self.set_header("Retry-After", Throttle.SECONDS)
            self.show_door(429, trouble=_TOO_MANY, **words)
        return blocked

    def refuse(self, trouble: str, **words: Any) -> None:
        self.settings["guesses"].note(self.visitor_ip)
        self.show_door(403, trouble=trouble, **words)

    def remember(self, name: str, value: str) -> None:
        self.set_cookie(
            name,
            value,
            path=self.address.base_url,
            expires_days=_COOKIE_DAYS,
            httponly=True,
            secure=self.address.secure,
            samesite="Lax",
        )


class Door(_Guarded):
    """`/` asks for a code and a name. `/CODE` is the link on the projector, or a way back in."""

    def get(self, code: str = "") -> None:
        if self.learner and not (code and len(code) != len(self.room.code)):
            self.to_page(ROOM_PAGE)
        elif not code:
            self.show_door(form=True, trouble=_FAREWELLS.get(self.room.farewell(self.token_digest)))
        elif not self.blocked(form=True):
            if self.room.has_code(code):
                self.show_door(form=True, code=self.room.code, code_known=True)
            elif returning := self.room.returning(code):
                self.show_door(form=True, code=code, code_known=True, returning=returning.name)
            else:
                self.refuse(self._fault_of(code), form=True)

    def _fault_of(self, code: str) -> str:
        return _SPENT.get(self.room.spent_return_code(code), _WRONG_CODE)

    def post(self, _code: str = "") -> None:
        code, name = self.get_body_argument("code", ""), self.get_body_argument("name", "")
        typed = {"form": True, "code": code[:40], "name": name[:200]}
        if self.blocked(**typed):
            return
        if returning := self.room.returning(code):
            self.remember(LEARNER_COOKIE, self.room.come_back(returning.id))
            self.to_page(ROOM_PAGE)
        elif not self.room.has_code(code):
            self.refuse(self._fault_of(code), **typed)
        elif self.learner:  # a second tap on Join finds them already in
            self.to_page(ROOM_PAGE)
        elif self.settings["leases"].full_for_newcomers():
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
