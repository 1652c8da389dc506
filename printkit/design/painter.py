"""Filling a plan's slots with one face's texts, art and code."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from printkit.design import checks
from printkit.design._areas import Solid, both_ways
from printkit.design.easel import Easel
from printkit.design.fields import Fields, fill
from printkit.design.fonts import Family
from printkit.design.frame import Frame
from printkit.design.plan import Layer, Plan, Slot, with_twin
from printkit.design.qr import make_code
from printkit.design.typeset import Paragraphs, SetText
from printkit.errors import InputError, Report, Where, quoted
from printkit.markup import Span
from printkit.model.geometry import MAX_BLEED, Box
from printkit.model.layout import ArtElement, TextElement, placeholders
from printkit.model.marks import WHITE, Color, Form, Group, Mark, Shape, rectangle

_CLEARING = 0.5  # mm around a text


@dataclass(slots=True)
class Fitting:
    """A slot's latest text. Footers and notes repeat from card to card, and are set just once."""

    slot: Slot  # held so that no other slot can take its id
    values: list[tuple[Span, ...] | None]
    paragraphs: Paragraphs
    size: float | None  # the largest that fits
    text: SetText | None = None


class _SharedArt(NamedTuple):
    """A symbol or a layout's own picture: the same on all of a plan's cards, so drawn just once."""

    slot: Slot  # held so that no other slot can take its id
    marks: list[Mark]
    areas: list[Solid]


class Tools(NamedTuple):
    """What all the faces of a deck are drawn with."""

    frame: Frame
    family: Family
    easel: Easel
    report: Report
    fittings: dict[int, Fitting]  # by the slot's id


class Painter:
    """Draws one face."""

    def __init__(
        self,
        tools: Tools,
        fields: Fields,
        files: Mapping[str, Path],
        where: Where,
        outlined: bool = False,
        shared_art: dict[int, _SharedArt] | None = None,
    ) -> None:
        """`outlined` says that the texts have lost their own colours, and need bare paper."""
        self._outlined, self._shared_art = outlined, {} if shared_art is None else shared_art
        self._tools, self._fields, self._files, self._where = tools, fields, files, where

    def is_cramped(self, slot: Slot) -> bool:
        try:
            size = self._measure(slot).size
        except InputError:
            return False  # reported when the text is drawn
        return size is None or checks.is_cramped(slot, size)

    def paint(
        self,
        plan: Plan,
        payload: str = "",
        cropped: bool = False,
        table_mark: Box | Slot | None = None,
    ) -> Form:
        """`table_mark` is room that must stay free."""
        frame = self._tools.frame
        marks: list[Mark] = []
        surface = checks.Surface(frame.size, self._where, self._tools.report)
        for slot in plan:
            if isinstance(slot, Layer):
                marks.append(slot.form)
                surface.cover(slot.solids)
                continue
            drawn: list[Mark] = []
            if isinstance(slot.element, ArtElement):
                drawn = self._paint_art(slot, slot.element, cropped, surface)
            elif isinstance(slot.element, TextElement):
                drawn = self._paint_text(slot, slot.element, surface)
            elif payload and (code := make_code(payload, slot.box)):
                drawn = [code]
                self._write("QR code", slot, code.box, surface)
            marks += with_twin(drawn, slot.element, frame)
        if isinstance(table_mark, Slot):
            self._write("table mark", table_mark, table_mark.box, surface)
        elif table_mark:
            surface.write("table mark", table_mark)
        return Form(marks, frame.size.box.inset(-MAX_BLEED))

    def _write(self, what: str, slot: Slot, box: Box, surface: checks.Surface) -> None:
        color = slot.style and slot.color
        surface.write(what, box, color)
        if slot.element.twin:
            _, twin = both_ways(box, slot.element, self._tools.frame.size.box)
            surface.write(f"twin of the {what}", twin, color)

    def _paint_art(
        self, slot: Slot, element: ArtElement, cropped: bool, surface: checks.Surface
    ) -> list[Mark]:
        if known := self._shared_art.get(id(slot)):
            surface.cover(known.areas)
            return known.marks
        drawn, box = self._art(slot, element, cropped), self._art_box(slot, element, cropped)
        areas = both_ways(box, element, self._tools.frame.size.box) if drawn else []
        for area in areas:
            surface.check_picture("art", drawn, area)
        solids: list[Solid] = [(area, None) for area in areas]
        surface.cover(solids)
        if not element.source.endswith("art}"):
            self._shared_art[id(slot)] = _SharedArt(slot, drawn, solids)
        return drawn

    def _paint_text(self, slot: Slot, element: TextElement, surface: checks.Surface) -> list[Mark]:
        what = checks.describe(element, self._fields)
        text = self._text(slot, what)
        if not text or not text.marks:
            return []
        marks = text.marks
        if self._outlined and surface.has_art_under(text.bounds):
            marks = [Shape(rectangle(text.bounds.inset(-_CLEARING)), WHITE), *marks]
        for icon in marks:
            if isinstance(icon, Group):
                surface.check_picture(f"icon in the {what}", [icon], text.bounds)
        self._write(what, slot, text.bounds, surface)
        return marks

    def _measure(self, slot: Slot) -> Fitting:
        assert isinstance(slot.element, TextElement) and slot.style
        template, known = slot.element.text, self._tools.fittings.get(id(slot))
        values = [self._fields.get(name) for name in placeholders(template)]
        if known is None or known.values != values:
            paragraphs = Paragraphs(fill(template, self._fields), slot.style, self._tools.family)
            known = Fitting(slot, values, paragraphs, paragraphs.largest_size(slot.box))
            self._tools.fittings[id(slot)] = known
        return known

    def _text(self, slot: Slot, what: str) -> SetText | None:
        report = self._tools.report
        with report.catching(self._where):
            fitting = self._measure(slot)
            if fitting.size is None:
                raise fitting.paragraphs.overflow(slot.box, what)
            if checks.is_cramped(slot, fitting.size):
                message = f"The {what} had to shrink to {fitting.size:g} pt, which is hard to read."
                report.warn(
                    message, "Shorten it, or choose a larger size.", self._where, code="text-shrunk"
                )
            fitting.text = fitting.text or fitting.paragraphs.set(
                slot.box, fitting.size, self._icon
            )
            return fitting.text
        return None

    def _icon(self, name: str, box: Box, color: Color) -> list[Mark]:
        if name not in self._files:
            raise InputError(
                f"The icon {quoted(name)} is unknown.",
                "Retype it as [icon:NAME].",
                code="unknown-icon",
            )
        return self._tools.easel.draw(self._files[name], box, color, self._where)

    def _art(self, slot: Slot, element: ArtElement, cropped: bool) -> list[Mark]:
        name, where = element.source, element.where
        if fields := placeholders(name):
            if fields[0] not in self._fields:
                return []
            name, where = self._fields[fields[0]][0].text, self._where
        corner = element.corner * self._tools.frame.scale if _crops(element, cropped) else None
        box = self._art_box(slot, element, cropped)
        path, card = self._files[name], self._tools.frame.size
        return self._tools.easel.draw(path, box, slot.color, where, corner, card=card)

    def _art_box(self, slot: Slot, element: ArtElement, cropped: bool) -> Box:
        whole = _crops(element, cropped) or element.scale == 1
        return slot.box if whole else slot.box.square(element.scale)


def _crops(element: ArtElement, card_crops: bool) -> bool:
    return element.fit == "crop" or (
        not element.fit and element.source.endswith("art}") and card_crops
    )
