"""An edition being written. It holds whatever was entered, finished or not."""

import dataclasses
import re
import tomllib
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

import tomli_w

from ...core.cards import Card
from ...core.errors import IllusionsError, InvalidSetup
from ...core.fields import FORMAT, Fields
from ...core.words import capital, quoted
from .built import UNASKED, Built
from .deeds import DEEDS, ChangeValue
from .edition import (
    ILLUSION_KEYS,
    MOST_ILLUSIONS,
    MOST_IN_ALL,
    MOST_PROPS_ON_A_CARD,
    PROPS_IN_AN_ILLUSION,
    Edition,
    is_unmistakable,
)
from .effects import EFFECTS, Effect
from .props import HOUSE_ICONS, MOST_KINDS, PICTURES, Prop, prop_name, props_of


def _pictures_for(prop: str) -> list[str]:
    """The icons that its name holds, and then its letters."""
    return [each for each in (*prop.split("-"), *prop.upper()) if each in PICTURES]


class EditionDraft:
    """An illusion is known here by its place on the sheet, and a card by its code."""

    def __init__(self, keys: dict[str, Any]) -> None:
        self.name: str = keys["name"]
        self.ids: list[str] = list(keys["illusions"])
        self.illusions: list[dict[str, Any]] = list(keys["illusions"].values())
        self._props: dict[str, str] = keys["props"]
        self.icons: dict[str, str] = dict(keys.get("icons", HOUSE_ICONS))  # by the prop's name

    @classmethod
    def loads(cls, text: str) -> Self:
        """Only for what `dumps` wrote."""
        return cls(tomllib.loads(text))

    def dumps(self) -> str:
        try:
            needed = self.edition().file_format
        except InvalidSetup:
            needed = FORMAT  # it opens only in the editor
        return tomli_w.dumps({"format": needed, **self._keys()})

    def edition(self) -> Edition:
        """Raises `InvalidSetup` with every defect, in the editor's words."""
        try:
            return Edition.checked(self._keys())
        except InvalidSetup as error:
            raise InvalidSetup(map(self._in_plain_words, error.defects)) from None

    def for_trying(self, place: int) -> Edition | None:
        """The edition or, while other illusions are unfinished, one with this illusion alone."""
        whole = self._keys()
        alone = {key: value for key, value in self.illusions[place].items() if key != "seats"}
        for keys in (whole, whole | {"illusions": {self.ids[place]: alone}}):
            with suppress(InvalidSetup):
                return Edition.checked(keys)
        return None

    @property
    def prop_kinds(self) -> tuple[Prop, ...]:
        return props_of(tuple(self.icons.items()))

    def props(self, of: int | Card) -> list[str]:
        text: str = self.illusions[of]["props"] if isinstance(of, int) else self._props.get(of, "")
        kinds: dict[str, str] = {prop: prop for prop in self.prop_kinds}  # with their pictures
        return [kinds.get(name, name) for name in text.split()]

    def add_prop_kind(self) -> None:
        if len(self.icons) >= MOST_KINDS:
            raise IllusionsError(f"An edition has room for {MOST_KINDS} kinds of prop.")
        free = (each for each in PICTURES if each not in self.icons.values())
        picture = next(each for each in free if each.lower() not in self.icons)
        self.icons[picture.lower()] = picture

    def rename_prop(self, old: str, typed: str) -> None:
        if (new := prop_name(typed)) != old and new in self.icons:
            raise IllusionsError(f"Another prop is called {quoted(new)}.")
        self._change_props(lambda props: [new if each == old else each for each in props])
        self.icons = {new if name == old else name: icon for name, icon in self.icons.items()}
        if self.icons[new] in _pictures_for(old):  # so it was not chosen
            others = [icon for name, icon in self.icons.items() if name != new]
            fitting = (each for each in _pictures_for(new) if each not in others)
            self.icons[new] = next(fitting, self.icons[new])

    def set_picture(self, prop: str, picture: str) -> None:
        """A prop that had that picture gets this one's in exchange."""
        before = self.icons[prop]
        self.icons = {name: before if p == picture else p for name, p in self.icons.items()}
        self.icons[prop] = picture

    def remove_prop_kind(self, prop: str) -> None:
        self._change_props(lambda props: [each for each in props if each != prop])
        del self.icons[prop]

    def _change_props(self, change: Callable[[list[str]], list[str]]) -> None:
        for owner in (*range(len(self.ids)), *map(Card, self._props)):
            self.set_props(owner, change(self.props(owner)))

    def set_props(self, of: int | Card, props: list[str]) -> None:
        most = PROPS_IN_AN_ILLUSION[-1] if isinstance(of, int) else MOST_PROPS_ON_A_CARD
        if len(props) > most:
            raise IllusionsError(f"There is room for {most} props. Take one away first.")
        if isinstance(of, int):
            self.illusions[of]["props"] = " ".join(props)
        else:
            self._props[str(of)] = " ".join(props)

    def clear_cards(self) -> None:
        self._props = {}

    def add_illusion(self) -> None:
        shared = sum("seats" not in each for each in self.illusions)
        if shared >= MOST_ILLUSIONS or len(self.ids) >= MOST_IN_ALL:
            room = f"A sheet has room for {MOST_ILLUSIONS} illusions"
            raise IllusionsError(f"{room}, and all sheets for {MOST_IN_ALL}.")
        self.ids.append("")
        self.illusions.append({"name": "", "props": "", "effect": ""})
        self.set_effect(len(self.ids) - 1, "built")
        self.rename(len(self.ids) - 1, f"Illusion {len(self.ids)}")

    def remove_illusion(self, place: int) -> None:
        del self.ids[place], self.illusions[place]

    def rename(self, place: int, name: str) -> None:
        """Moves name an illusion by its id, so that follows its name."""
        words = re.findall(r"[a-z0-9]+", unicodedata.normalize("NFKD", name).lower())
        wanted = ["-".join(words)[:30], *(f"illusion-{n}" for n in range(1, MOST_IN_ALL + 2))]
        wanted = [each for each in wanted if is_unmistakable(each) and each != "table"]
        others = self.ids[:place] + self.ids[place + 1 :]
        self.ids[place] = next(each for each in wanted if each[:1].isalpha() and each not in others)
        self.illusions[place]["name"] = name

    def set_effect(self, place: int, effect: str) -> None:
        old = self.illusions[place]
        kept = {key: old[key] for key in ILLUSION_KEYS if key in old}
        fresh = Built(deeds=(ChangeValue(),)) if effect == "built" else EFFECTS[effect]()
        keys = self.illusions[place] = {**kept, "effect": effect, **fresh.write()}
        keys |= {"text": old["text"]} if "text" in old and "text" in keys else {}
        self._drop_what_does_not_fit(keys, fresh.when)

    def set_when(self, place: int, when: str) -> None:
        """Deeds that are not possible then go, and one that is takes their place."""
        keys = self.illusions[place]
        keys["when"] = when
        if "does" in keys:
            keys["does"] = [each for each in keys["does"] if when in DEEDS[each["what"]].whens]
            if not keys["does"]:
                self.add_deed(place)
        self._drop_what_does_not_fit(keys, when)

    def _drop_what_does_not_fit(self, keys: dict[str, Any], when: str) -> None:
        for key in ("uses", "cost", "paid_in") if when in ("", *UNASKED) else ():
            keys.pop(key, None)

    def add_deed(self, place: int) -> None:
        keys = self.illusions[place]
        fitting = [key for key, deed in DEEDS.items() if keys["when"] in deed.whens]
        used = [each["what"] for each in keys["does"]]
        keys["does"].append({})
        self.set_deed(place, -1, next((key for key in fitting if key not in used), fitting[0]))

    def set_deed(self, place: int, number: int, what: str) -> None:
        self.illusions[place]["does"][number] = {"what": what, **dataclasses.asdict(DEEDS[what]())}

    def effect(self, place: int) -> Effect | None:
        """None while something in it is amiss."""
        fields = Fields(keys := self.illusions[place])
        kind = EFFECTS.get(keys["effect"])
        found = kind.read(fields, *ILLUSION_KEYS, "effect") if kind else None
        return None if fields.defects else found

    def _keys(self) -> dict[str, Any]:
        sheet = dict(zip(self.ids, self.illusions, strict=True))
        icons = {} if tuple(self.icons.items()) == HOUSE_ICONS else {"icons": self.icons}
        return {"name": self.name, **icons, "illusions": sheet, "props": self._props}

    def _in_plain_words(self, defect: str) -> str:
        path, _, fault = defect.partition(": ")
        for key, illusion in zip(self.ids, self.illusions, strict=True):
            for start in (f"illusions.{key}", f'illusions."{key}"'):
                if path == start or path.startswith(f"{start}."):
                    name, field = quoted(illusion["name"] or key), path[len(start) + 1 :]
                    return f"{name}, {field}: {fault}" if field else f"{name}: {fault}"
        return capital(defect)
