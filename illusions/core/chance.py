"""Chance that gives the same result on every machine and Python version.

`random.shuffle` makes no such promise, and saved games must replay for good.
"""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**63 - 1  # the largest whole number that TOML holds


def new_seed() -> int:
    """A fresh seed, short enough to read out to a friend."""
    return secrets.randbelow(10**9)


class Chance:
    """A stream of draws named by a seed and a purpose, such as `Chance(7, "deal", 1)`."""

    def __init__(self, seed: int, *purpose: str | int) -> None:
        # Only the digest is kept, so a bot that is handed a stream is not handed the seed.
        self._key = hashlib.sha256("/".join(map(str, (seed, *purpose))).encode()).digest()
        self._draws = 0

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound - 1`. With 256 bits, the modulo's bias is nil."""
        self._draws += 1
        digest = hashlib.sha256(self._key + self._draws.to_bytes(8, "big")).digest()
        return int.from_bytes(digest, "big") % bound

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last place down."""
        result = list(items)
        for place in range(len(result) - 1, 0, -1):
            other = self.below(place + 1)
            result[place], result[other] = result[other], result[place]
        return result
