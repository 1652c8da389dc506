"""Opening decks, and looking into them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit import bundled
from printkit.api._job import PathLike, Result, job, listed, noted
from printkit.errors import InputError, Report
from printkit.load._plain_values import as_document
from printkit.load.decks import _load_document, _load_path, default_cards
from printkit.model._tarot_names import MARSEILLE_NOTE, SWAPPED, numerals
from printkit.model.cards import Card, Collection, Deck, GameKind, find_card

Cards = PathLike | Mapping[str, object] | None
SheetNames = str | Sequence[str] | None

_QUICK_TO_CHECK = 500  # cards; beyond this, errors in the file are not kept waiting for the drawing
_GIVEN_AS_DICT = "(cards)"


def open_cards(
    cards: Cards, report: Report, whole: bool = True, sheet: SheetNames = None
) -> Collection:
    """With `whole` off, faulty cards are left out, so that the rest can be checked as well."""
    if isinstance(cards, Mapping):
        collection = _load_document(as_document(cards, _GIVEN_AS_DICT), report, listed(sheet))
    else:
        collection = _load_path(Path(cards) if cards else default_cards(), listed(sheet), report)
    quick_to_check = 0 < sum(len(deck.cards) for deck in collection.decks) <= _QUICK_TO_CHECK
    if whole or not quick_to_check:
        report.stop_on_errors()
    return collection


def open_deck(
    game: GameKind, cards: Cards, deck: str | Deck | None, report: Report, sheet: SheetNames = None
) -> Deck:
    """The deck given or named, else the one that is meant for this game."""
    if isinstance(deck, Deck):
        return deck
    collection = open_cards(cards, report, sheet=sheet)
    if deck:
        return collection.deck(deck)
    decks = collection.decks
    suited = (
        [one for one in decks if one.id == game]
        or [one for one in decks if one.game == game]
        or [one for one in decks if cards and not one.game]
        or [one for one in collection.inherited if one.game == game]
    )
    if len(suited) > 1:
        message = f"The deck could be {' or '.join(one.id for one in suited)}."
        raise InputError(message, "Choose one with --deck.", code="ambiguous-name")
    if suited:
        return suited[0]
    cure = f"Use --deck, or give one of its decks the line `game: {game}`."
    if cards:
        source = _GIVEN_AS_DICT if isinstance(cards, Mapping) else cards
        raise InputError(f"{source} has no {game} deck.", cure, code="no-deck-for-game")
    message = f"cards.yaml has no {game} deck, so the bundled one is used."
    report.notice(message, cure, code="bundled-deck-used")
    return open_cards(bundled.CARDS, report).deck(game)


def note_marseille(query: str, deck: Deck, report: Report) -> None:
    """For a card that was asked for by one of the two numbers."""
    swapped = [card.number for card in deck.cards if SWAPPED.get(card.id) == card.number]
    if any(query.strip().upper() in numerals(number) for number in swapped):
        report.notice(MARSEILLE_NOTE, code="marseille-numbers")


@dataclass(frozen=True, kw_only=True)
class Decks(Result):
    decks: tuple[Deck, ...]

    def as_json(self) -> dict[str, list[dict[str, object]]]:
        return {"decks": [*map(_deck_json, self.decks)]}


def _deck_json(deck: Deck) -> dict[str, object]:
    cards = [card.model_dump(mode="json") for card in deck.cards]
    return {"id": deck.id, "title": deck.title, "count": len(deck.pile), "cards": cards}


def list_decks(
    deck: str | None = None,
    *,
    cards: Cards = None,
    game: GameKind | None = None,
    sheet: SheetNames = None,
) -> Decks:
    """Every deck, or the one named, or the one that `roll` would use for a game."""
    with job() as report:
        if game:
            decks = [open_deck(game, cards, deck, report, sheet)]
        else:
            collection = open_cards(cards, report, sheet=sheet)
            decks = [collection.deck(deck)] if deck else [*collection.decks, *collection.inherited]
        return Decks(decks=tuple(decks), problems=noted(report))


@dataclass(frozen=True, kw_only=True)
class ShownCard(Result):
    deck: Deck
    card: Card
    link: str | None

    def as_json(self) -> dict[str, object]:
        extras = {"deck": self.deck.id, "rule": self.card.plain_rule(), "link": self.link}
        return self.card.model_dump(mode="json") | extras


def show(card: str, *, cards: Cards = None, sheet: SheetNames = None) -> ShownCard:
    """The card with this name, or part of it, in any deck."""
    with job() as report:
        collection = open_cards(cards, report, sheet=sheet)
        try:
            deck, found = find_card(card, list(collection.decks))
        except InputError:
            deck, found = find_card(card, [*collection.decks, *collection.inherited])
        note_marseille(card, deck, report)
        link = deck.link(found, collection.base_url)
        return ShownCard(deck=deck, card=found, link=link, problems=noted(report))
