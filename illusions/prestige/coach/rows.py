"""Many positions at once, as columns of whole numbers with a row for each position."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T", bound=Hashable)
Column = NDArray[Any]


class Numbering(Generic[T]):
    """Gives things the numbers 0, 1, 2 and so on, as they come."""

    def __init__(self) -> None:
        self.things: list[T] = []
        self._numbers: dict[Hashable, int] = {}

    def of(self, thing: T, key: Hashable = None) -> int:
        """Things with the same key share a number, and the first stands for them all."""
        number = self._numbers.setdefault(thing if key is None else key, len(self.things))
        if number == len(self.things):
            self.things.append(thing)
        return number


def distinct(columns: Sequence[Column]) -> tuple[list[Column], Column]:
    """The different rows in order, and where each of the given rows is among them."""
    count = len(columns[0])
    key, span, bits = np.zeros(count, np.int64), 1, count.bit_length()
    for column in columns:
        size = int(column.max()) + 1
        if span * size >> (63 - bits):  # the key would overflow
            key, span = np.unique(key, return_inverse=True)[1], count
        key *= size
        key += column
        span *= size
    if span <= 4 * count:  # ticking them off is quicker than sorting
        where = np.full(span, -1, np.int32)
        where[key] = np.arange(count)
        keys = np.flatnonzero(where >= 0)
        examples = where[keys]
        where[keys] = np.arange(len(keys))
        places = where[key]
    else:  # each key carries its row along, since sorting is much quicker than `argsort`
        key = np.sort(key << bits | np.arange(count))
        order, new = key & (1 << bits) - 1, np.diff(key >> bits, prepend=-1) > 0
        examples, places = order[new], np.empty(count, np.int32)
        places[order] = new.cumsum() - 1
    return [column.take(examples) for column in columns], places


def each_row(answer: Callable[..., Any], *columns: Column) -> Column:
    """The answer for every row. Equal rows are asked about once."""
    rows, places = distinct(columns)
    answers = np.array(list(map(answer, *(column.tolist() for column in rows))), np.int32)
    return answers.take(places, axis=0)


def turned(columns: Sequence[Column], by: Column) -> list[Column]:
    """Each row begun at its column number `by`, and continued round the end."""
    count, width = len(by), len(columns)
    twice, first = np.concatenate([*columns, *columns]), by % width * count + np.arange(count)
    return [twice[n * count :].take(first) for n in range(width)]
