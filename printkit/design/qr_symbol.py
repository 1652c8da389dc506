"""A QR symbol's modules: the very ones that `qrcode` gives, but faster.

`qrcode` works bit by bit: with the same fixed mask it takes 540 µs for a link of 50 characters, and
this takes 27. Here it lays out each size of symbol once (patterns, format, mask and blocks), and
only the payload's bytes are worked in for each card.
"""

from collections.abc import Callable
from functools import cache
from itertools import islice, zip_longest
from operator import itemgetter
from typing import Any, Final, NamedTuple

import qrcode
from qrcode import base, util

BYTE_MODE: Final = 4
# Any mask decodes (ISO/IEC 18004, 7.8), and trying all eight takes five times as long.
MASK = 2
_UTF8_MARKER = 0b0111_00011010  # ECI mode, then assignment 26: 7.4.2
_PADDING = b"\xec\x11"  # 7.4.10
_DIGITS_TO_BITS = bytes.maketrans(b"01", b"\0\1")


class _Blank(NamedTuple):
    """A symbol whose codewords are all zero."""

    side: int
    modules: int  # a byte for each, row by row
    spread: Callable[[bytes], Any]  # takes the codewords' bits to their modules
    blocks: list[Any]


@cache
def capacity_of(version: int, level: int) -> int:
    """In bytes."""
    header = 4 + util.length_in_bits(BYTE_MODE, version)
    return int(util.BIT_LIMIT_TABLE[level][version] - header) // 8


def symbol_rows(data: bytes, version: int, level: int, utf8: bool = False) -> tuple[bytes, ...]:
    """`utf8` tells readers the encoding, and takes the room of one byte."""
    side, blank, spread, blocks = _blank(version, level)
    words = _data_words(data, version, sum(block.data_count for block in blocks), utf8)
    parts, checks = [], []
    for block in blocks:
        part, words = words[: block.data_count], words[block.data_count :]
        parts.append(part)
        checks.append(_check_words(part, block.total_count - block.data_count))
    stream = b"".join(parts + checks)
    # The last bit is a 0 for the modules that hold no data.
    bits = f"{int.from_bytes(stream):0{8 * len(stream)}b}0".encode().translate(_DIGITS_TO_BITS)
    modules = (blank ^ int.from_bytes(bytearray(spread(bits)))).to_bytes(side * side)
    return tuple([modules[start : start + side] for start in range(0, side * side, side)])


def _data_words(data: bytes, version: int, count: int, utf8: bool) -> bytes:
    """Mode, length, data and a terminator, which a full symbol goes without: 7.4."""
    length_bits = util.length_in_bits(BYTE_MODE, version)
    header = BYTE_MODE << length_bits | len(data)
    if utf8:
        header |= _UTF8_MARKER << 4 + length_bits
    zeros = 8 if utf8 else 4  # the terminator, filled up to a whole byte
    bits = (header << 8 * len(data) | int.from_bytes(data)) << zeros
    length = (3 if utf8 else 1) + length_bits // 8 + len(data)
    return (bits.to_bytes(length) + _PADDING * count)[:count]


def _check_words(data: bytes, count: int) -> bytes:
    """Reed-Solomon (7.5.2): long division, with the remainder held in one integer."""
    multiples, top = _generator_multiples(count), 8 * (count - 1)
    remainder, lower = 0, (1 << top) - 1
    for word in data:
        remainder = (remainder & lower) << 8 ^ multiples[remainder >> top ^ word]
    return remainder.to_bytes(count)


@cache
def _generator_multiples(count: int) -> list[int]:
    generator = base.Polynomial([1], 0)
    for power in range(count):
        generator *= base.Polynomial([1, base.gexp(power)], 0)
    logs = [base.glog(term) for term in list(generator)[1:]]
    multiples = [0]
    for power in range(8):  # each multiple is a sum of those by powers of two
        product = int.from_bytes(bytes(base.gexp(log + power) for log in logs))
        multiples += [product ^ lower for lower in multiples]
    return multiples


class _Surveyor(qrcode.QRCode[Any]):
    """Notes the modules that are free for data, in the order that they are filled: 7.7.3."""

    def map_data(self, data: Any, mask_pattern: Any) -> None:
        side = self.modules_count
        rights = [*range(side - 1, 6, -2), 5, 3, 1]  # column 6 is the timing pattern
        self.free = [
            row * side + column
            for turn, right in enumerate(rights)
            for row in (range(side) if turn % 2 else reversed(range(side)))
            for column in (right, right - 1)
            if self.modules[row][column] is None
        ]
        super().map_data([], mask_pattern)


def _interleaved(blocks: list[Any]) -> list[int]:
    """The order (7.6) of the codewords, numbered through each block's data and then its checks."""
    numbers = iter(range(sum(block.total_count for block in blocks)))
    parts = [list(islice(numbers, block.data_count)) for block in blocks]
    checks = [list(islice(numbers, block.total_count - block.data_count)) for block in blocks]
    columns = (*zip_longest(*parts), *zip(*checks, strict=True))
    return [word for column in columns for word in column if word is not None]


@cache
def _blank(version: int, level: int) -> _Blank:
    code = _Surveyor(version, level, border=0, mask_pattern=MASK)
    code.make(fit=False)
    side, blocks = code.modules_count, base.rs_blocks(version, level)
    bits = (8 * word + bit for word in _interleaved(blocks) for bit in range(8))
    bit_at = dict(zip(code.free, bits, strict=False))  # a few modules may be left over
    spread = itemgetter(*(bit_at.get(module, -1) for module in range(side * side)))
    return _Blank(side, int.from_bytes(b"".join(map(bytes, code.get_matrix()))), spread, blocks)
