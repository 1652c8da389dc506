"""What would spoil a printed card although it can be drawn."""

from printkit.design.fields import Fields
from printkit.design.plan import Plan, Slot, Solid
from printkit.design.qr import SMALLEST_MODULE
from printkit.errors import Problem, Report, Where
from printkit.model.cards import Card
from printkit.model.geometry import SAFE_MARGIN, Box, Size
from printkit.model.layout import SMALLEST_TEXT, ArtElement, TextElement, placeholders
from printkit.model.marks import Color, brightness

_COMFORTABLE_TEXT = 8.0  # points
_LEAST_CONTRAST = 0.25  # in brightness, from 0 to 1
_CARD_FIELDS = ("name", "text", "timing", "note", "subtitle", "number", "art")
_MAIN = ("text", "owner")  # what a text with several fields is called after, else its last
_STANDS_FOR = {"roman": "number", "option1.name": "name", "option1.text": "text"}
_WORDING = {
    "owner": "title or event name",
    "deck": "deck's title",
    "roman": "number",
    "mark": "table mark",
}


def is_cramped(slot: Slot, size: float) -> bool:
    assert slot.style
    return size < max(min(_COMFORTABLE_TEXT, 0.9 * slot.style.size), SMALLEST_TEXT)


def describe(element: TextElement, fields: Fields) -> str:
    """What to call a text in a message."""
    names = [n for n in placeholders(element.text) if n in fields and not n.startswith("words.")]
    return worded(min(reversed(names), key=lambda n: n not in _MAIN, default="layout's wording"))


def worded(field: str) -> str:
    return _WORDING.get(field, field.replace("option", "option ").replace(".", "'s "))


def unprinted(card: Card, plan: Plan, in_a_kit: bool) -> list[str]:
    """The fields that the card should show, and that no element does."""
    shown: set[str] = set()
    for slot in plan:
        if isinstance(slot, Slot) and isinstance(slot.element, TextElement | ArtElement):
            element = slot.element
            shown.update(placeholders(element.text if element.type == "text" else element.source))
    shown.update(_STANDS_FOR[name] for name in shown & _STANDS_FOR.keys())
    wanted = [field for field in _CARD_FIELDS if field == "text" or getattr(card, field)]
    return [field for field in wanted + ["owner"] * in_a_kit if field not in shown]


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
        middle = box.centred(0, 0)
        beneath = next(
            (fill for area, fill in reversed(self._solids) if area.contains(middle)), None
        )
        if color and beneath and abs(brightness(color) - brightness(beneath)) < _LEAST_CONTRAST:
            message = f"The {what} is hard to tell from its background."
            self._report.warn(
                message, "Make one of their colours lighter.", self._where, code="low-contrast"
            )


def check_back_shape(picture: Size, card: Size, where: Where, report: Report) -> None:
    ratio = (picture.width / picture.height) / (card.width / card.height)
    if (lost := 1 - min(ratio, 1 / ratio)) > 0.04:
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
