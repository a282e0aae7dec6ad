"""Finds the rules that answer a question, however it is typed. SQLite's FTS5 stems and ranks."""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import pairwise

from .rulebook import Rule, Rulebook
from .words import folded

LONGEST_QUERY = 200  # characters
_WEIGHTS = (4, 2, 1, 3)  # of a word in a rule's title, part, text and everyday words
_WORTH_SHOWING = 0.35  # of the best rule's score


def _words(text: str) -> set[str]:
    return set(text.split())


# These are left out altogether, so "who wins a trick" and "who wins the trick" are one question.
_FILLERS = _words(
    "a an the my your our their his her its it i me we you they he she this that these those "
    "is are am be been was were do does did s ll please"
)
# These count only beside another word, as in "how many" or "not enough".
_WEAK = _words(
    "what when where which who why how many much can could may might must should will would not "
    "have has had get got if or and but of to in on at for from with by as so than then there "
    "any some all one up out about happen happens mean means work works rule rules game"
)
_SPELLINGS = {
    r"\b(?:can'?t|cannot)\b": "can not",
    r"\bwon't\b": "will not",
    r"\b(do|does|did|is|are|was|have|has|could|should|would)n'?t\b": r"\1 not",
    r"\b(what|who|how|where|there)s\b": r"\1",
}
_SAME = {
    other: word
    for word, others in {
        "one": "1",
        "two": "2",
        "three": "3",
        "four": "4",
        "five": "5",
        "win": "won",
        "lose": "lost",
        "lead": "led",
        "keep": "kept",
        "deal": "dealt",
        "draw": "drew drawn",
        "buy": "bought purchase",
        "pay": "paid",
        "spend": "spent",
        "run": "ran",
        "go": "goes",
        "choose": "chose chosen pick select",
        "tie": "ties tied",
        "player": "people person",
        "maximum": "max",
        "favorite": "favourite",
        "favor": "favour",
        "neighbor": "neighbour",
        "theater": "theatre",
        "scepter": "sceptre",
    }.items()
    for other in others.split()
}


def search(book: Rulebook, query: str) -> list[Rule]:
    """The rules that answer the query, the best first. Rules named by their ids come alone."""
    rules, query = book.by_id, folded(query[:LONGEST_QUERY])
    words, numbers = _plain(query), re.findall(r"\brule (\d+)", query)
    named = [each for each in rules if each.lower() in words or each[1:] in numbers]
    return [rules[each] for each in named or _ranked(book, tuple(words))]


def mentions(query: str, name: str) -> bool:
    """Whether a card's whole name is in the query."""
    return f" {' '.join(_plain(name))} " in f" {' '.join(_plain(query))} "


def is_about(query: str, word: str) -> bool:
    """Whether the query asks for nothing but this word, as "what are props?" does."""
    return _topic(query) == _topic(word) != []


def _topic(text: str) -> list[str]:
    return [word.removesuffix("s") for word in _plain(text) if word not in _WEAK]


def _plain(text: str) -> list[str]:
    """The words that matter, each in one spelling. Rules and queries both go through this."""
    text = folded(text).replace("’", "'")
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    return [_SAME.get(word, word) for word in re.findall(r"[^\W_]+", text) if word not in _FILLERS]


@cache
def _rows(book: Rulebook) -> list[tuple[str, ...]]:
    def column(text: str) -> str:
        # A word that nobody types stands between phrases, so that no pair of words spans two.
        return " xx ".join(" ".join(_plain(phrase)) for phrase in re.split(r"[,.;:]", text))

    asked = book.everyday_words
    return [
        (rule.id, *map(column, (rule.title, rule.part, rule.text, asked.get(rule.id, ""))))
        for rule in book.rules
    ]


@lru_cache(maxsize=32)
def _ranked(book: Rulebook, words: tuple[str, ...]) -> list[str]:
    # The index takes a few milliseconds to build, and a connection belongs to one thread.
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute(
            "CREATE VIRTUAL TABLE rules"
            " USING fts5(id UNINDEXED, title, part, text, asked, tokenize=porter)"
        )
        db.executemany("INSERT INTO rules VALUES (?, ?, ?, ?, ?)", _rows(book))

        def scores(terms: Iterable[str]) -> list[tuple[str, float]]:
            return db.execute(
                "SELECT id, -bm25(rules, 0, ?, ?, ?, ?) AS score FROM rules"
                " WHERE rules MATCH ? ORDER BY score DESC, rowid",
                (*_WEIGHTS, " OR ".join(terms) or '""'),
            ).fetchall()

        words = tuple(word if scores([f'"{word}"']) else _mended(book, word) for word in words)
        singles = [word for word in words if word not in _WEAK] or words
        terms = dict.fromkeys([*singles, *map(" ".join, pairwise(words))])
        found = scores(f'"{term}"' for term in terms)
    # Whoever types one word wants every rule that has it.
    least = found[0][1] * _WORTH_SHOWING if found and words[1:] else 0
    return [rule for rule, score in found if score >= least]


def _mended(book: Rulebook, word: str) -> str:
    """For a word that no rule has: one that it is the start of, or else a misspelling of."""
    if word in _WEAK:
        return word
    known = {each for row in _rows(book) for text in row[1:] for each in text.split()} - {"xx"}
    begun = sorted((each for each in known if each.startswith(word)), key=lambda w: (len(w), w))
    return (begun or get_close_matches(word, known, n=1, cutoff=0.8) or [word])[0]
