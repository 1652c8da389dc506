"""What a kit is for: each game's deck, tables and rulings, checked and drawn."""

from typing import NamedTuple

from printkit.design.board import Board
from printkit.errors import InputError, Report
from printkit.kit.deals import Deals, plan_deals
from printkit.model.cards import Collection, Deck
from printkit.model.event import Event, EventGame
from printkit.model.layout import accent_color
from printkit.model.marks import Color
from printkit.press.preflight import Preflight, Proof, check_print_run


class Game(NamedTuple):
    event: Event
    entry: EventGame
    proof: Proof
    deals: Deals | None  # for a deck that is dealt
    report: Report

    @property
    def deck(self) -> Deck:
        return self.proof.deck

    @property
    def tables(self) -> list[str]:
        return [f"Table {number}" for number in self.entry.table_numbers]

    @property
    def marks(self) -> list[str]:
        """A label for each deck."""
        return self.tables + [f"Spare {number + 1}" for number in range(self.entry.spares)]

    @property
    def rulings(self) -> tuple[str, ...]:
        return self.event.rulings + self.entry.rulings

    @property
    def accent(self) -> Color:
        return accent_color(self.proof.designer.layout)

    @property
    def occasion(self) -> str:
        return " · ".join(filter(None, (self.event.name, self.event.date)))

    def board(self) -> Board:
        return Board(self.proof.designer.family, self.report, self.entry.where)


def plan_games(event: Event, collection: Collection, preflight: Preflight) -> list[Game]:
    report = preflight.report
    games: dict[str, Game] = {}
    for entry in event.games:
        with report.catching(entry.where):
            deck = collection.deck(entry.deck)
            if deck.id in games:
                raise InputError(
                    f"The deck {deck.id} is in two games.",
                    "Make them one game.",
                    code="duplicate-id",
                )
            check_print_run(len(deck.pile) * (entry.tables + entry.spares))
            deck = deck if entry.suggested_rulings else _without_suggestions(deck)
            proof = preflight.prove(deck, event)
            deals = plan_deals(event, entry, deck, report)
            if proof:
                games[deck.id] = Game(event, entry, proof, deals, report)
    return list(games.values())


def _without_suggestions(deck: Deck) -> Deck:
    cards = tuple(card.model_copy(update={"rulings": ()}) for card in deck.cards)
    return deck.model_copy(update={"rulings": (), "cards": cards})
