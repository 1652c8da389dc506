"""A program's dict in place of a YAML file."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.errors import Where
from printkit.load.yaml_tree import Document


def as_document(data: Mapping[str, object], name: str) -> Document:
    """Every value becomes text, as it is in a file. Paths start from the current folder."""
    where, values = Where(name), count(1)

    def as_typed(value: object, depth: int) -> Any:
        limits.enforce(depth, limits.NESTING, "levels of nesting", "Flatten it.", where)
        limits.enforce(next(values), limits.YAML_VALUES, "values", "Split it.", where)
        if isinstance(value, Mapping):
            return {str(key): as_typed(inner, depth + 1) for key, inner in value.items()}
        if isinstance(value, list | tuple):
            return [as_typed(item, depth + 1) for item in value if item is not None]
        return None if value is None else str(value)

    return Document(Path(name), as_typed(data, 0), {})
