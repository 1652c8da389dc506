"""What a card offers to a layout: {fields} for its texts, and flags for its conditions."""

from collections.abc import Mapping
from functools import lru_cache

from printkit.design._shown import has_own_name
from printkit.markup import Span, parse
from printkit.model.cards import Card, Deck, join_lines
from printkit.model.layout import PLACEHOLDER, placeholders

Fields = Mapping[str, tuple[Span, ...]]  # without the empty ones

_NUMERALS = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}


def roman(number: str) -> str:
    """1 to 399 in Roman numerals; anything else, such as 0 or 007, as typed."""
    if not (number.isascii() and number.isdigit() and number[0] != "0" and len(number) < 4):
        return number
    rest, letters = int(number), ""
    for numeral, value in _NUMERALS.items():
        count, rest = divmod(rest, value)
        letters += numeral * count
    return letters if int(number) < 400 else number


def as_fields(
    literal: Mapping[str, str], marked_up: Mapping[str, str]
) -> dict[str, tuple[Span, ...]]:
    fields: dict[str, tuple[Span, ...]] = {k: (Span(v),) for k, v in literal.items() if v}
    return fields | {name: tuple(parse(text)) for name, text in marked_up.items() if text}


def card_fields(card: Card, deck: Deck) -> dict[str, tuple[Span, ...]]:
    literal = {
        "name": card.name,
        "number": card.number,
        "roman": roman(card.number),
        "subtitle": card.subtitle,
        "kind": card.kind,
        "warband": card.warband and deck.warbands[card.warband].name,
        "art": card.first_art,
    }
    marked_up = {"timing": card.timing, "note": card.note or deck.reminder}
    for number, option in enumerate(card.options[:2], start=1):
        literal |= {
            f"option{number}.{key}": getattr(option, key) for key in ("name", "kind", "art")
        }
        marked_up |= {f"option{number}.{key}": getattr(option, key) for key in ("text", "timing")}
    fields = as_fields(literal, marked_up)
    if effect := card.effect():
        fields["text"] = tuple(effect)
    return fields


def card_flags(card: Card) -> set[str]:
    extras = (card.text, card.timing, card.subtitle, card.number, card.kind, card.art)
    flags = {
        "options": card.options,
        "pair": len(card.options) == 2 and not any(extras),
        "own_name": has_own_name(card),
        "cropped": card.art and card.art_fit == "crop",
    }
    return {flag for flag, holds in flags.items() if holds}


@lru_cache(maxsize=512)
def _template_lines(template: str) -> list[tuple[tuple[str, ...], list[Span]]]:
    return [
        (tuple(n for n in placeholders(line) if not n.startswith("words.")), parse(line))
        for line in template.split("\n")
    ]


def fill(template: str, fields: Fields) -> list[Span]:
    """The template with its fields filled in. A line whose fields are all empty is left out.

    Markup is read before filling, so a star in a card's name stays a star.
    """
    return join_lines(
        [
            [filled for span in spans for filled in _fill_span(span, fields)]
            for needs, spans in _template_lines(template)
            if not needs or any(name in fields for name in needs)
        ]
    )


def _fill_span(span: Span, fields: Fields) -> list[Span]:
    if span.icon:
        return [span]
    spans = []
    for index, part in enumerate(PLACEHOLDER.split(span.text)):
        if index % 2 == 0:
            spans += [span._replace(text=part)] if part else []
            continue
        present = [fields[name] for name in part.split("|") if name in fields]
        for inner in [one for field in present for one in (Span(" · "), *field)][1:]:
            bold, italic = inner.bold or span.bold, inner.italic or span.italic
            spans.append(Span(inner.text, bold, italic, inner.icon))
    return spans
