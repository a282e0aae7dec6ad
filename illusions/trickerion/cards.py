"""Tricks, components and Performance cards, read from their data files at first use."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ..core.files import read_file
from .terms import Stock

Circle = tuple[str, str]  # two neighbouring slots, the upper or left one first

CORNERS = ("up", "right", "down", "left")
_CLOCKWISE = ("escape", "spiritual", "mechanical", "optical")  # T54
_THRESHOLDS = {1: 1, 2: 16}  # T35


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
        return "Riverside" if self.is_riverside else "Grand Magorian"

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
def _data(name: str) -> dict[str, Any]:
    return read_file(Path(__file__).with_name(f"{name}.toml"))


def prices() -> Mapping[str, int]:
    found: dict[str, int] = _data("tricks")["components"]
    return found


def ready_made(category: str) -> Mapping[str, str]:
    found: dict[str, str] = _data("tricks")["ready_made"][category]
    return found


@cache
def tricks() -> Mapping[str, Trick]:
    entries = _data("tricks")["tricks"].items()
    return {key: Trick(key, **each | {"pays": Stock(*each["pays"])}) for key, each in entries}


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
        for key, each in _data("performances").items()
    }
