"""sRGB to the four inks of a SWOP press on coated stock, for a shop that names no profile."""

from functools import cache
from pathlib import Path

from printkit.model.marks import Color
from printkit.pdf import _separation

Ink = _separation.Ink
INK_LIMIT = _separation.INK_LIMIT

_TABLE = Path(__file__).with_name("coated-inks.bin")  # made by _coated_table.py


class Cmyk(_separation.Separation):
    def __init__(self) -> None:
        super().__init__(_table())


def to_ink(color: Color) -> Ink:
    return Cmyk().ink(color)


@cache
def _table() -> bytes:
    return _TABLE.read_bytes()
