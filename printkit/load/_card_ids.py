"""Ids for cards that state none."""

from collections.abc import Sequence
from itertools import count

from printkit.errors import Report, counted, quoted
from printkit.model.cards import Card
from printkit.names import slug


def numbered(card_id: str, taken: set[str], start: int = 2) -> str:
    """The first free one of goblin-2, goblin-3 and so on, which is then taken."""
    free = next(name for n in count(start) if (name := f"{card_id}-{n}") not in taken)
    taken.add(free)
    return free


def ids_of(cards: Sequence[Card], report: Report) -> list[str]:
    """Each card's id. The first of a name has it bare, so a later twin changes no link."""
    plain = [card.id or slug(card.name) for card in cards]
    taken = {*plain, *(former for card in cards for former in card.formerly)}
    earlier: dict[str, list[Card]] = {}
    ids, twins = [], []
    for card, card_id in zip(cards, plain, strict=True):
        namesakes = earlier.setdefault(card_id, [])
        if namesakes and not card.id and _is_meant_twice(namesakes[0], card):
            card_id = numbered(card_id, taken, len(namesakes) + 1)
            twins.append((card, card_id))
        namesakes.append(card)
        ids.append(card_id)
    if twins:
        card, card_id = twins[0]
        more = f" So it is with {counted(len(twins) - 1, 'more card')}." * (len(twins) > 1)
        report.notice(
            f"An earlier card has this name, so this one's id is {quoted(card_id)}.{more}",
            "To keep their links when you reorder the cards, give each an id.",
            card.where,
            code="same-name",
        )
    return ids


def _is_meant_twice(first: Card, card: Card) -> bool:
    """Rows may be anything. In YAML, a mere repeat or another spelling is rather a slip."""
    if card.where.unit != "line":
        return True
    return first.name == card.name and first.model_dump() != card.model_dump()
