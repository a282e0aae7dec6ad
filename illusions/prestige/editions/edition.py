"""An edition: which props each card shows, and the illusions on the sheet."""

import dataclasses
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

import tomli_w

from ...core.cards import Card, take_card, tidied
from ...core.errors import IllusionsError, UnreadableMove
from ...core.fields import FORMAT, NEWEST_FORMAT, Fields, as_name, as_one_of, as_whole
from ...core.files import naming, parse, read_file, write_file
from ...core.link import EDITION, is_link, packed, unpacked
from ...core.words import quoted, suggestion
from .built import UNASKED, Built, ByHand
from .effects import BUILT_IN, EFFECTS, Effect
from .props import HOUSE_ICONS, Icons, Prop, as_props, props_of, read_icons, read_prop
from .props import PROPS as PROPS

PROPS_IN_AN_ILLUSION = range(3, 6)  # P12
MOST_PROPS_ON_A_CARD = 5
MOST_ILLUSIONS = 12  # on one sheet
MOST_IN_ALL = 24
POINTS, USES, SEATS = range(-20, 100), range(1, 14), range(1, 5)

ILLUSION_KEYS = ("name", "props", "points", "uses", "seats")  # beside those of its effect

_MOVE_WORDS = ("mark", "keep", "pass", "as")


@dataclass(frozen=True)
class Illusion:
    id: str
    name: str
    props: tuple[str, ...]
    effect: Effect
    own_points: int | None = None
    uses: int = 1  # in a round
    seats: tuple[int, ...] = ()  # whose sheets it is on, counted from 1; with none, everyone's

    @property
    def points(self) -> int:
        """P15."""
        return len(self.props) if self.own_points is None else self.own_points

    def describe(self) -> str:
        often = f" Use it up to {self.uses} times in a round." if self.uses > 1 else ""
        return self.effect.describe() + often

    def write(self) -> dict[str, Any]:
        keys: dict[str, Any] = {"name": self.name, "props": " ".join(self.props)}
        keys |= {} if self.own_points is None else {"points": self.own_points}
        keys |= {} if self.uses == 1 else {"uses": self.uses}
        keys |= {"seats": list(self.seats)} if self.seats else {}
        return keys | {"effect": self.effect.name, **self.effect.write()}


