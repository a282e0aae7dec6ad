"""The pieces of a panel, each of which declares the actions that it answers."""

from collections.abc import Callable, Iterable, Mapping
from inspect import signature
from typing import Any, ClassVar, TypeVar

from illusions.core.markup import Child

# The `data-moment` of controls that mean the same whatever has happened since they were drawn.
ANY_MOMENT = "any"
DECLARED: set[str] = set()  # every action that some part answers

Form = Mapping[str, str]
Parts = Iterable["Part | None"]
F = TypeVar("F", bound=Callable[..., None])


def on_press(action: str) -> Callable[[F], F]:
    """The method answers a button. Its parameters, if it has any, take the words of the button's
    value: "2 hat" suits `(seat: int, prop: str)`. The last takes all that is left."""
    return _declare(action, lambda value, form, count: _words(value, count))


def on_edit(action: str) -> Callable[[F], F]:
    """The method answers a field or a menu. It takes the words of its key, and then its text."""
    return _declare(
        action, lambda key, form, count: [*_words(key, count - 1), form.get("text", "")]
    )


def on_submit(action: str) -> Callable[[F], F]:
    """The method answers a form, an upload or a link, and takes its fields."""
    return _declare(action, lambda value, form, count: [form])


def _words(value: str, count: int) -> list[str]:
    return value.split(" ", count - 1) if count else []


def _declare(action: str, arguments: Callable[[str, Form, int], list[Any]]) -> Callable[[F], F]:
    def declared(method: F) -> F:
        _, *parameters = signature(method).parameters.values()

        def answer(part: "Part", value: str, form: Form) -> None:
            sent = zip(parameters, arguments(value, form, len(parameters)), strict=True)
            method(part, *(int(each) if p.annotation in (int, "int") else each for p, each in sent))

        DECLARED.add(action)
        vars(method)["answers"] = {action: answer}
        return method

    return declared


class Part:
    _handlers: ClassVar[Mapping[str, Callable[[Any, str, Form], None]]] = {}

    def __init_subclass__(cls, **keys: Any) -> None:
        super().__init_subclass__(**keys)
        for member in list(vars(cls).values()):
            cls._handlers = {**cls._handlers, **getattr(member, "answers", {})}

    def _parts(self) -> Parts:
        """Those that get the actions which this one does not answer, in order."""
        return ()

    def _front(self) -> "Part | None":
        """One that covers this part for now, and gets every action."""
        return None

    def offers(self, action: str) -> bool:
        if front := self._front():
            return front.offers(action)
        return action in self._handlers or any(p and p.offers(action) for p in self._parts())

    def handle(self, action: str, value: str, form: Form) -> bool:
        """False if nothing here offers the action."""
        if front := self._front():
            return front.handle(action, value, form)
        self._before_press()
        if handler := self._handlers.get(action):
            handler(self, value, form)
        elif not any(part and part.handle(action, value, form) for part in self._parts()):
            return False
        self._after_press()
        return True

    def _before_press(self) -> None:
        """Called for every action that reaches this part."""

    def _after_press(self) -> None:
        """Called when this part, or one of its own, has answered an action."""


class Screen(Part):
    """A part that is complete in itself, so that it can fill a panel or cover one."""

    name = ""

    def draw(self, way_back: Child = None) -> Child:
        raise NotImplementedError

    def game_id(self) -> str:
        raise NotImplementedError

    def moment(self) -> str:
        raise NotImplementedError

    def spoken(self) -> str:
        raise NotImplementedError

    def leave(self) -> bool:
        """Answer Back or Escape. False if it is to stay in sight."""
        return True
