"""Placing pictures in boxes."""

from pathlib import Path

from printkit.art.gallery import Gallery
from printkit.art.picture import Picture
from printkit.design.shapes import chamfered
from printkit.errors import Report, Where, quoted
from printkit.model.geometry import INCH, Box
from printkit.model.marks import Color, Form, Group, Mark, shift
from printkit.model.settings import Settings

_SHARP_DPI = 300


class Easel:
    def __init__(self, gallery: Gallery, report: Report, settings: Settings | None = None) -> None:
        self._settings = settings
        self._gallery = gallery
        self._report = report
        self._forms: dict[tuple[Picture, Color | None], Form] = {}

    @property
    def pictures(self) -> list[Picture]:
        """Those drawn so far."""
        return [picture for picture, _ in self._forms]

    def draw(
        self,
        path: Path,
        box: Box,
        color: Color,
        where: Where,
        crop: float | None = None,
        sharp: bool = True,
    ) -> list[Mark]:
        """The whole picture, centred. With `crop`, a corner size, it fills the box instead."""
        picture = self._gallery.get(path, where)
        if picture is None:
            return []
        width, height = picture.size
        scale = (min if crop is None else max)(box.width / width, box.height / height)
        if sharp and not picture.scalable and (dpi := INCH / scale) < _SHARP_DPI - 1:
            needed = " x ".join(f"{side * _SHARP_DPI / dpi:.0f}" for side in picture.size)
            message = f"Art {quoted(path.name)} prints at {dpi:.0f} dpi, and may look blurred."
            self._report.warn(
                message,
                f"Use {needed} pixels or more, for 300 dpi.",
                where,
                code="art-low-resolution",
            )
        key = (picture, None if picture.bitmap and not picture.redraw else color)
        if key not in self._forms:
            self._forms[key] = Form(picture.tinted(color), picture.size.box)
        placed = box.centred(width * scale, height * scale)
        drawn = Group([self._forms[key]], shift(placed.left, placed.top, scale))
        return [drawn if crop is None else Group([drawn], clip=chamfered(box, crop))]
