"""Tricks, components and Performance cards, read from their data files at first use."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..core.files import read_file
from .terms import Stock

Circle = tuple[str, str]  # two neighbouring slots, the upper or left one first

CORNERS = ("up", "right", "down", "left")
_CLOCKWISE = ("escape", "spiritual", "mechanical", "optical")  # T54
RIVERSIDE, GRAND, PANTHEON = "Riverside", "Grand Magorian", "Magnus Pantheon"
_THRESHOLDS = {1: 1, 2: 16, 3: 36}  # T35, D3


class EndBonus(NamedTuple):
    """D74."""

    fame: int
    per: str


@dataclass(frozen=True, eq=False)
class Trick:
    id: str
    name: str
    category: str
    level: int
    needs: Mapping[str, int]
    points: int
    markers: int
    pays: Stock
    end_bonus: EndBonus | None = None

    @property
    def needs_alley(self) -> bool:
        return self.level == 3

    @property
    def threshold(self) -> int:
        return _THRESHOLDS[self.level]


@dataclass(frozen=True, eq=False)
class Performance:
    id: str
    slots: tuple[str, ...]
    circles: tuple[Circle, ...]
    shard: Circle
    bonus: Stock

    @property
    def is_riverside(self) -> bool:
        return self.id.startswith("R")

    @property
    def venue(self) -> str:
        return {"R": RIVERSIDE, "G": GRAND, "M": PANTHEON}[self.id[0]]

    @property
    def needs_alley(self) -> bool:
        return self.venue == PANTHEON

    def circles_at(self, slot: str) -> dict[str, Circle]:
        """By the corner of this slot that lies in each."""
        return {corner_in(each, slot): each for each in self.circles if slot in each}


def corner_in(circle: Circle, slot: str) -> str:
    """T53."""
    upright = circle[0][0] == circle[1][0]
    return (("right", "left"), ("down", "up"))[upright][circle.index(slot)]


def corners(category: str, corner: str) -> dict[str, str]:
    """T54: what each corner of a marker shows, when this category is at this one."""
    turn = _CLOCKWISE.index(category) - CORNERS.index(corner)
    return {each: _CLOCKWISE[(n + turn) % len(CORNERS)] for n, each in enumerate(CORNERS)}


@cache
def data_file(name: str) -> dict[str, Any]:
    return read_file(Path(__file__).with_name(f"{name}.toml"))


def prices() -> Mapping[str, int]:
    found: dict[str, int] = data_file("tricks")["components"]
    return found


def ready_made(category: str) -> Mapping[str, str]:
    found: dict[str, str] = data_file("tricks")["ready_made"][category]
    return found


@cache
def tricks() -> Mapping[str, Trick]:
    found = {}
    for key, each in data_file("tricks")["tricks"].items():
        bonus = EndBonus(*each["end_bonus"]) if "end_bonus" in each else None
        found[key] = Trick(key, **each | {"pays": Stock(*each["pays"]), "end_bonus": bonus})
    return found


@cache
def performances() -> Mapping[str, Performance]:
    def circle(text: str) -> Circle:
        first, second = text.split("-")
        return first, second

    return {
        key: Performance(
            key,
            tuple(each["slots"].split()),
            tuple(map(circle, each["circles"].split())),
            circle(each["shard"]),
            Stock(*each["bonus"]),
        )
        for key, each in data_file("performances").items()
    }
