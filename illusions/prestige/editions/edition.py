"""An edition: which props each card shows, and the illusions on the sheet."""

import dataclasses
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import tomli_w

from ...core.cards import Card, take_card, tidied
from ...core.errors import IllusionsError, UnreadableMove
from ...core.fields import FORMAT, Fields, as_name, as_one_of, as_words
from ...core.files import naming, parse, read_file, write_file
from ...core.words import quoted, suggestion
from .effects import EFFECTS, Effect

PROPS = ("hat", "wand", "rabbit", "dove", "rings", "chains")
PROPS_IN_AN_ILLUSION = range(3, 6)  # P12
MOST_PROPS_ON_A_CARD = 5
MOST_ILLUSIONS = 12

_MOVE_WORDS = ("mark", "keep", "pass", "as")


@dataclass(frozen=True)
class Illusion:
    id: str
    name: str
    props: tuple[str, ...]
    effect: Effect

    @property
    def points(self) -> int:
        """P15."""
        return len(self.props)


@dataclass(frozen=True, repr=False)
class Edition:
    name: str
    illusions: tuple[Illusion, ...]
    props: Mapping[Card, tuple[str, ...]] = dataclasses.field(hash=False)

    def __repr__(self) -> str:
        return f"<Edition {self.name!r}>"

    @staticmethod
    @cache
    def house() -> "Edition":
        return Edition.load(Path(__file__).with_name("house.toml"))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Edition":
        with naming(path):
            return cls.checked(read_file(path))

    @classmethod
    def loads(cls, text: str | bytes, source: str = "edition") -> "Edition":
        with naming(source):
            return cls.checked(parse(text))

    @classmethod
    def checked(cls, data: Mapping[str, Any]) -> "Edition":
        if "game" in data:
            raise IllusionsError("is a game or a position, not an edition. Open it in the sandbox.")
        fields = Fields(data)
        edition = cls.read(fields)
        fields.check()
        return edition

    def changed(
        self,
        name: str,
        *,
        illusions: Mapping[str, Mapping[str, object] | None] | None = None,
        props: Mapping[str, str] | None = None,
    ) -> "Edition":
        """A new edition. Each illusion is given by the keys that change, or None to drop it."""
        data = self.write()
        for key, changes in (illusions or {}).items():
            old = data["illusions"].get(key, {})
            if changes and changes.get("effect", old.get("effect")) != old.get("effect"):
                old = {kept: old[kept] for kept in ("name", "props") if kept in old}
            data["illusions"][key] = None if changes is None else {**old, **changes}
        data["illusions"] = {key: each for key, each in data["illusions"].items() if each}
        data["props"] |= {str(Card(card)): shown for card, shown in (props or {}).items()}
        return self.checked(data | {"name": name})

    def dumps(self) -> str:
        return tomli_w.dumps({"format": FORMAT, **self.write()})

    def save(self, path: str | os.PathLike[str]) -> None:
        write_file(path, self.dumps())

    @classmethod
    def read(cls, fields: Fields) -> "Edition":
        fields.check_format()
        fields.allow("format", "name", "illusions", "props")
        fields.require("name", "illusions", "props")
        name = fields.read("name", as_name, "")
        return cls(name, _read_sheet(fields), _read_prop_table(fields.table("props")))

    def write(self) -> dict[str, Any]:
        sheet = {
            illusion.id: {
                "name": illusion.name,
                "props": " ".join(illusion.props),
                "effect": illusion.effect.name,
                **dataclasses.asdict(illusion.effect),
            }
            for illusion in self.illusions
        }
        props = {str(card): " ".join(shown) for card, shown in self.props.items()}
        return {"name": self.name, "illusions": sheet, "props": props}

    def props_on(self, card: Card) -> tuple[str, ...]:
        return self.props.get(card, ())

    @cached_property
    def _spellings(self) -> dict[str, Illusion]:
        """Ids and names, longest first, so that "sleight of hand" is not read as "sleight"."""
        found = {tidied(word): each for each in self.illusions for word in (each.name, each.id)}
        return dict(sorted(found.items(), key=lambda item: -len(item[0])))

    def take_illusion(self, text: str, any_name: bool = True) -> tuple[Illusion | None, str]:
        """The illusion that tidied text starts with, if any, and the text after it. Without
        `any_name`, not one such as "Pass the Hat" that could be read as another part of a move."""
        for spelling, illusion in self._spellings.items():
            starts = text == spelling or text.startswith(spelling + " ")
            if starts and (any_name or is_unmistakable(spelling)):
                return illusion, text[len(spelling) + 1 :]
        return None, text

    def illusion(self, text: str) -> Illusion:
        """The illusion with this id or name."""
        found = self._spellings.get(tidied(text))
        if found is None:
            ids = (illusion.id for illusion in self.illusions)
            raise UnreadableMove(f"{quoted(text)} is not an illusion. {suggestion(text, ids)}")
        return found


