"""Pages of marks to the bytes of a PDF. The same pages always give the same bytes."""

import io
import re
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Literal

from reportlab.pdfbase import pdfdoc as _pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printkit.art._quiet import quiet_pillow
from printkit.model.geometry import POINT, Box, Size
from printkit.model.marks import (
    BLACK,
    QUIET_ZONE,
    WHITE,
    Bitmap,
    Code,
    Form,
    Group,
    Image,
    Mark,
    Outline,
    Page,
    Shape,
    TextLine,
)
from printkit.pdf._images import image_object, mask_object
from printkit.pdf._reportlab_state import binary_streams, initial_font
from printkit.pdf.inks import Inks, Rgb
from printkit.pdf.text import TextWriter

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}
_PATH_OPERATORS = {
    "M": "%.3f %.3f m",
    "L": "%.3f %.3f l",
    "C": "%.3f %.3f %.3f %.3f %.3f %.3f c",
    "Z": "h",
}
_DARK_RUN = re.compile(b"\x01+")
_FINE_TEXT = 12  # points


def write_pdf(
    pages: Iterable[Page],
    title: str,
    flip: Literal["long", "short"] | None = None,
) -> bytes:
    """`flip` is the duplex setting that the PDF asks of the print dialog."""
    writer = Writer(title, Rgb(), version=(1, 7))
    writer._hint_print_dialog(flip)
    return writer.write(pages)


