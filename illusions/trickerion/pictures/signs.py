"""The small things: icons, amounts, character discs and dice."""

from functools import cache

from markupsafe import Markup

from ...core.art import icon
from ...core.markup import Child, tag
from ...core.motion import appearing, gliding
from ...core.words import signed
from ..board import Marker, Show
from ..opening import face_name
from ..terms import ANY, BLANK, Stock, action_points, called, role


class Touch:
    """How a picture's pieces answer a press. These do not: a widget's subclass makes buttons."""

    def piece(self, kind: str, thing: str, label: str, *content: Child) -> Markup:
        """`thing` names it to the widget, and `label` to a screen reader."""
        return tag(f"span.{kind}", content, role="img", aria_label=label, title=label)

    def ghost(self, card: str) -> Marker | None:
        """A marker that is being tried on this card."""
        return None

    @property
    def drafted(self) -> dict[str, str]:
        """By character, its card in a plan that has not been handed in."""
        return {}

    def without_lifted(self, show: Show) -> Show:
        """The card without a marker that is being tried elsewhere."""
        return show


STILL = Touch()


def sign(word: str, named: bool = False) -> Markup:
    return icon(f"t-{role(word)}", called(word) if named else None)


def _figure(count: int, plus: bool) -> str:
    return signed(count, 0) if plus or count < 0 else str(count)


@cache
def amount(
    stock: Stock, zeros: bool = False, plus: bool = False, owner: int | None = None
) -> Markup:
    """What has an `owner` stirs when it changes."""
    parts = [
        tag(
            "span",
            _figure(count, plus),
            sign(kind, named=True),
            **({} if owner is None else appearing(f"{owner} {kind} {count}", "count")),
        )
        for kind, count in stock._asdict().items()
        if count or zeros
    ]
    return tag("span.amount", parts or "–")


@cache
def points(count: int, plus: bool = False) -> Markup:
    shown = _figure(count, plus)
    return tag("span.bolts", shown, icon("t-points", action_points(count).partition(" ")[2]))


@cache
def disc(seat: int, character: str, key: str | None = None) -> Markup:
    """With a `key` it glides in from its owner's place in the standings."""
    number = character.removeprefix(role(character))
    return tag(
        f"span.disc.seat-{seat}",
        sign(character),
        number and tag("small", number),
        **(gliding(key, seat) if key else {}),
    )


@cache
def die_face(face: str) -> Markup:
    if face in (BLANK, ANY):
        return tag("span.die.blank", "✕") if face == BLANK else tag("span.die", "?")
    return tag(f"span.die.of-{face}", (face, sign("coins")) if face.isdecimal() else sign(face))


def die_label(die: str, face: str) -> str:
    shown = f"{called(die)} shows {face_name(face)}"
    return f"{shown}, so it offers nothing" if face == BLANK else shown


@cache
def view_of(location: str) -> Markup:
    """The skyline behind a location."""
    return tag("svg.skyline", tag("use", href=f"#il-t-view-{location}"), aria_hidden="true")