@dataclass(frozen=True, repr=False)
class Edition:
    name: str
    illusions: tuple[Illusion, ...]
    props: Mapping[Card, tuple[str, ...]] = dataclasses.field(hash=False)
    icons: Icons = HOUSE_ICONS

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
        """From the text of a file, or from a link."""
        if isinstance(text, str) and is_link(text, EDITION):
            with naming(source := "The link"):
                text = unpacked(text, EDITION)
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
        icons: Mapping[str, str] | None = None,
    ) -> "Edition":
        """A new edition. Each illusion is given by the keys that change, or None to drop it.

        `icons` adds kinds of prop, or gives them other pictures."""
        data = self.write()
        data["icons"] = dict(self.icons) | dict(icons or {})
        for key, changes in (illusions or {}).items():
            old = data["illusions"].get(key, {})
            if changes and changes.get("effect", old.get("effect")) != old.get("effect"):
                old = {kept: old[kept] for kept in ILLUSION_KEYS if kept in old}
            data["illusions"][key] = None if changes is None else {**old, **changes}
        data["illusions"] = {key: each for key, each in data["illusions"].items() if each}
        data["props"] |= {str(Card(card)): shown for card, shown in (props or {}).items()}
        return self.checked(data | {"name": name})

    def dumps(self) -> str:
        return tomli_w.dumps({"format": self.file_format, **self.write()})

    def link(self) -> str:
        return f"editions.ipynb{packed(self.dumps(), EDITION)}"

    @cached_property
    def is_plain(self) -> bool:
        """Whether all seats have the same illusions, none built or by hand, and each used once."""
        new = (
            isinstance(e.effect, Built | ByHand) or e.uses > 1 or e.seats for e in self.illusions
        )
        return not any(new)

    @cached_property
    def is_quick_to_play(self) -> bool:
        """Whether the coach's fast playouts know all its illusions."""
        return self.is_plain and all(type(each.effect) in BUILT_IN for each in self.illusions)

    @property
    def is_data(self) -> bool:
        """Whether its file is all there is to it, with no effect written in Python."""
        return all(type(each.effect).__module__.startswith("illusions.") for each in self.illusions)

    @cached_property
    def file_format(self) -> int:
        """The oldest that can hold it."""
        own_points = any(each.own_points is not None for each in self.illusions)
        return (
            FORMAT
            if self.is_plain and self.icons == HOUSE_ICONS and not own_points
            else NEWEST_FORMAT
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        write_file(path, self.dumps())

    @classmethod
    def read(cls, fields: Fields) -> "Edition":
        fields.check_format(NEWEST_FORMAT)
        fields.allow("format", "name", "icons", "illusions", "props")
        fields.require("name", "illusions", "props")
        name, icons = fields.read("name", as_name, ""), read_icons(fields)
        kinds = props_of(icons)
        return cls(
            name, _read_sheet(fields, kinds), _read_prop_table(fields.table("props"), kinds), icons
        )

    def write(self) -> dict[str, Any]:
        icons = {} if self.icons == HOUSE_ICONS else {"icons": dict(self.icons)}
        sheet = {illusion.id: illusion.write() for illusion in self.illusions}
        props = {str(card): " ".join(shown) for card, shown in self.props.items()}
        return {"name": self.name, **icons, "illusions": sheet, "props": props}

    @cached_property
    def prop_kinds(self) -> tuple[Prop, ...]:
        return props_of(self.icons)

    def prop(self, word: str) -> Prop:
        return read_prop(word, self.prop_kinds)

    def sheet_of(self, seat: int) -> tuple[Illusion, ...]:
        """The first seat is 0."""
        return tuple(each for each in self.illusions if not each.seats or seat + 1 in each.seats)

    def with_one_sheet(self, seat: int = 0) -> "Edition":
        """In which everyone has this seat's sheet, as the lessons need."""
        if not any(each.seats for each in self.illusions):
            return self
        sheet = (dataclasses.replace(each, seats=()) for each in self.sheet_of(seat))
        return dataclasses.replace(self, illusions=tuple(sheet))

    @cached_property
    def is_house(self) -> bool:
        return self == self.house()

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


def _read_prop_table(fields: Fields, kinds: Sequence[Prop]) -> dict[Card, tuple[str, ...]]:
    table: dict[Card, tuple[str, ...]] = {}
    for key in fields.data:
        card, rest = take_card(tidied(key))
        props = fields.read(key, partial(as_props, kinds=kinds), ())
        if card is None or rest:
            fields.defect(key, "is not a card.")
        elif card in table:
            fields.defect(key, f"the {card.name} is listed twice.")
        elif len(props) > MOST_PROPS_ON_A_CARD:
            fields.defect(key, f"a card has room for {MOST_PROPS_ON_A_CARD} props at most.")
        else:
            table[card] = props
    return table


def _read_sheet(edition: Fields, kinds: Sequence[Prop]) -> tuple[Illusion, ...]:
    fields = edition.table("illusions")
    crowded = f"a sheet has room for {MOST_ILLUSIONS} at most, and all sheets for {MOST_IN_ALL}."
    if len(fields.data) > MOST_IN_ALL:
        edition.defect("illusions", crowded)
        return ()
    illusions = []
    taken: set[str] = set()
    for key in fields.data:
        if not re.fullmatch(r"[a-z][a-z0-9_-]{0,29}", key):
            fields.defect(key, "an id is one short word of small letters, digits, - or _.")
        illusion = _read_illusion(key, fields.table(key), kinds)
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
    if any(sum(not e.seats or n in e.seats for e in illusions) > MOST_ILLUSIONS for n in SEATS):
        edition.defect("illusions", crowded)
    by_hand = any(isinstance(each.effect, ByHand) for each in illusions)
    if by_hand and "table" in fields:
        fields.defect("table", 'the id "table" already means something else in a move.')
    return tuple(illusions)


def is_unmistakable(spelling: str) -> bool:
    first_word = spelling.partition(" ")[0]
    return bool(spelling) and first_word not in _MOVE_WORDS and take_card(spelling)[1] != ""


def _read_illusion(key: str, fields: Fields, kinds: Sequence[Prop]) -> Illusion:
    fields.require("name", "props", "effect")
    kind = EFFECTS[fields.read("effect", _as_effect, "text")]
    # An effect in Python may have parameters of these names, from before illusions had them.
    own = {each.name for each in dataclasses.fields(kind)}
    mine = Fields(
        {k: v for k, v in fields.data.items() if k not in own}, fields.path, fields.defects
    )
    effect = kind.read(fields, *ILLUSION_KEYS, "effect")
    props = fields.read("props", partial(_as_illusion_props, kinds), ())
    points, uses = mine.whole("points", POINTS, len(props)), mine.whole("uses", USES, 1)
    if uses > 1 and effect.when in ("", *UNASKED):
        fields.defect("uses", "must be 1, since nobody decides when to use this illusion.")
    name, seats = fields.read("name", as_name, key), mine.read("seats", _as_seats, ())
    return Illusion(key, name, props, effect, None if points == len(props) else points, uses, seats)


def _as_seats(value: object) -> tuple[int, ...]:
    if not isinstance(value, list | tuple) or not value:
        raise IllusionsError(f"must be a list of seats such as [1, 3], not {quoted(value)}.")
    seats = tuple(sorted({as_whole(each, SEATS) for each in value}))
    return () if seats == tuple(SEATS) else seats


def _as_effect(value: object) -> str:
    try:
        return as_one_of(value, tuple(EFFECTS))
    except IllusionsError as error:
        advice = "An effect written in Python must be defined before its edition is opened."
        raise IllusionsError(f"{error} {advice}") from None


def _as_illusion_props(kinds: Sequence[Prop], value: object) -> tuple[str, ...]:
    props = as_props(value, kinds)
    if len(props) not in PROPS_IN_AN_ILLUSION:
        raise IllusionsError(f"an illusion has 3 to 5 props (P12), not {len(props)}.")
    return props
