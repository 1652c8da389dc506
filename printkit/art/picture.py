"""A loaded picture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from printkit.model.geometry import Size
from printkit.model.marks import Bitmap, Color, Group, Image, Mark, Shape

CURRENT_COLOR: Color = (1 / 255, 2 / 255, 3 / 255)  # stands for SVG's currentColor until tinted


@dataclass(frozen=True, eq=False)
class Picture:
    size: Size  # in its own units, which for a photo are pixels
    marks: Sequence[Mark]
    bitmap: Bitmap | None = None
    scalable: bool = True
    caveats: tuple[tuple[str, str], ...] = ()  # what may look wrong, and the cure
    author: str | None = None  # of a bundled icon
    redraw: Callable[[Color], Bitmap] | None = None  # for a bitmap that has currentColor in it

    def tinted(self, color: Color) -> list[Mark]:
        if self.redraw:
            return [Image(self.size.box, self.redraw(color))]
        return [_tint(mark, color) for mark in self.marks]


def _tint(mark: Mark, color: Color) -> Mark:
    if isinstance(mark, Group):
        return mark._replace(marks=[_tint(inner, color) for inner in mark.marks])
    if isinstance(mark, Shape):
        return mark._replace(
            fill=color if mark.fill == CURRENT_COLOR else mark.fill,
            stroke=color if mark.stroke == CURRENT_COLOR else mark.stroke,
        )
    return mark
