"""What a card's QR code holds, and the code itself."""

import re
from typing import Final

import qrcode
from qrcode import constants, util

from printkit.model.cards import Card
from printkit.model.geometry import Box
from printkit.model.marks import QUIET_ZONE, Code

SMALLEST_MODULE = 0.34  # mm: four dots of a 300 dpi printer
_ROOMY_MODULE = 0.5
# Any mask decodes (ISO/IEC 18004, 7.8), and trying all eight takes five times as long.
_MASK = 2
_BYTES: Final = 4  # the mode indicator for 8-bit data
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


def _version(size: int, level: int) -> int | None:
    """The smallest symbol that holds `size` bytes."""
    for version in range(1, 41):
        header = 4 + util.length_in_bits(_BYTES, version)
        if header + 8 * size <= util.BIT_LIMIT_TABLE[level][version]:
            return version
    return None


def _module(version: int, side: float) -> float:
    return side / (17 + 4 * version + 2 * QUIET_ZONE)


def capacity(side: float) -> int:
    """The most bytes that a scannable code of this side holds."""
    versions = [version for version in range(1, 41) if _module(version, side) >= SMALLEST_MODULE]
    if not versions:
        return 0
    bits = util.BIT_LIMIT_TABLE[constants.ERROR_CORRECT_L][versions[-1]]
    return int(bits - 4 - util.length_in_bits(_BYTES, versions[-1])) // 8


def make_code(payload: str, box: Box) -> Code | None:
    """A code that fills the square in `box`, or None if its modules would be too small."""
    data, square = payload.encode(), box.square()
    # More error correction is worth having only while the modules stay large.
    choices = (
        (constants.ERROR_CORRECT_M, _ROOMY_MODULE),
        (constants.ERROR_CORRECT_L, SMALLEST_MODULE),
    )
    for level, least in choices:
        version = _version(len(data), level)
        if version and _module(version, square.width) >= least:
            code = qrcode.QRCode(version, level, border=0, mask_pattern=_MASK)
            code.add_data(util.QRData(data, _BYTES))
            code.make(fit=False)
            return Code(square, tuple(map(bytes, code.get_matrix())))
    return None
