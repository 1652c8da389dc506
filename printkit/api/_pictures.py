"""Pictures for a screen. They are of the very faces and pages that are printed."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from printkit.api._cards import Cards
from printkit.api._job import Result, check_keywords, check_number, job, noted
from printkit.api._options import SheetOptions
from printkit.api._printing import select
from printkit.api._render import DeckSheets, _extent, _preflight
from printkit.errors import Report
from printkit.model._own_fields import cut_to
from printkit.model.cards import Card, Deck
from printkit.model.geometry import Box
from printkit.model.marks import Mark
from printkit.model.settings import Settings, printer_settings
from printkit.pdf.raster import View, rasterise
from printkit.press.preflight import Preflight

_SHEET_HEIGHT = 900  # pixels


def _png(marks: Sequence[Mark], box: Box, longer_side: int) -> bytes:
    scale = longer_side / max(box.width, box.height)
    (image,) = rasterise([View(marks, box, (round(box.width * scale), round(box.height * scale)))])
    encoded = io.BytesIO()
    image.save(encoded, "PNG", compress_level=1)  # it goes no farther than this machine
    return encoded.getvalue()


def card_png(
    deck: Deck, card: Card, base_url: str | None, pixels: int, report: Report, back: bool = False
) -> bytes | None:
    """As far as it can be drawn: its faults are in the report."""
    # Whether the backs of a whole deck match is no matter for one card's picture.
    alone = cut_to(deck.model_copy(update={"game": None}), [card])
    proof = Preflight(report).prove(alone, Settings(base_url=base_url))
    face = proof and (proof.back if back else proof.fronts[0][1])
    return face and _png([face.drawing], face.size.box, pixels)


@dataclass(frozen=True, kw_only=True)
class SheetPictures(Result):
    deck: DeckSheets
    number: int
    sides: tuple[bytes, ...]  # PNG files: the front, and any back
    print_dialog: str


def sheet_pictures(
    deck: str,
    number: int = 1,
    *,
    cards: Cards = None,
    copies: int = 1,
    **options: Unpack[SheetOptions],
) -> SheetPictures:
    """One sheet of what `render` would write, or its last if there are fewer. Writes nothing."""
    check_keywords(options, SheetOptions)
    with job() as report:
        check_number("number", number, 1)
        selection = select(deck, cards, options, None, report)
        planned = _preflight(selection, copies)
        problems = noted(report)
        ((proof, sheets),) = planned
        number = min(number, sheets.count)
        pages = sheets._pages(number, sheets._sheets[number - 1])
        return SheetPictures(
            deck=_extent(proof, sheets),
            number=number,
            sides=tuple(_png(page.marks, page.size.box, _SHEET_HEIGHT) for page in pages),
            print_dialog=printer_settings(selection.settings),
            problems=problems,
        )
