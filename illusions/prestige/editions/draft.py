"""An edition being written. It holds whatever was entered, finished or not."""

import dataclasses
import re
import tomllib
import unicodedata
from typing import Any, Self

import tomli_w

from ...core.cards import Card
from ...core.errors import IllusionsError, InvalidSetup
from ...core.fields import FORMAT
from ...core.words import capital, quoted
from .edition import (
    MOST_ILLUSIONS,
    MOST_PROPS_ON_A_CARD,
    PROPS_IN_AN_ILLUSION,
    Edition,
    is_unmistakable,
)
from .effects import EFFECTS


class EditionDraft:
    """An illusion is known here by its place on the sheet, and a card by its code."""

    def __init__(self, keys: dict[str, Any]) -> None:
        self.name: str = keys["name"]
        self.ids: list[str] = list(keys["illusions"])
        self.illusions: list[dict[str, Any]] = list(keys["illusions"].values())
        self._props: dict[str, str] = keys["props"]

    @classmethod
    def loads(cls, text: str) -> Self:
        """Only for what `dumps` wrote."""
        return cls(tomllib.loads(text))

    def dumps(self) -> str:
        return tomli_w.dumps({"format": FORMAT, **self._keys()})

    def edition(self) -> Edition:
        """Raises `InvalidSetup` with every defect, in the editor's words."""
        try:
            return Edition.checked(self._keys())
        except InvalidSetup as error:
            raise InvalidSetup(map(self._in_plain_words, error.defects)) from None

    def props(self, of: int | Card) -> list[str]:
        text: str = self.illusions[of]["props"] if isinstance(of, int) else self._props.get(of, "")
        return text.split()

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
        if len(self.ids) >= MOST_ILLUSIONS:
            raise IllusionsError(f"A sheet has room for {MOST_ILLUSIONS} illusions.")
        self.ids.append("")
        self.illusions.append({"name": "", "props": "", "effect": "text", "text": ""})
        self.rename(len(self.ids) - 1, f"Illusion {len(self.ids)}")

    def remove_illusion(self, place: int) -> None:
        del self.ids[place], self.illusions[place]

    def rename(self, place: int, name: str) -> None:
        """Moves name an illusion by its id, so that follows its name."""
        words = re.findall(r"[a-z0-9]+", unicodedata.normalize("NFKD", name).lower())
        wanted = ["-".join(words)[:30], *(f"illusion-{n}" for n in range(1, MOST_ILLUSIONS + 2))]
        wanted = list(filter(is_unmistakable, wanted))
        others = self.ids[:place] + self.ids[place + 1 :]
        self.ids[place] = next(each for each in wanted if each[:1].isalpha() and each not in others)
        self.illusions[place]["name"] = name

    def set_effect(self, place: int, effect: str) -> None:
        kept = {key: self.illusions[place][key] for key in ("name", "props")}
        self.illusions[place] = {**kept, "effect": effect, **dataclasses.asdict(EFFECTS[effect]())}

    def _keys(self) -> dict[str, Any]:
        sheet = dict(zip(self.ids, self.illusions, strict=True))
        return {"name": self.name, "illusions": sheet, "props": self._props}

    def _in_plain_words(self, defect: str) -> str:
        path, _, fault = defect.partition(": ")
        for key, illusion in zip(self.ids, self.illusions, strict=True):
            for start in (f"illusions.{key}", f'illusions."{key}"'):
                if path == start or path.startswith(f"{start}."):
                    name, field = quoted(illusion["name"] or key), path[len(start) + 1 :]
                    return f"{name}, {field}: {fault}" if field else f"{name}: {fault}"
        return capital(defect)
