"""Names to try until one is free."""

from collections.abc import Iterator
from itertools import count


def numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}-{number}" for number in count(2))