def read_prop(word: str) -> str:
    for prop in PROPS:
        if word.removesuffix("s") == prop.removesuffix("s"):
            return prop
    raise UnreadableMove(f"{quoted(word)} is not a prop. {suggestion(word, PROPS)}")


def as_props(value: object) -> tuple[str, ...]:
    return tuple(map(read_prop, tidied(as_words(value)).split()))


def _read_prop_table(fields: Fields) -> dict[Card, tuple[str, ...]]:
    table: dict[Card, tuple[str, ...]] = {}
    for key in fields.data:
        card, rest = take_card(tidied(key))
        props = fields.read(key, as_props, ())
        if card is None or rest:
            fields.defect(key, "is not a card.")
        elif card in table:
            fields.defect(key, f"the {card.name} is listed twice.")
        elif len(props) > MOST_PROPS_ON_A_CARD:
            fields.defect(key, f"a card has room for {MOST_PROPS_ON_A_CARD} props at most.")
        else:
            table[card] = props
    return table


def _read_sheet(edition: Fields) -> tuple[Illusion, ...]:
    fields = edition.table("illusions")
    if len(fields.data) > MOST_ILLUSIONS:
        edition.defect("illusions", f"a sheet has room for {MOST_ILLUSIONS} at most.")
        return ()
    illusions = []
    taken: set[str] = set()
    for key in fields.data:
        if not re.fullmatch(r"[a-z][a-z0-9_-]{0,29}", key):
            fields.defect(key, "an id is one short word of small letters, digits, - or _.")
        illusion = _read_illusion(key, fields.table(key))
        spellings = {tidied(key), tidied(illusion.name)}
        for spelling in sorted(spellings):
            if spelling in taken:
                fields.defect(key, f"{quoted(spelling)} already names another illusion.")
            elif not spelling:
                fields.defect(key, "a name needs more than commas and spaces.")
        # Saved moves name an illusion by its id, so that must not read as anything else.
        if key and not is_unmistakable(tidied(key)):
            fields.defect(key, f"the id {quoted(key)} already means something else in a move.")
        taken |= spellings
        illusions.append(illusion)
    return tuple(illusions)


def is_unmistakable(spelling: str) -> bool:
    first_word = spelling.partition(" ")[0]
    return bool(spelling) and first_word not in _MOVE_WORDS and take_card(spelling)[1] != ""


def _read_illusion(key: str, fields: Fields) -> Illusion:
    fields.require("name", "props", "effect")
    effect = EFFECTS[fields.read("effect", _as_effect, "text")]
    parameters = dataclasses.fields(effect)
    fields.allow("name", "props", "effect", *(parameter.name for parameter in parameters))
    values = {each.name: _read_parameter(fields, each) for each in parameters}
    props = fields.read("props", _as_illusion_props, ())
    return Illusion(key, fields.read("name", as_name, key), props, effect(**values))


def _as_effect(value: object) -> str:
    try:
        return as_one_of(value, tuple(EFFECTS))
    except IllusionsError as error:
        advice = "An effect written in Python must be defined before its edition is opened."
        raise IllusionsError(f"{error} {advice}") from None


def _as_illusion_props(value: object) -> tuple[str, ...]:
    props = as_props(value)
    if len(props) not in PROPS_IN_AN_ILLUSION:
        raise IllusionsError(f"an illusion has 3 to 5 props (P12), not {len(props)}.")
    return props


def _read_parameter(fields: Fields, parameter: "dataclasses.Field[Any]") -> object:
    """A parameter is a flag, a whole number or text, going by its default."""
    key, default = parameter.name, parameter.default
    if isinstance(default, bool):
        return fields.one_of(key, (True, False), default)
    if isinstance(default, int):
        return fields.whole(key, parameter.metadata.get("range", range(-99, 100)), default)
    return fields.text(key, str(default))
