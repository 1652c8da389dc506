"""A vector picture as inline SVG."""

import zlib
from collections.abc import Sequence

from printkit.art.picture import CURRENT_COLOR, Picture
from printkit.model.marks import Color, Group, Mark, Outline, Shape, hex_color

_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")


def to_svg(picture: Picture) -> str:
    width, height = picture.size
    return (
        f'<svg viewBox="0 0 {width:g} {height:g}" aria-hidden="true">{_marks(picture.marks)}</svg>'
    )


def _marks(marks: Sequence[Mark]) -> str:
    return "".join(
        _group(mark) if isinstance(mark, Group) else _shape(mark)
        for mark in marks
        if isinstance(mark, Group | Shape)
    )


def _group(group: Group) -> str:
    inner = _marks(group.marks)
    if group.clip:
        path = _path(group.clip)
        name = f"clip{zlib.crc32(path.encode()):x}"
        clip = f'<clipPath id="{name}"><path d="{path}"/></clipPath>'
        inner = f'{clip}<g clip-path="url(#{name})">{inner}</g>'
    return f'<g transform="matrix({_numbers(group.matrix)})">{inner}</g>' if group.matrix else inner


def _shape(shape: Shape) -> str:
    style = f'fill="{_paint(shape.fill)}"' + ' fill-rule="evenodd"' * shape.even_odd
    if shape.stroke:
        style += (
            f' stroke="{_paint(shape.stroke)}" stroke-width="{shape.width:g}"'
            f' stroke-linecap="{_CAPS[shape.cap]}" stroke-linejoin="{_JOINS[shape.join]}"'
            f' stroke-dasharray="{_numbers(shape.dash) or "none"}"'
        )
    return f'<path {style} d="{_path(shape.outline)}"/>'


def _path(outline: Outline) -> str:
    return "".join(command + _numbers(numbers) for command, numbers in outline)


def _numbers(numbers: Sequence[float]) -> str:
    return " ".join(f"{number:.5g}" for number in numbers)


def _paint(color: Color | None) -> str:
    if color is None:
        return "none"
    return "currentColor" if color == CURRENT_COLOR else hex_color(color)
