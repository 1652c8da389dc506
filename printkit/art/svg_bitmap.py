"""An SVG with gradients, filters, text or images, drawn by resvg as a fine bitmap."""

import io
from collections.abc import Callable
from functools import cache
from typing import Any

import resvg_py
from lxml import etree
from PIL import Image as Pillow

from printkit import bundled
from printkit.art.photo import to_bitmap
from printkit.art.picture import CURRENT_COLOR, Picture
from printkit.art.svg_checks import tags_in
from printkit.errors import InputError, quoted
from printkit.model.geometry import Size
from printkit.model.marks import Bitmap, Color, Image, hex_color

_SIDE = 2000  # pixels: over 400 dpi across a whole tarot card
_FONT = "Fira Sans"
_TO_PATHS = "Convert the text to paths, or export the picture as a PNG."


def as_bitmap(root: Any) -> Picture:
    source, tags = etree.tostring(root, encoding="unicode"), tags_in(root)
    caveats = []
    if tags & {"flowRoot", "foreignObject"}:
        caveats.append(("Its flowed text is not drawn.", _TO_PATHS))
    if "text" in tags:
        _check_letters(root)
        caveats.append((f"Its text is drawn in {_FONT}.", _TO_PATHS))
    image = _render(source, CURRENT_COLOR)
    if not image.getbbox():
        raise InputError("The SVG draws nothing.", "Export it again.", code="bad-art")
    size, bitmap = Size(*image.size), to_bitmap(image)
    tint: Callable[[Color], Bitmap] | None = None
    if "currentcolor" in source.lower():
        tint = cache(lambda color: to_bitmap(_render(source, color)))
    return Picture(size, [Image(size.box, bitmap)], bitmap, caveats=tuple(caveats), redraw=tint)


def _check_letters(root: Any) -> None:
    import uharfbuzz

    font = uharfbuzz.Face((bundled.FONTS / "FiraSans-Regular.ttf").read_bytes())
    letters = {char for text in root.iter("{*}text") for char in "".join(text.itertext())}
    known = set(map(chr, font.unicodes))
    if missing := sorted(char for char in letters - known if not char.isspace()):
        raise InputError(
            f"No font has {quoted(missing[0])} in its text.", _TO_PATHS, code="missing-glyph"
        )


def _render(source: str, color: Color) -> Pillow.Image:
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=source.replace(hex_color(CURRENT_COLOR), hex_color(color)),
            width=_SIDE,
            height=_SIDE,
            dpi=96,
            skip_system_fonts=True,  # so that every machine draws the same
            font_files=[str(path) for path in sorted(bundled.FONTS.glob("FiraSans-*.ttf"))],
            font_family=_FONT,
            serif_family=_FONT,
            sans_serif_family=_FONT,
        )
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the Rust renderer is no Exception
        raise InputError(
            f"The SVG cannot be drawn ({error}).", "Export it as a PNG.", code="bad-art"
        ) from None
    return Pillow.open(io.BytesIO(png)).convert("RGBA")
