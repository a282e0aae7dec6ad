"""A game's rules in words, by the ids that refusals and events cite."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from .files import read_file
from .words import folded


@dataclass(frozen=True)
class Rule:
    id: str
    part: str
    title: str
    given: str = ""  # what the rules that this project had to go on state
    published: str = ""  # what other public sources add
    ruling: str = ""  # what this project decided where those are silent

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.given, self.published, self.ruling)))


@dataclass(frozen=True, eq=False)
class Rulebook:
    rules: Sequence[Rule]
    sources: str = ""  # how to tell given, published and ruling apart
    glossary: Mapping[str, Sequence[str]] = field(default_factory=dict)  # meaning, and rule
    everyday_words: Mapping[str, str] = field(default_factory=dict)  # by rule: how learners put it

    @classmethod
    def load(cls, folder: Path, sources: str) -> "Rulebook":
        rules = [Rule(key, **entry) for key, entry in read_file(folder / "rulebook.toml").items()]
        words = (read_file(folder / "course" / name) for name in ("glossary.toml", "search.toml"))
        return cls(rules, sources, *words)

    @cached_property
    def by_id(self) -> dict[str, Rule]:
        return {rule.id: rule for rule in self.rules}


def matches(query: str, *texts: str) -> bool:
    """Every word of the query is in the texts, singular or plural. A rule's id must be whole."""
    text = folded(" ".join(texts))
    return all(
        word in text.split() if word[1:].isdecimal() else word.removesuffix("s") in text
        for word in folded(query).split()
    )
