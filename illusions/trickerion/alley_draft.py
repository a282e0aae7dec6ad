"""The Dark Alley's keys in a position that is being edited."""

from itertools import product
from typing import Any

from ..core.chance import Chance
from .alley.location import COMING
from .alley.position import SEAT_KEYS
from .board import Phase
from .draft import Draft, strike, words_of
from .powers import ABILITY, CARD, PROPHECY, powers


class AlleyDraft:
    """A card or Prophecy that is put in one place leaves any other."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._seats = draft, range(len(draft.players))
        self._put_aside: list[tuple[dict[str, Any], str, Any]] = []

    @property
    def is_on(self) -> bool:
        return self._draft.has_alley

    @property
    def has_prophecies(self) -> bool:
        return bool(self._draft.keys.get("rules", {}).get("prophecies", True))

    def switch(self) -> None:
        """What goes with the Alley comes back if it is switched on again."""
        keys, was_on = self._draft.keys, self.is_on
        keys.setdefault("rules", {})["dark_alley"] = not was_on
        if was_on:
            places = [
                (keys, "alley"),
                *((self._draft.seat(s), k) for s in self._seats for k in SEAT_KEYS),
            ]
            places += [(keys.get("acting", {}), key) for key in ("card", "has_drawn")]
            self._put_aside = [
                (table, key, table.pop(key)) for table, key in places if key in table
            ]
        else:
            for table, key, value in self._put_aside:
                table[key] = value
            row = Chance(keys.get("seed", 0), PROPHECY).shuffled(powers(PROPHECY))[:COMING]
            self._town.setdefault("coming", " ".join(row) if self.has_prophecies else "")

    @property
    def _town(self) -> dict[str, Any]:
        town: dict[str, Any] = self._draft.keys.setdefault("alley", {})
        return town

    @property
    def prophecies(self) -> list[str]:
        """The active one and those to come, with "" for none."""
        coming = words_of(self._town, "coming")
        return [self._town.get("prophecy", ""), *coming, *[""] * (COMING - len(coming))]

    def set_prophecy(self, place: int, prophecy: str) -> None:
        row = self.prophecies
        row = [row[place] if prophecy and each == prophecy else each for each in row]
        row[place] = prophecy
        strike(self._town, "discarded", prophecy)
        self._town.pop("prophecy", None)
        self._town.update({"prophecy": row[0]} if row[0] else {}, coming=" ".join(row[1:]).strip())

    def magician(self, seat: int) -> str:
        return str(self._draft.seat(seat).get("magician", ""))

    def set_magician(self, seat: int, magician: str) -> None:
        keys = self._draft.seat(seat)
        keys.pop("magician", None)
        if magician in powers(ABILITY):
            keys.update(magician=magician, favourite=powers()[magician].favourite)

    def hand(self, seat: int) -> list[str]:
        return words_of(self._draft.seat(seat), "hand")

    def laid(self, seat: int) -> dict[str, str]:
        return dict(self._draft.seat(seat).get("specials", {}))

    def waiting(self, seat: int) -> dict[str, str]:
        """The characters that have a card and are yet to be placed, with their locations."""
        return dict(self._draft.seat(seat).get("assigned", {}))

    @property
    def in_use(self) -> list[str]:
        """Cards that cannot be moved, since somebody has laid them."""
        return [card for each in self._seats for card in self.laid(each).values()]

    def toggle_card(self, seat: int, card: str) -> None:
        if card not in powers(CARD) or card in self.in_use:
            return
        held = card in self.hand(seat)
        strike(self._town, "discarded", card)
        for each in self._seats:
            strike(self._draft.seat(each), "hand", card)
        if not held:
            self._draft.seat(seat)["hand"] = " ".join((*self.hand(seat), card))

    @property
    def cards_are_laid(self) -> bool:
        return self._draft.cards_are_laid

    def back_to_assignment(self) -> None:
        """So that a new card can be laid. What has been gained this week stays."""
        keys = self._draft.keys
        keys["phase"] = Phase.ASSIGN.value
        for key in ("leader", "acting"):
            keys.pop(key, None)
        for seat, key in product(self._seats, ("assigned", "placed", "specials", "lasting")):
            self._draft.seat(seat).pop(key, None)

    def lay(self, seat: int, character: str, card: str) -> None:
        others = {
            who: each for who, each in self.laid(seat).items() if who != character and each != card
        }
        self._draft.seat(seat)["specials"] = others | ({character: card} if card else {})