class Writer:
    _keeps_transparency = True

    def __init__(self, title: str, inks: Inks, version: tuple[int, int]) -> None:
        self.canvas: Any = Canvas(
            io.BytesIO(),
            invariant=1,
            pageCompression=1,
            pdfVersion=version,
            initialFontName=initial_font(),  # or it is Helvetica, which is not embedded
        )
        self.canvas.setTitle(title)
        self.canvas.setCreator("printkit")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self._inks = inks
        self._text = TextWriter(self.canvas._doc)
        self._names: dict[Form | Bitmap, str] = {}

    def write(self, pages: Iterable[Page]) -> bytes:
        with binary_streams:
            self._add_pages(pages)
            return bytes(self.canvas.getpdfdata())

    def _hint_print_dialog(self, flip: Literal["long", "short"] | None) -> None:
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("Duplex", _DUPLEX[flip])

    def _add_pages(self, pages: Iterable[Page]) -> None:
        canvas = self.canvas
        for page in pages:
            self._define_forms(page.marks)
            canvas.setPageSize((page.size.width / POINT, page.size.height / POINT))
            if page.trim and page.bleed:
                canvas.setTrimBox(_in_points(page.trim, page.size))
                canvas.setBleedBox(_in_points(page.bleed, page.size))
            scale = 1 / POINT
            canvas.addLiteral(f"{scale:.7f} 0 0 {-scale:.7f} 0 {page.size.height * scale:.4f} cm")
            self._draw_content(page.marks)
            canvas.showPage()

    def _define_forms(self, marks: Sequence[Mark]) -> None:
        """Store each form and bitmap that the marks use, innermost first, unless it is stored."""
        for mark in marks:
            if isinstance(mark, Group):
                self._define_forms(mark.marks)
            elif isinstance(mark, Form) and mark not in self._names:
                self._define_forms(mark.marks)
                self._begin_form(mark)
                self._draw_content(mark.marks)
                # Our operators are ASCII, and reportlab's own encoder is many times slower.
                stream = "\n".join([*self.canvas._code, " "]).encode("ascii")  # never empty
                self.canvas._code.clear()
                self.canvas.endForm(Contents=_compressed(stream))
            elif isinstance(mark, Image) and mark.bitmap not in self._names:
                self._define_image(mark.bitmap)

    def _begin_form(self, form: Form) -> None:
        self._names[form] = f"f{len(self._names)}"
        self.canvas.beginForm(self._names[form], *form.bounds)

    def _define_image(self, bitmap: Bitmap) -> None:
        document = self.canvas._doc
        with quiet_pillow():
            image = image_object(self._inks.pixels(bitmap))
            if bitmap.transparent and self._keeps_transparency:
                image.dictionary["SMask"] = document.Reference(mask_object(bitmap))
        self._names[bitmap] = f"f{len(self._names)}"
        document.Reference(image, document.getXObjectName(self._names[bitmap]))

    def _draw_content(self, marks: Sequence[Mark]) -> None:
        """All of a page or form."""
        self._draw(marks)

    def _draw(self, marks: Sequence[Mark]) -> None:
        emit = self.canvas.addLiteral
        for mark in marks:
            if isinstance(mark, TextLine):
                emit(self._line(mark))
            elif isinstance(mark, Form):
                self.canvas.doForm(self._names[mark])
            elif isinstance(mark, Group):
                emit(
                    "q {:.6f} {:.6f} {:.6f} {:.6f} {:.4f} {:.4f} cm".format(*mark.matrix)
                    if mark.matrix
                    else "q"
                )
                if mark.clip:
                    emit(f"{_path(mark.clip)} W n")
                self._draw(mark.marks)
                emit("Q")
            elif isinstance(mark, Shape):
                emit(self._shape(mark))
            elif isinstance(mark, Code):
                emit(self._code(mark))
            else:
                box = mark.box
                emit(f"q {box.width:.4f} 0 0 {-box.height:.4f} {box.left:.4f} {box.bottom:.4f} cm")
                self.canvas.doForm(self._names[mark.bitmap])
                emit("Q")

    def _line(self, line: TextLine) -> str:
        paint = self._inks.paint(line.color, fine=line.size <= _FINE_TEXT)
        return f"{paint} {self._text.operators(line)}"

    def _shape(self, shape: Shape) -> str:
        if not shape.outline or not (shape.fill or shape.stroke):
            return ""
        parts = [self._inks.paint(shape.fill)] if shape.fill else []
        if shape.stroke:
            dash = " ".join(f"{length:.3f}" for length in shape.dash)
            parts.append(self._inks.paint(shape.stroke, fine=shape.stroke == BLACK).upper())
            parts.append(f"{shape.width:.3f} w {shape.cap} J {shape.join} j [{dash}] 0 d")
        fill = ("B" if shape.stroke else "f") + "*" * shape.even_odd
        return " ".join((*parts, _path(shape.outline), fill if shape.fill else "S"))

    def _code(self, code: Code) -> str:
        """All modules are one path, so that no seams show between them."""
        side = len(code.rows) + 2 * QUIET_ZONE
        module = code.box.width / side
        left, top = code.box.left + QUIET_ZONE * module, code.box.top + QUIET_ZONE * module
        runs = "".join(
            "".join(map(_module_run, map(re.Match.span, _DARK_RUN.finditer(row)))).replace(
                "y", str(y)
            )
            for y, row in enumerate(code.rows)
        )
        return (
            f"q {module:.6f} 0 0 {module:.6f} {left:.4f} {top:.4f} cm "
            f"{self._inks.paint(WHITE)} {-QUIET_ZONE} {-QUIET_ZONE} {side} {side} re f "
            f"{self._inks.paint(BLACK, fine=True)} {runs}f Q"
        )


def _compressed(content: bytes) -> Any:
    """At once: reportlab would hold every card's operators as they are until the end."""
    filters = _pdfdoc.PDFArray([_pdfdoc.PDFName("FlateDecode")])
    return _pdfdoc.PDFStream(_pdfdoc.PDFDictionary({"Filter": filters}), zlib.compress(content))


@cache
def _module_run(span: tuple[int, int]) -> str:
    return f"{span[0]} y {span[1] - span[0]} 1 re "


def _path(outline: Outline) -> str:
    return " ".join([_PATH_OPERATORS[command] % numbers for command, numbers in outline])


def _in_points(box: Box, page: Size) -> tuple[float, ...]:
    corners = (box.left, page.height - box.bottom, box.right, page.height - box.top)
    return tuple(length / POINT for length in corners)
