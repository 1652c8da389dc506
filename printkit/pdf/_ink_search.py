"""The same colour from less ink."""

import math
from collections.abc import Sequence

from PIL import Image, ImageCms

Inks = tuple[int, ...]  # cyan, magenta, yellow and black, each up to 255
Lab = tuple[float, float, float]

_STRIDES = (32, 32, 16, 16, 8, 8, 4, 2)
# One ink more or less, and black in place of the other three.
_MOVES = [
    tuple(sign * part for part in move)
    for move in ((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1), (-1, -1, -1, 1))
    for sign in (1, -1)
]


def nearest_inks(table: bytes, press: ImageCms.ImageCmsProfile, limit: int) -> bytes:
    """Each entry over the limit becomes the one within it that looks most alike on this press."""
    to_lab = ImageCms.buildTransform(
        press, ImageCms.createProfile("LAB"), "CMYK", "LAB", ImageCms.Intent.RELATIVE_COLORIMETRIC
    )
    entries = [tuple(table[start : start + 4]) for start in range(0, len(table), 4)]
    heavy = sorted({inks for inks in entries if sum(inks) > limit})
    wanted, best = looks(heavy, to_lab), [_within(inks, limit) for inks in heavy]
    distances = list(map(math.dist, wanted, looks(best, to_lab)))
    for stride in _STRIDES:
        for move in _MOVES:
            tried = [
                _within([ink + stride * step for ink, step in zip(inks, move, strict=True)], limit)
                for inks in best
            ]
            for index, distance in enumerate(map(math.dist, wanted, looks(tried, to_lab))):
                if distance < distances[index]:
                    best[index], distances[index] = tried[index], distance
    lighter = dict(zip(heavy, best, strict=True))
    return bytes(ink for inks in entries for ink in lighter.get(inks, inks))


def looks(entries: Sequence[Inks], to_lab: ImageCms.ImageCmsTransform) -> list[Lab]:
    if not entries:
        return []
    inks = Image.frombytes("CMYK", (len(entries), 1), b"".join(map(bytes, entries)))
    bands = (band.tobytes() for band in to_lab.apply(inks).split())
    return [(light / 2.55, a - 128, b - 128) for light, a, b in zip(*bands, strict=True)]


def _within(inks: Sequence[int], limit: int) -> Inks:
    *colours, black = (0 if ink < 0 else 255 if ink > 255 else ink for ink in inks)
    if (total := sum(colours)) + black > limit:
        colours = [ink * (limit - black) // total for ink in colours]
    return (*colours, black)
