"""Marks to pixels, by way of a PDF, so that pictures and prints share one renderer."""

import io
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

import pypdfium2
from PIL.Image import Image

from printkit.model.geometry import INCH, POINT, Box, Size
from printkit.model.marks import Group, Mark, Page
from printkit.pdf.writer import write_pdf

# PDFium takes one caller at a time, even for different documents. The lock is re-entrant, as the
# garbage collector may close an abandoned `rasterise` in a thread that holds it.
_pdfium_lock = threading.RLock()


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
    data = write_pdf(pages, "")
    with _pdfium_lock:
        document = pypdfium2.PdfDocument(data)
    try:
        for index in range(len(pages)):
            yield _picture_of(document, index)
    finally:
        with _pdfium_lock:
            document.close()


def _picture_of(document: pypdfium2.PdfDocument, index: int) -> Image:
    # Each is closed here, or the garbage collector would call PDFium without the lock.
    with _pdfium_lock, closing(document[index]) as page, closing(page.render(scale=1)) as bitmap:
        image: Image = bitmap.to_pil().convert("RGB")
        return image


def png_bytes(image: Image, dpi: float) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, "PNG", dpi=(dpi, dpi), compress_level=4)
    return encoded.getvalue()
