"""What would spoil a printed card although it can be drawn."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from printkit.design._areas import Solid, color_at
from printkit.design._picture_bleed import (
    MOST_CROPPED as _MOST_CROPPED,
    shape_mismatch as _shape_mismatch,
)
from printkit.design._shown import left_out, shown_fields
from printkit.design._tones import vanishes
from printkit.design.fields import Fields
from printkit.design.plan import Plan, Slot
from printkit.design.qr import SMALLEST_MODULE
from printkit.errors import Problem, Report, Where, quoted
from printkit.model._own_fields import OWN as _OWN, as_typed as _as_typed
from printkit.model.cards import Card
from printkit.model.geometry import SAFE_MARGIN, Box, Size
from printkit.model.layout import SMALLEST_TEXT, Layout, TextElement, placeholders
from printkit.model.marks import Color, Mark, brightness

_COMFORTABLE_TEXT = 8.0  # points
_LEAST_CONTRAST = 0.25  # in brightness, from 0 to 1
_MAIN = ("text", "owner")  # what a text with several fields is called after, else its last
_WORDING = {
    "owner": "title or event name",
    "deck": "deck's title",
    "roman": "number",
    "mark": "table mark",
    "reminder": "deck's reminder",
    "tag": "deck's tag",
}


def is_cramped(slot: Slot, size: float) -> bool:
    return size < _COMFORTABLE_TEXT and size < _comfortable_size(slot)


def _comfortable_size(slot: Slot) -> float:
    assert slot.style
    return max(min(_COMFORTABLE_TEXT, 0.9 * slot.style.size), SMALLEST_TEXT)


def describe(element: TextElement, fields: Fields) -> str:
    """What to call a text in a message."""
    return _described(tuple(filter(fields.__contains__, placeholders(element.text))))


@lru_cache(maxsize=512)
def _described(fields: tuple[str, ...]) -> str:
    names = [name for name in fields if not name.startswith("words.")]
    return worded(min(reversed(names), key=lambda n: n not in _MAIN, default="layout's wording"))


def worded(field: str) -> str:
    if field.startswith(_OWN):
        return f"field {quoted(field.removeprefix(_OWN))}"
    return _WORDING.get(field, field.replace("option", "option ").replace(".", "'s "))


def unprinted(card: Card, plan: Plan, in_a_kit: bool) -> list[str]:
    """The fields that the card should show, and that no element does."""
    shown = shown_fields(plan)
    return [*left_out(card, shown), *["owner"] * (in_a_kit and "owner" not in shown)]


class Surface:
    """Follows a face as it is drawn, and reports whatever could not be read."""

    def __init__(self, size: Size, where: Where, report: Report) -> None:
        self._safe, self._where, self._report = size.box.inset(SAFE_MARGIN), where, report
        self._solids: list[Solid] = []
        self._written: list[tuple[str, Box]] = []

    def cover(self, solids: list[Solid]) -> None:
        self._solids += solids
        for what, box in self._written:
            if any(box.overlaps(solid, slack=0.3) for solid, _ in solids):
                cure = "Put that element earlier in the layout, or move its box."
                self._report.warn(
                    f"Art or a shape is drawn over the {what}.", cure, self._where, code="overlap"
                )

    def write(self, what: str, box: Box, color: Color | None = None) -> None:
        if not self._safe.contains(box):
            message = f"The {what} is outside the safe zone, where a cut could take it."
            cure = f"Keep its box {SAFE_MARGIN} mm inside the card's edges."
            self._report.error(message, cure, self._where, code="outside-safe-zone")
        for earlier, other in self._written:
            if box.overlaps(other):
                message = f"The {earlier} and the {what} print over each other."
                self._report.error(
                    message, "Move their boxes apart in the layout.", self._where, code="overlap"
                )
        self._written.append((what, box))
        self._check_contrast(what, color, color and color_at(box, self._solids))

    def _check_contrast(self, what: str, color: Color | None, beneath: Color | None) -> None:
        if color and beneath and abs(brightness(color) - brightness(beneath)) < _LEAST_CONTRAST:
            message = f"The {what} is hard to tell from its background."
            self._report.warn(
                message, "Make one of their colours lighter.", self._where, code="low-contrast"
            )

    def check_picture(self, what: str, marks: Sequence[Mark], box: Box) -> None:
        beneath = color_at(box, self._solids)
        if beneath and vanishes(marks, beneath):
            message = f"The {what} has the colour of its background, and cannot be seen."
            cure = "Change either colour. An SVG drawn in currentColor takes the layout's."
            self._report.warn(message, cure, self._where, code="low-contrast")

    def has_art_under(self, box: Box) -> bool:
        for area, fill in reversed(self._solids):
            if fill is None and area.overlaps(box):
                return True
            if fill and area.contains(box):
                break
        return False


def check_back_shape(picture: Size, card: Size, where: Where, report: Report) -> None:
    if (lost := _shape_mismatch(picture, card)) > _MOST_CROPPED:
        message = f"The back's picture is not the card's shape, so {lost:.0%} of it is cropped."
        report.warn(message, f"Give it the proportions of {card}.", where, code="art-cropped")


def qr_too_dense(card: Card, link: bool, excess: int) -> Problem:
    why = f"for a scannable QR code: its modules would be under {SMALLEST_MODULE} mm."
    cut = f"Cut about {excess:,} characters"
    if link:
        cure = f"{cut} from the address or the id, or choose a larger card or QR box."
        return Problem(f"The link is too long {why}", cure, card.where, code="qr-too-dense")
    message = f"The rule is too long {why} This card gets no code."
    return Problem(
        message, f"{cut}, or use links with --base-url.", card.where, "warning", code="qr-too-dense"
    )


def _qr_shortened(card: Card, excess: int) -> Problem:
    message = "The QR code has room for the name and the rule, but not for the card's other words."
    cure = f"Cut about {excess:,} characters, or use links with --base-url."
    return Problem(message, cure, card.where, "warning", code="qr-too-dense")


def _unused_fields(names: Mapping[str, str], where: Where) -> Problem:
    """`names` are what a layout would call them, by their labels."""
    labels = ", ".join(map(quoted, list(names)[:12])) + ", ..." * (len(names) > 12)
    # One that is called like something of ours needs its long name, which nobody would guess.
    typed = sorted(map(_as_typed, names.values()), key=lambda name: not name.startswith(_OWN))
    return Problem(
        f"The layout does not print the field{'s' * (len(names) > 1)} {labels}.",
        f"Use the layout stats, which prints every field, or put {{{typed[0]}}} in a text"
        " of a layout of your own.",
        Where(where.file),
        "notice",
        code="field-not-printed",
    )


def _outlined_notice(layout: Layout, mono: bool) -> Problem:
    key, lack = ("mono", "black-and-white") if mono else ("ink_saver", "ink-saving")
    message = f"The layout has no whole {lack} look, so its shapes are drawn as outlines."
    cure = f"See them with `printkit preview`, or choose the colours under `{key}:`."
    return Problem(message, cure, layout.where, "notice", code="look-outlined")
