"""Art for tests."""

import random

from PIL import Image, ImageFilter

RED, BLUE = (220, 30, 30), (30, 30, 220)


def svg(body, attributes='viewBox="0 0 100 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {attributes}>{body}</svg>"


GRADIENT = svg(
    '<linearGradient id="g"><stop offset="0" stop-color="#dc1e1e"/>'
    '<stop offset="1" stop-color="#1e1edc"/></linearGradient>'
    '<circle cx="50" cy="50" r="50" fill="url(#g)"/>'
)


def red_over_blue(size=(900, 900)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (0, size[1] // 2, *size))
    return image


def photograph():
    """Every hue, with deep shadows and pure black."""
    patches = Image.frombytes("RGB", (30, 30), random.Random(1).randbytes(2700))
    patches.paste((0, 0, 0), (0, 0, 15, 15))
    return patches.resize((900, 900), Image.NEAREST).filter(ImageFilter.GaussianBlur(6))


def where_is(color, image):
    """The bounds of the pixels that are about this colour, or None."""
    masks = [
        band.point(lambda value, wanted=wanted: 255 * (abs(value - wanted) < 14))
        for band, wanted in zip(image.convert("RGB").split(), color, strict=True)
    ]
    matching = Image.merge("RGB", masks).convert("L").point(lambda value: 255 * (value == 255))
    return matching.filter(ImageFilter.MinFilter(3)).getbbox()
