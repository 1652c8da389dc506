"""sRGB to the four inks of a coated-stock press, within an ink limit and without a profile.

A press is modelled as a blend of what its inks look like alone and overprinted (Neugebauer's
model). Each colour gets the inks whose blend comes closest. Pictures and flat colours go through
one table, so a flattened picture matches the card around it.
"""

import io
from functools import cache, lru_cache
from itertools import product

from PIL import Image, ImageFilter

from printkit.model.marks import Bitmap, Color, brightness

Ink = tuple[float, float, float, float]

INK_LIMIT = 2.36  # 240%, less room for rounding to 8 bits
_RICH_BLACK: Ink = (0.58, 0.39, 0.39, 1.0)
_DARK_TEXT = 0.4  # brightness
_STEPS = 9  # of the table, along each of red, green and blue
_ROUNDS = 12
# Solid inks on coated paper, in sRGB: none, yellow, magenta, both, then those again with cyan.
_SOLIDS = (
    *((255, 255, 255), (255, 242, 0), (236, 0, 140), (237, 28, 36)),
    *((0, 174, 239), (0, 166, 81), (46, 49, 146), (54, 54, 57)),
)
_BLACK_INK = (35, 31, 32)


class Cmyk:
    def paint(self, color: Color, fine: bool = False) -> str:
        # Four plates never align well enough for fine detail.
        ink = (0, 0, 0, 1) if fine and brightness(color) < _DARK_TEXT else to_ink(color)
        return "{:.3f} {:.3f} {:.3f} {:.3f} k".format(*ink)

    def pixels(self, bitmap: Bitmap) -> Image.Image | io.BytesIO:
        table = ImageFilter.Color3DLUT.generate(_STEPS, _node, channels=4, target_mode="CMYK")
        return Image.open(io.BytesIO(bitmap.data)).convert("RGB").filter(table)


@lru_cache(maxsize=4096)
def to_ink(color: Color) -> Ink:
    """Blended from the eight nearest nodes, as Pillow does it. No blend exceeds the limit."""
    last = _STEPS - 1
    sides = []
    for part in color:
        low = min(int(part * last), last - 1)
        sides.append(((low / last, low + 1 - part * last), ((low + 1) / last, part * last - low)))
    inks = [
        [ink * wr * wg * wb for ink in _node(red, green, blue)]
        for (red, wr), (green, wg), (blue, wb) in product(*sides)
    ]
    cyan, magenta, yellow, black = map(sum, zip(*inks, strict=True))
    return cyan, magenta, yellow, black


@cache
def _node(red: float, green: float, blue: float) -> Ink:
    if max(red, green, blue) == 0:
        return _RICH_BLACK
    target = (red, green, blue)
    inks = [0.0, 0.0, 0.0, min(1.0, (1 - max(target)) / (1 - _BLACK_INK[0] / 255))]
    for index in [0, 1, 2, 3] * _ROUNDS if len(set(target)) > 1 else ():  # greys are black alone
        # The blend is linear in any one ink, so its best amount has a closed form.
        without, full = (_printed([*inks[:index], end, *inks[index + 1 :]]) for end in (0, 1))
        effect = [b - a for a, b in zip(without, full, strict=True)]
        wanted = sum(e * (t - a) for e, t, a in zip(effect, target, without, strict=True))
        inks[index] = min(1.0, max(0.0, wanted / (sum(e * e for e in effect) + 1e-9)))
    cyan, magenta, yellow, black = inks
    cut = min(1.0, (INK_LIMIT - black) / max(cyan + magenta + yellow, 1e-9))
    return cyan * cut, magenta * cut, yellow * cut, black


def _printed(inks: list[float]) -> list[float]:
    cyan, magenta, yellow, black = inks
    shares = [
        c * m * y
        for c in (1 - cyan, cyan)
        for m in (1 - magenta, magenta)
        for y in (1 - yellow, yellow)
    ]
    return [
        sum(share * solid[band] for share, solid in zip(shares, _SOLIDS, strict=True))
        / 255
        * (1 - black + black * _BLACK_INK[band] / 255)
        for band in range(3)
    ]
