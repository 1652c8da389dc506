"""A drawn deck to the files of a target."""

from collections.abc import Iterator

from printkit.design.board import Board
from printkit.design.typeset import Style
from printkit.errors import Report
from printkit.export.flatten import flattened
from printkit.export.targets import Target
from printkit.model.geometry import Box, Size
from printkit.model.marks import Face, Form, Group, Mark, Page, rectangle, shift
from printkit.pdf.pdfx import write_pdfx
from printkit.pdf.raster import View, png_bytes, rasterise
from printkit.pdf.writer import write_pdf
from printkit.press.preflight import Proof
from printkit.press.progress import Tracker

File = tuple[str, bytes]

_SLUG = 9.0  # mm around the bleed, for crop marks and a label
_MARK, _MARK_GAP = 4.0, 0.5


def image_files(proof: Proof, target: Target, track: Tracker) -> Iterator[File]:
    """A PNG for each physical card, and the back."""
    box, deck = proof.designer.size.box.inset(-target.bleed), proof.deck.id
    faces = [*(face for _, face in proof.fronts), proof.back]
    images = rasterise(View.at_dpi([face.drawing], box, target.dpi) for face in faces)
    digits, number = max(3, len(str(len(proof.pile)))), 0
    for card, _ in track(proof.fronts, f"Drawing {deck}"):
        data = png_bytes(next(images), target.dpi)
        for _ in range(card.copies):
            number += 1
            yield f"{deck}/fronts/{number:0{digits}}-{card.id}.png", data
    yield f"{deck}/back.png", png_bytes(next(images), target.dpi)


def pdf_files(proof: Proof, target: Target, track: Tracker) -> Iterator[File]:
    """A page for each side of each physical card."""

    def page(face: Face, label: str) -> Page:
        drawing = flattened(face, target.bleed) if target.cmyk else face.drawing
        return _page(proof, target, drawing, label)

    back = page(proof.back, "back")
    pages: list[Page] = []
    for card, face in track(proof.fronts, f"Drawing {proof.deck.id}"):
        front = page(face, card.id)
        pages += ([back, front] if target.back_first else [front, back]) * card.copies
    tracked, title = track(pages, f"Writing {proof.deck.id}"), proof.deck.title
    data = write_pdfx(tracked, title) if target.cmyk else write_pdf(tracked, title, "long")
    yield f"{proof.deck.id}.pdf", data


def _page(proof: Proof, target: Target, drawing: Form, label: str) -> Page:
    card, margin = proof.designer.size, target.bleed + _SLUG * target.marks
    size, trim = (
        Size(card.width + 2 * margin, card.height + 2 * margin),
        card.box.moved(margin, margin),
    )
    bleed = trim.inset(-target.bleed)
    marks: list[Mark] = [Group([Group([drawing], shift(margin, margin))], clip=rectangle(bleed))]
    if target.marks:
        board = Board(proof.designer.family, Report())  # a label is never worth an error
        _crop_marks(board, trim, bleed.inset(-_MARK_GAP))
        slug = Box(2, size.height - 4, size.width - 2, size.height - 1)
        board.text(label, slug, Style(6.5, align="center", smallest=4))
        marks += board.marks
    return Page(size, marks, trim, bleed)


def _crop_marks(board: Board, trim: Box, clear: Box) -> None:
    for x in (trim.left, trim.right):
        board.line((x, clear.top - _MARK, x, clear.top), 0.1)
        board.line((x, clear.bottom, x, clear.bottom + _MARK), 0.1)
    for y in (trim.top, trim.bottom):
        board.line((clear.left - _MARK, y, clear.left, y), 0.1)
        board.line((clear.right, y, clear.right + _MARK, y), 0.1)


def credits_file(proof: Proof) -> Iterator[File]:
    """These cards have no margin, so their art's credit travels beside them."""
    if credit := proof.designer.credit:
        licence = "https://creativecommons.org/licenses/by/3.0/\n" * ("CC BY 3.0" in credit)
        yield f"{proof.deck.id}.credits.txt", f"{proof.deck.title}\n{credit}\n{licence}".encode()
