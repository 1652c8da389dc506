"""printkit list and printkit show"""

from typing import Annotated

import typer

from printkit.cli.card_text import say_card
from printkit.cli.options import CardsOption, JsonOption, open_cards
from printkit.cli.terminal import (
    command,
    reporting,
    say,
    say_columns,
    say_json,
    strong,
    styled_spans,
)
from printkit.errors import counted
from printkit.markup import parse
from printkit.model.cards import Deck, find_card


def _deck_json(deck: Deck) -> dict[str, object]:
    cards = [card.model_dump(mode="json") for card in deck.cards]
    return {"id": deck.id, "title": deck.title, "count": len(deck.pile), "cards": cards}


@command("printkit list", "printkit list fate", "printkit list tarot --json")
def list_cards(
    deck: Annotated[str | None, typer.Argument(help="Default: list the decks.")] = None,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the decks, or the cards of one."""
    with reporting() as report:
        collection = open_cards(cards, report)
        decks = collection.decks
        if as_json:
            say_json(
                _deck_json(collection.deck(deck)) if deck else {"decks": [*map(_deck_json, decks)]}
            )
        elif deck:
            rows = [
                (c.id, strong(c.name), f"x{c.copies}", c.kind) for c in collection.deck(deck).cards
            ]
            say_columns(rows)
        else:
            say_columns(
                [(d.id, strong(d.title), counted(len(d.pile), "card"), d.tag) for d in decks]
            )


@command("printkit show tower", 'printkit show "psychic blast" --json')
def show(
    name: Annotated[list[str], typer.Argument(metavar="CARD", help="Its name, or part of it.")],
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show one card's rule."""
    with reporting() as report:
        collection = open_cards(cards, report)
        deck, card = find_card(" ".join(name), list(collection.decks))
        link = deck.link(card, collection.base_url)
        if as_json:
            extras = {"deck": deck.id, "rule": card.plain_rule(), "link": link}
            say_json(card.model_dump(mode="json") | extras)
            return
        say_card(card)
        for ruling in card.rulings:
            say(f"Suggested ruling: {styled_spans(parse(ruling))}", 2)
        if link:
            say(link, 2)
