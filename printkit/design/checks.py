"""What would spoil a printed card although it can be drawn."""

from itertools import combinations

from printkit.design.fields import Fields, placeholders
from printkit.design.plan import Plan, Slot
from printkit.design.qr import SMALLEST_MODULE
from printkit.errors import Problem, Report, Where
from printkit.model.cards import Card
from printkit.model.geometry import SAFE_MARGIN, Box, Size
from printkit.model.layout import SMALLEST_TEXT, ArtElement, TextElement

_COMFORTABLE_TEXT = 8.0  # points
_CARD_FIELDS = ("name", "text", "timing", "note", "subtitle", "number", "art")
_STANDS_FOR = {"roman": "number", "option1.name": "name", "option1.text": "text"}
_WORDING = {
    "owner": "title or event name",
    "tag": "footer",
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
    return worded("text" if "text" in names else names[-1] if names else "layout's wording")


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


def check_placement(inked: list[tuple[str, Box]], size: Size, where: Where, report: Report) -> None:
    safe = size.box.inset(SAFE_MARGIN)
    for what, box in inked:
        if not safe.contains(box):
            message = f"The {what} is outside the safe zone, where a cut could take it."
            report.error(message, f"Keep its box {SAFE_MARGIN} mm inside the card's edges.", where)
    for (first, one), (second, other) in combinations(inked, 2):
        if one.overlaps(other):
            message = f"The {first} and the {second} print over each other."
            report.error(message, "Move their boxes apart in the layout.", where)


def qr_too_dense(card: Card, link: bool, excess: int) -> Problem:
    why = f"for a scannable QR code: its modules would be under {SMALLEST_MODULE} mm."
    cut = f"Cut about {excess:,} characters"
    if link:
        cure = f"{cut} from the address or the id, or choose a larger card or QR box."
        return Problem(f"The link is too long {why}", cure, card.where)
    message = f"The rule is too long {why} This card gets no code."
    return Problem(message, f"{cut}, or use links with --base-url.", card.where, "warning")
