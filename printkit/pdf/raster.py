"""Marks to pixels, by way of a PDF, so that pictures and prints share one renderer."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pypdfium2
from PIL.Image import Image

from printkit.model.geometry import INCH, POINT, Box, Size
from printkit.model.marks import Group, Mark, Page
from printkit.pdf.writer import write_pdf


class View(NamedTuple):
    """The part `box` of some marks, at an exact size in pixels."""

    marks: Sequence[Mark]
    box: Box
    pixels: tuple[int, int]

    @classmethod
    def at_dpi(cls, marks: Sequence[Mark], box: Box, dpi: float) -> "View":
        width, height = (max(1, round(side * dpi / INCH)) for side in (box.width, box.height))
        return cls(marks, box, (width, height))


def rasterise(views: Iterable[View]) -> Iterator[Image]:
    # A point for each pixel leaves the rasteriser nothing to round up.
    pages = []
    for marks, box, pixels in views:
        size = Size(pixels[0] * POINT, pixels[1] * POINT)
        x, y = size.width / box.width, size.height / box.height
        pages.append(Page(size, [Group(marks, (x, 0, 0, y, -box.left * x, -box.top * y))]))
    with pypdfium2.PdfDocument(write_pdf(pages, "")) as document:
        for page in document:
            yield page.render(scale=1).to_pil().convert("RGB")
            page.close()


def png_bytes(image: Image, dpi: float) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, "PNG", dpi=(dpi, dpi), compress_level=4)
    return encoded.getvalue()
