"""What a card's QR code holds, and the code itself."""

import re

from qrcode import ERROR_CORRECT_L, ERROR_CORRECT_M

from printkit.design.qr_symbol import capacity_of, symbol_rows
from printkit.model.cards import Card
from printkit.model.geometry import Box
from printkit.model.marks import QUIET_ZONE, Code

SMALLEST_MODULE = 0.34  # mm: four dots of a 300 dpi printer
_ROOMY_MODULE = 0.5
_ASCII = str.maketrans(
    dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("–—−‑", "-")
    | {"…": "...", "\u00a0": " ", "\u202f": " "}
)


def phone_text(text: str) -> str:
    """In ASCII wherever that loses nothing, since some readers garble UTF-8."""
    # Phones take a leading "Word:" for a link, and then show nothing.
    return (f"- {text}" if re.match(r"[^\s:]+:", text) else text).translate(_ASCII)


def rule_payload(card: Card) -> str:
    return phone_text(f"{card.name}\n{card.plain_rule()}")


def _versions(side: float, module: float) -> range:
    """The symbols whose modules, in a square of this side, are no smaller than `module`."""
    largest = (int(side / module) - 2 * QUIET_ZONE - 17) // 4
    return range(1, min(largest, 40) + 1)


def capacity(side: float) -> int:
    """The most bytes that a scannable code of this side holds."""
    versions = _versions(side, SMALLEST_MODULE)
    return capacity_of(versions[-1], ERROR_CORRECT_L) if versions else 0


def make_code(payload: str, box: Box) -> Code | None:
    """A code that fills the square in `box`, or None if its modules would be too small."""
    data, square = payload.encode(), box.square()
    # More error correction is worth having only while the modules stay large.
    for level, module in ((ERROR_CORRECT_M, _ROOMY_MODULE), (ERROR_CORRECT_L, SMALLEST_MODULE)):
        for version in _versions(square.width, module):
            if len(data) <= capacity_of(version, level):
                return Code(square, symbol_rows(data, version, level))
    return None
