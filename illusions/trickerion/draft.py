"""A position while it is being edited. It is held as the keys of its file, so that the file's
reader is the one to find what is wrong."""

from typing import Any, Self

from ..core.errors import InvalidSetup
from ..core.fields import Fields
from ..core.words import whose
from .board import Phase
from .cards import performances
from .game import Trickerion
from .terms import (
    ASSISTANT,
    CHARACTERS,
    ENGINEER,
    MAGICIAN,
    MANAGER,
    TRICK_SLOTS,
    Stock,
    called,
)
from .writing import as_start

Slot = tuple[str, int]  # a trick, and the markers on it

_LISTS = ("tricks", "components", "assigned", "placed", "magician", "specials")
_EMPTY: Slot = ("", 0)


class Draft:
    """A player is known here by seat, and a Performance card by its place in the Theater."""

    def __init__(self, keys: dict[str, Any]) -> None:
        self.keys = keys
        self.players: list[str] = keys["players"]
        self.theater: list[dict[str, Any]] = keys["theater"]
        # The file has no empty slots, so without this a trick would jump to the first free one.
        self.slots = [_slots_of(self.seat(seat)) for seat in range(len(self.players))]

    @classmethod
    def of(cls, game: Trickerion) -> Self:
        """A position belongs to a week, so the steady bot makes any choices left in setup."""
        while game.board.in_setup:
            game = game.play(game.bot_move("steady"))
        return cls(as_start(game.position))

    def game(self) -> Trickerion:
        """Raises `InvalidSetup` with every defect, in the editor's words."""
        try:
            return Trickerion(Trickerion.read_start(Fields(self.keys)))
        except InvalidSetup as error:
            raise InvalidSetup(dict.fromkeys(map(self._in_words, error.defects))) from None

    @property
    def has_alley(self) -> bool:
        return bool(self.keys.get("rules", {}).get("dark_alley"))

    # Players

    def seat(self, seat: int) -> dict[str, Any]:
        keys: dict[str, Any] = self.keys["seats"][self.players[seat]]
        return keys

    def team(self, seat: int) -> list[str]:
        return words_of(self.seat(seat), "team")

    def must_stay(self, seat: int, character: str) -> bool:
        """The week's order of play rests on those who have an Assignment card."""
        keys = self.seat(seat)
        return character in (MAGICIAN, *keys.get("assigned", ()), *keys.get("placed", ()))

    @property
    def cards_are_laid(self) -> bool:
        return self.keys["phase"] in (Phase.PLACE, Phase.PERFORM)

    def add_to_team(self, seat: int, character: str) -> None:
        keys, team = self.seat(seat), {*self.team(seat), character}
        keys["team"] = " ".join(each for each in CHARACTERS if each in team)
        strike(keys, "hired", character)
        if character == ENGINEER and not self.slots[seat][TRICK_SLOTS:]:
            self.slots[seat].append(_EMPTY)

    def take_off_team(self, seat: int, character: str) -> None:
        """What a Specialist held goes to the Workshop, where there may be no room for it."""
        if self.must_stay(seat, character):
            return
        keys, slots = self.seat(seat), self.slots[seat]
        strike(keys, "team", character)
        if character in (ASSISTANT, keys.get("lodger")):
            keys.pop("lodger", None)
        if character == MANAGER:
            keys.pop(MANAGER, None)
        if character == ENGINEER and slots[TRICK_SLOTS:]:
            trick, markers = slots[TRICK_SLOTS]
            free = slots.index(_EMPTY) if trick and _EMPTY in slots else TRICK_SLOTS
            self.set_trick(seat, free, trick, markers)

    def set_lodger(self, seat: int, apprentice: str) -> None:
        self.seat(seat).pop("lodger", None)
        if apprentice:
            self.seat(seat)["lodger"] = apprentice

    def pile(self, seat: int, component: str) -> tuple[int, bool]:
        """Its tokens, and whether the Manager has it."""
        keys = self.seat(seat)
        return keys.get("components", {}).get(component, 0), component in words_of(keys, MANAGER)

    def set_pile(self, seat: int, component: str, tokens: int, managers: bool) -> None:
        keys = self.seat(seat)
        piles = keys.get("components", {}) | {component: tokens}
        keys["components"] = {each: count for each, count in piles.items() if count}
        strike(keys, MANAGER, component)
        if managers:
            keys[MANAGER] += f" {component}"

    def set_trick(self, seat: int, slot: int, trick: str, markers: int = 0) -> None:
        """A trick that this player holds in another slot moves to this one."""
        keys, slots = self.seat(seat), self.slots[seat]
        slots[:] = [_EMPTY if each[0] == trick else each for each in slots]
        slots[slot] = (trick, markers) if trick else _EMPTY
        keys["tricks"] = {each: count for each, count in slots if each}
        if improved := keys.get("improved"):
            keys["improved"] = {each: n for each, n in improved.items() if each in keys["tricks"]}
        keys.pop(ENGINEER, None)
        if slots[TRICK_SLOTS:] == [_EMPTY] and ENGINEER not in self.team(seat):
            slots.pop()
        elif slots[TRICK_SLOTS:] and slots[-1][0]:
            keys[ENGINEER] = slots[-1][0]

    # The Theater

    def add_card(self) -> None:
        there = [show["card"] for show in self.theater]
        self.theater.append({"card": next(each for each in performances() if each not in there)})

    def set_card(self, place: int, card: str) -> None:
        """Markers stay where the new card has a slot for them, turned to fit if need be."""
        old, self.theater[place] = self.theater[place], {"card": card}
        for slot in performances()[card].slots:
            if slot in old:
                self.set_marker(place, slot, old[slot]["trick"], old[slot]["corner"])

    def set_marker(self, place: int, slot: str, trick: str, corner: str = "") -> None:
        show = self.theater[place]
        corner = corner or show.get(slot, {}).get("corner", "")
        show.pop(slot, None)
        if trick:
            circles = list(performances()[show["card"]].circles_at(slot))
            show[slot] = {"trick": trick, "corner": corner if corner in circles else circles[0]}

    def _in_words(self, defect: str) -> str:
        if defect.startswith("leader: "):
            name = self.keys["leader"]
            return f"{name} must have a marker in the Theater, to perform now (rule T60)."
        for key, words in self._places().items():
            if defect.startswith(f"{key}: "):
                return words + defect.removeprefix(f"{key}:")
        return defect

    def _places(self) -> dict[str, str]:
        """By a key of the file, how a sentence about it begins."""
        places = {"theater": "The Theater", "alley": "The Dark Alley:"}
        for name in self.players:
            seat, owner = Fields({}, "seats").place(name), whose(name, opening=True)
            places |= {f"{seat}.{key}": f"{owner} {called(key)}" for key in Stock._fields}
            places |= {f"{seat}.{key}": f"{owner} {key}:" for key in _LISTS}
            places[f"{seat}.favourite"] = f"{owner} favourite category:"
        for number, show in enumerate(self.theater, 1):
            places[f"theater[{number}].card"] = "Card"
            for slot in show:
                places[f"theater[{number}].{slot}.trick"] = f"Card {show['card']}, slot {slot}:"
        return places


def words_of(keys: dict[str, Any], key: str) -> list[str]:
    text: str = keys.get(key, "")
    return text.split()


def strike(keys: dict[str, Any], key: str, word: str) -> None:
    keys[key] = " ".join(each for each in words_of(keys, key) if each != word)


def _slots_of(keys: dict[str, Any]) -> list[Slot]:
    """The Workshop's, and then the Engineer's."""
    held, engineers = dict(keys.get("tricks", {})), keys.get(ENGINEER)
    last = [(engineers, held.pop(engineers))] if engineers else []
    slots = [*held.items(), *[_EMPTY] * (TRICK_SLOTS - len(held))]
    return slots + (last or ([_EMPTY] if ENGINEER in words_of(keys, "team") else []))
