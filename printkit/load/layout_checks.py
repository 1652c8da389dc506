"""That every name in a layout refers to something: colours, guides, fields and conditions."""

from collections.abc import Collection, Iterable

from printkit.errors import Report, Where, quoted
from printkit.load.yaml_tree import Document
from printkit.model.layout import (
    BACK_FIELDS,
    FIELDS,
    FLAGS,
    ArtElement,
    Element,
    Layout,
    Position,
    QrElement,
    ShapeElement,
    TextElement,
    placeholders,
    resolve_color,
)
from printkit.names import suggestion

_ART_FIELDS = ("{art}", "{option1.art}", "{option2.art}")


def check_layout(layout: Layout, report: Report) -> None:
    if not layout.front:
        report.error(
            "The layout has no front.",
            "Add `front:` or `extends:`.",
            layout.where,
            code="bad-layout",
        )
    for kind in ("", *layout.kinds):
        for palette in (layout.palette(kind), layout.palette(kind, ink_saver=True)):
            for name in palette:
                with report.catching(layout.where):
                    resolve_color(name, palette)
    earlier: list[str] = []
    for name, guide in layout.guides.items():
        _known(_guides([guide.at, guide.without_qr]), earlier, "guide above", layout.where, report)
        earlier.append(name)
    for element in layout.front:
        _check_element(element, layout, FIELDS, FLAGS, report)
    for element in layout.back:
        _check_element(element, layout, BACK_FIELDS, ("ink_saver",), report)
        if isinstance(element, QrElement):
            report.error(
                "A back cannot have a QR code.",
                "Move it to the front.",
                element.where,
                code="bad-layout",
            )
    if layout.table_mark:
        _check_element(layout.table_mark, layout, ("mark",), (), report)


def warn_of_unused_names(
    own: Layout, base: Layout, merged: Layout, document: Document, report: Report
) -> None:
    """In a layout that extends another, a mistyped colour or word would just change nothing."""
    elements = [*merged.front, *merged.back, *filter(None, [merged.table_mark])]
    palettes = (merged.colors, merged.ink_saver, *merged.kinds.values())
    used = {color for element in elements for color in _colors(element)}
    used.update(value for palette in palettes for value in palette.values())
    tables = {("colors",): own.colors, ("ink_saver",): own.ink_saver}
    for keys, table in [*tables.items(), *((("kinds", k), t) for k, t in own.kinds.items())]:
        for name in table.keys() - used - base.palette().keys():
            cure = suggestion(name, base.palette())
            report.warn(
                f"Nothing uses the colour {quoted(name)}.",
                cure,
                document.where(*keys, name),
                code="unused-key",
            )
    texts = " ".join(element.text for element in elements if isinstance(element, TextElement))
    for name in own.words:
        if f"words.{name}" not in texts:
            cure = suggestion(name, base.words)
            report.warn(
                f"Nothing prints the word {quoted(name)}.",
                cure,
                document.where("words", name),
                code="unused-key",
            )


def _colors(element: Element) -> list[str]:
    if isinstance(element, ShapeElement):
        return [element.fill, element.stroke]
    return [] if isinstance(element, QrElement) else [element.color]


def _check_element(
    element: Element, layout: Layout, fields: Iterable[str], flags: Iterable[str], report: Report
) -> None:
    where = element.where
    fields = [*fields, *(f"words.{word}" for word in layout.words)]
    conditions = [condition.removeprefix("not ") for condition in element.when]
    _known(conditions, [*flags, *fields], "condition", where, report)
    if element.box != "bleed":
        _known(_guides(element.box), layout.guides, "guide", where, report)
    if isinstance(element, ArtElement) and "{" in element.source:
        allowed = [source for source in _ART_FIELDS if source[1:-1] in fields]
        _known([element.source], allowed, "art field", where, report)
    elif isinstance(element, TextElement):
        _known(placeholders(element.text), fields, "field", where, report)
        _known(filter(None, [element.moves]), layout.guides, "guide", where, report)
    for color in _colors(element):
        with report.catching(where):
            resolve_color(color, layout.palette())


def _guides(positions: Iterable[Position | None]) -> list[str]:
    return [position.guide for position in positions if position and position.guide]


def _known(
    names: Iterable[str], known: Collection[str], what: str, where: Where, report: Report
) -> None:
    for name in names:
        if name not in known:
            report.error(
                f"There is no {what} called {quoted(name)}.",
                suggestion(name, known),
                where,
                code="bad-layout",
            )
