"""The pieces of a panel, each of which declares the actions that it answers."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, TypeVar

from illusions.core.markup import Child

# The `data-moment` of controls that mean the same whatever has happened since they were drawn.
ANY_MOMENT = "any"
DECLARED: set[str] = set()  # every action that some part answers

Form = Mapping[str, str]
F = TypeVar("F", bound=Callable[..., None])


def _declare(action: str, arguments: Callable[[str, Form], tuple[Any, ...]]) -> Callable[[F], F]:
    def declared(method: F) -> F:
        DECLARED.add(action)
        vars(method)["answers"] = {action: lambda part, *sent: method(part, *arguments(*sent))}
        return method

    return declared


def on_press(action: str) -> Callable[[F], F]:
    """The method answers a button, and takes its value."""
    return _declare(action, lambda value, form: (value,))


def on_submit(action: str) -> Callable[[F], F]:
    """The method answers a form, an upload or a link, and takes its fields."""
    return _declare(action, lambda value, form: (form,))


def on_edit(action: str) -> Callable[[F], F]:
    """The method answers a field or a menu, and takes its key and its text."""
    return _declare(action, lambda value, form: (value, form.get("text", "")))


class Part:
    _handlers: ClassVar[Mapping[str, Callable[[Any, str, Form], None]]] = {}

    def __init_subclass__(cls, **keys: Any) -> None:
        super().__init_subclass__(**keys)
        for member in list(vars(cls).values()):
            cls._handlers = {**cls._handlers, **getattr(member, "answers", {})}

    def _parts(self) -> Iterable["Part"]:
        """Those that get the actions which this one does not answer, in order."""
        return ()

    def _front(self) -> "Part | None":
        """One that covers this part for now, and gets every action."""
        return None

    def offers(self, action: str) -> bool:
        if front := self._front():
            return front.offers(action)
        return action in self._handlers or any(part.offers(action) for part in self._parts())

    def handle(self, action: str, value: str, form: Form) -> bool:
        """False if nothing here offers the action."""
        if front := self._front():
            return front.handle(action, value, form)
        if action in self._handlers:
            self._handlers[action](self, value, form)
            return True
        return any(part.handle(action, value, form) for part in self._parts())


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
