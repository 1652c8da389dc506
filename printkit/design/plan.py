"""A side of a layout, resolved for one kind of card. Cards of a kind share one plan."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from printkit.design.frame import Frame
from printkit.design.shapes import draw_shape
from printkit.design.typeset import Style
from printkit.errors import InputError
from printkit.model.geometry import MAX_BLEED, Box
from printkit.model.layout import (
    ArtElement,
    Element,
    Layout,
    QrElement,
    ShapeElement,
    TextElement,
    resolve_color,
)
from printkit.model.marks import BLACK, WHITE, Color, Form, Group, Mark, Shape, rectangle, turn_into


class Situation(NamedTuple):
    """All that a plan depends on."""

    flags: frozenset[str]
    kinds: tuple[str, str, str] = ("", "", "")  # of the card and its first two options
    moved: tuple[tuple[str, float], ...] = ()


class Slot(NamedTuple):
    """An element that each card fills for itself."""

    element: TextElement | ArtElement | QrElement
    box: Box
    color: Color
    style: Style | None


Solid = tuple[Box, Color | None]  # an area that hides what is beneath it; art has no one colour


class Layer(NamedTuple):
    """A run of shapes, which all cards share."""

    form: Form
    solids: list[Solid]


Plan = list[Layer | Slot]


def applies(element: Element, flags: frozenset[str]) -> bool:
    return all(
        condition[4:] not in flags if condition.startswith("not ") else condition in flags
        for condition in element.when
    )


def edge_color(layout: Layout, ink_saver: bool) -> Color:
    """The same for every card, whatever its kind, so that a cut that drifts does not show."""
    return resolve_color("edge", layout.palette(ink_saver=ink_saver)) or WHITE


def with_twin(marks: list[Mark], element: Element, frame: Frame) -> list[Mark]:
    return [*marks, Group(marks, turn_into(frame.size.box, 2))] if element.twin else marks


def make_plan(
    elements: Iterable[Element], layout: Layout, frame: Frame, situation: Situation
) -> Plan:
    ink_saver = "ink_saver" in situation.flags
    owners = zip(("card", "option1", "option2"), situation.kinds, strict=True)
    palettes = {owner: layout.palette(kind, ink_saver) for owner, kind in owners}
    guides = frame.guides("qr" in situation.flags, dict(situation.moved))
    bounds = frame.size.box.inset(-MAX_BLEED)
    edge = edge_color(layout, ink_saver)
    shapes: list[Mark] = [Shape(rectangle(bounds), edge)]
    solids: list[Solid] = [(bounds, edge)]
    plan: Plan = []
    for element in elements:
        if not applies(element, situation.flags):
            continue
        box, palette = frame.box(element, guides), palettes[element.colors_of]
        if element.type != "line" and min(box.width, box.height) <= 0:
            message = f"On a card of {frame.size}, this box has no room left."
            raise InputError(
                message, "Choose a larger size, or mend the box.", element.where, code="bad-layout"
            )
        if isinstance(element, ShapeElement):
            fill, stroke = (resolve_color(name, palette) for name in (element.fill, element.stroke))
            shapes += with_twin(draw_shape(element, box, frame.scale, fill, stroke), element, frame)
            if fill and element.type in ("rect", "circle"):
                solids.append(
                    (box if element.type == "rect" else box.square(0.7 * element.scale), fill)
                )
        else:
            plan += [Layer(Form(shapes, bounds), solids)] if shapes else []
            plan.append(make_slot(element, box, palette, frame.scale))
            shapes, solids = [], []
    return [*plan, Layer(Form(shapes, bounds), solids)] if shapes else plan


def make_slot(
    element: TextElement | ArtElement | QrElement,
    box: Box,
    palette: Mapping[str, str],
    scale: float,
) -> Slot:
    if isinstance(element, QrElement):
        return Slot(element, box, BLACK, None)
    color = resolve_color(element.color, palette)
    if color is None:
        raise InputError(
            "Text and art need a colour.",
            "Use `when` to hide them.",
            element.where,
            code="bad-layout",
        )
    if isinstance(element, ArtElement):
        return Slot(element, box, color, None)
    style = Style(
        size=round(element.size * scale, 2),
        color=color,
        title=element.font == "title",
        align=element.align,
        valign=element.valign,
        leading=element.leading,
        tracking=element.tracking,
        upper=element.upper,
    )
    return Slot(element, box, color, style)
