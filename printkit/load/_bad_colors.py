"""One error for each mistake in a colour, however much is painted with it."""

import re
from collections.abc import Iterable, Mapping

from printkit.errors import Report, Where, quoted
from printkit.load._color_places import typed_colors
from printkit.model.layout import _FIELD_COLOR, _SHADE, Layout
from printkit.names import closest, fold, key_form

Palette = Mapping[str, str]


def tell_of_bad_colors(
    faults: Iterable[tuple[str, Palette, Where]], layout: Layout, report: Report
) -> None:
    """Each fault is a colour that its palette cannot resolve, and the place that uses it."""
    typed = list(typed_colors(layout))
    told = set()
    for name, palette, used in faults:
        name, circle = _cause(name, palette)
        if name in told:
            continue
        told.update(circle or [name])
        if circle:
            source = _bare(palette[name], palette)
            places = [
                where
                for key, value, where in typed
                if key == key_form(name) and _bare(value, palette) == source
            ][:1]
            message = f"The colour {quoted(name)} is defined by itself."
            cure = "Give it a '#rrggbb'."
        else:
            places = [where for _, value, where in typed if _bare(value, palette) == name]
            message, cure = f"{quoted(name)} is not a colour here.", _cure(name, palette)
        nearest = [where for where in places if where.file == places[0].file]
        for where in nearest or [used]:
            report.error(message, cure, where, code="bad-color")


def _bare(value: str, palette: Palette) -> str:
    """Without the field and the shades around it."""
    while value not in palette:
        if field := _FIELD_COLOR.fullmatch(value):
            value = field[2] or "none"
        elif shade := _SHADE.fullmatch(value):
            value = shade[1]
        else:
            break
    return value


def _cause(color: str, palette: Palette) -> tuple[str, list[str]]:
    """The name at which following the colour fails, and the circle that it is in, if any."""
    trail: list[str] = []
    while (color := _bare(color, palette)) in palette and color not in trail:
        trail.append(color)
        color = palette[color]
    return color, trail[trail.index(color) :] if color in trail else []


def _cure(name: str, palette: Palette) -> str:
    from PIL import ImageColor

    only = "The only names that a layout knows are those under its `colors`"
    if re.fullmatch(r"[0-9a-fA-F]{6}", name):
        return f"Write '#{name}', with the # and the quotes."
    if near := closest(name, palette, cutoff=0.8):
        return f"Did you mean {quoted(near)}? {only}."
    if (word := fold(name).replace(" ", "")) in ImageColor.colormap:
        return f"Write '#{bytes(ImageColor.getrgb(word)).hex()}', with the quotes. {only}."
    return f"Write '#rrggbb' in quotes, or none. {only}: {', '.join(palette)}."
