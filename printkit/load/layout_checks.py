"""That every name in a layout refers to something: colours, guides, fields and conditions."""

from collections.abc import Collection, Iterable

from printkit.errors import Report, Where, quoted
from printkit.load._idle_keys import color_names, guide_names, idle_keys, unused_names
from printkit.load.yaml_tree import Document
from printkit.model.layout import (
    _SYMBOL_FIELDS,
    BACK_FIELDS,
    FIELDS,
    FLAGS,
    ArtElement,
    Element,
    Layout,
    QrElement,
    TextElement,
    placeholders,
    resolve_color,
)
from printkit.names import suggestion

_ART_FIELDS = ("art", "option1.art", "option2.art", *_SYMBOL_FIELDS)


def check_layout(layout: Layout, report: Report) -> None:
    if not layout.front:
        report.error(
            "The layout has no front.",
            "Add `front:` or `extends:`.",
            layout.where,
            code="bad-layout",
        )
    for kind in ("", *layout.kinds):
        for palette in (layout.palette(kind, *look) for look in ((), (True,), (True, True))):
            for name in palette:
                with report.catching(layout.where):
                    resolve_color(name, palette)
    earlier: list[str] = []
    for name, guide in layout.guides.items():
        _known(
            guide_names([guide.at, guide.without_qr]), earlier, "guide above", layout.where, report
        )
        earlier.append(name)
    for element in layout.front:
        _check_element(element, layout, FIELDS, (*FLAGS, *_SYMBOL_FIELDS), report)
    for element in layout.back:
        _check_element(element, layout, BACK_FIELDS, ("ink_saver", "mono"), report)
        if isinstance(element, QrElement):
            report.error(
                "A back cannot have a QR code.",
                "Move it to the front.",
                element.where,
                code="bad-layout",
            )
    if layout.table_mark:
        _check_element(layout.table_mark, layout, ("mark",), (), report)
    for element, message in idle_keys(layout):
        report.warn(message, "Take it out, or mend it.", element.where, code="unused-key")


def warn_of_unused_names(
    own: Layout, base: Layout, merged: Layout, document: Document, report: Report
) -> None:
    """A mistyped colour, word or guide would just change nothing."""
    for keys, message, known in unused_names(own, base, merged):
        cure = suggestion(keys[-1], known) if known else "Use it, or take it out."
        report.warn(message, cure, document.where(*keys), code="unused-key")


def _check_element(
    element: Element, layout: Layout, fields: Iterable[str], flags: Iterable[str], report: Report
) -> None:
    where = element.where
    fields = [*fields, *(f"words.{word}" for word in layout.words)]
    conditions = [condition.removeprefix("not ") for condition in element.when]
    _known(conditions, [*flags, *fields], "condition", where, report)
    if element.box != "bleed":
        _known(guide_names(element.box), layout.guides, "guide", where, report)
    if isinstance(element, ArtElement) and "{" in element.source:
        allowed = [f"{{{name}}}" for name in _ART_FIELDS if name in (*fields, *flags)]
        _known([element.source], allowed, "art field", where, report)
    elif isinstance(element, TextElement):
        _known(placeholders(element.text), fields, "field", where, report)
        _known(filter(None, [element.moves]), layout.guides, "guide", where, report)
    elif isinstance(element, QrElement):
        _known(element.moves, layout.guides, "guide", where, report)
    for color in color_names(element):
        with report.catching(where):
            resolve_color(color, layout.palette())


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
