"""Where a layout's colours are typed. A loaded layout keeps no such lines, so it is read again."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from printkit.errors import InputError, Report, Where
from printkit.load import paths
from printkit.load.validate import entries
from printkit.load.yaml_tree import Document, read_yaml
from printkit.model.layout import Layout
from printkit.names import key_form


def _documents(layout: Layout) -> Iterator[Document]:
    """Its file, and then those that it extends."""
    path, seen = layout.where.file and Path(layout.where.file), set()
    with suppress(InputError):
        while path and path.resolve() not in seen:
            seen.add(path.resolve())
            yield (document := read_yaml(path, Report()))
            parent = entries(document.data).get("extends")
            path = paths.parent_layout(parent, path) if isinstance(parent, str) else None


def place_of_color(layout: Layout, name: str) -> Where:
    """Of its entry under `colors`."""
    keys = "colors", key_form(name)
    found = (one.where(*keys) for one in _documents(layout) if keys in one.lines)
    return next(found, layout.where)
