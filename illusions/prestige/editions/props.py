"""The kinds of prop in an edition: each has a name, and one of our icons or a letter."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from ...core.cards import tidied
from ...core.errors import IllusionsError, UnreadableMove
from ...core.fields import Fields, as_text, as_words
from ...core.words import listed, quoted, suggestion

PROPS = ("hat", "wand", "rabbit", "dove", "rings", "chains")  # the house edition's
ICONS = (*PROPS, "cup", "key", "coin", "flame")
PICTURES = (*ICONS, *ascii_uppercase)
MOST_KINDS = 12

Icons = tuple[tuple[str, str], ...]  # each prop's name, and its icon or letter
HOUSE_ICONS: Icons = tuple(zip(PROPS, PROPS, strict=True))


class Prop(str):
    """It equals its name."""

    picture: str  # the name of a symbol in the art


def props_of(icons: Icons) -> tuple[Prop, ...]:
    props = tuple(Prop(name) for name, _ in icons)
    for prop, (_, icon) in zip(props, icons, strict=True):
        prop.picture = symbol_for(icon)
    return props


def symbol_for(icon: str) -> str:
    return icon if icon in ICONS else f"letter-{icon}"


def picture_of(prop: str) -> str:
    return prop.picture if isinstance(prop, Prop) else prop


def prop_name(typed: str) -> str:
    """One word, so that it can stand in a move: "Top hat" is top-hat."""
    name = "-".join(tidied(typed).split())
    if not re.fullmatch(r"[^\W\d_][\w-]{0,19}", name):
        raise IllusionsError(f"a prop's name is a word of up to 20 letters, not {quoted(typed)}.")
    return name


def read_prop(word: str, kinds: Sequence[Prop]) -> Prop:
    alike = (prop for prop in kinds if word.removesuffix("s") == prop.removesuffix("s"))
    if found := next((prop for prop in kinds if prop == word), None) or next(alike, None):
        return found
    raise UnreadableMove(f"{quoted(word)} is not a prop. {suggestion(word, kinds)}")


def as_props(value: object, kinds: Sequence[Prop]) -> tuple[Prop, ...]:
    text = tidied(as_words(value))
    for prop in (each for each in kinds if "-" in each):
        text = re.sub(rf"(?<!\S){re.escape(prop.replace('-', ' '))}(?=s?(?!\S))", prop, text)
    return tuple(read_prop(word, kinds) for word in text.split())


def read_icons(edition: Fields) -> Icons:
    if "icons" not in edition:
        return HOUSE_ICONS
    fields, icons = edition.table("icons"), dict[str, str]()
    if not 0 < len(fields.data) <= MOST_KINDS:
        edition.defect("icons", f"an edition has 1 to {MOST_KINDS} kinds of prop.")
        return HOUSE_ICONS
    for key, name in fields.read_keys(prop_name):
        icon = fields.read(key, _as_picture, "")
        if name in icons:
            fields.defect(key, "names the same prop as another.")
        elif icon and icon in icons.values():
            fields.defect(key, "has the same picture as another prop.")
        icons[name] = icon
    return tuple(icons.items())


def _as_picture(value: object) -> str:
    text = as_text(value).strip()
    for picture in (text.lower(), text.upper()):
        if picture in PICTURES:
            return picture
    raise IllusionsError(f"must be {listed((*ICONS, 'one letter'), 'or')}, not {quoted(value)}.")
