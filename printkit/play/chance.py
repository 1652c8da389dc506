"""Randomness that repeats for a seed on every Python version."""

import hashlib
import random
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of rolls. Each `purpose` has its own, so one use never shifts another.

    Python promises only that `random()` repeats, so all else is built on it. Saved games and
    printed slips depend on these results: they must never change.
    """

    def __init__(self, seed: int, *purpose: object) -> None:
        digest = hashlib.sha256("/".join(map(str, (seed, *purpose))).encode()).digest()
        self._random = random.Random(int.from_bytes(digest))

    def die(self, sides: int) -> int:
        return 1 + int(self._random.random() * sides)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):  # Fisher-Yates
            other = self.die(last + 1) - 1
            pile[last], pile[other] = pile[other], pile[last]
        return pile
