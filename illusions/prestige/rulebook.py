"""The rules in words, by the ids that refusals and events cite."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..core.files import read_file


@dataclass(frozen=True)
class Rule:
    id: str
    part: str
    title: str
    given: str = ""  # what the game's published outline states
    ruling: str = ""  # what this project decided where the outline is silent


@cache
def rulebook() -> Mapping[str, Rule]:
    entries = read_file(Path(__file__).with_name("rulebook.toml"))
    return {key: Rule(key, **entry) for key, entry in entries.items()}
