"""Where a layout's colours are typed. A loaded layout keeps no such lines, so it is read again."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from printkit.errors import InputError, Report, Where
from printkit.load import paths
from printkit.load.validate import entries
from printkit.load.yaml_tree import Document, KeyPath, read_yaml
from printkit.model._layout_names import _COLOR_KEYS
from printkit.model.layout import Layout
from printkit.names import key_form

_TABLES = ("colors", "kinds", "other_kinds", "ink_saver", "mono")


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


def typed_colors(layout: Layout) -> Iterator[tuple[str, str, Where]]:
    """Each key that is given a colour, that colour, and its line. An alias has no line."""
    for document in _documents(layout):
        for keys, text in _texts(document.data, ()):
            is_color = keys[0] in _TABLES or (len(keys) > 1 and keys[-1] in _COLOR_KEYS)
            if is_color and keys in document.lines:
                yield str(keys[-1]), text, document.where(*keys)


def _texts(data: object, keys: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(data, str):
        yield keys, data
    elif isinstance(data, list):
        for index, item in enumerate(data):
            yield from _texts(item, (*keys, index))
    else:
        for key, value in entries(data).items():
            yield from _texts(value, (*keys, key))
