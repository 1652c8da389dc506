"""Drawing every face before anything is written. Each command that prints starts here."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit import limits
from printkit.art.gallery import Gallery
from printkit.design.faces import Designer
from printkit.errors import Report
from printkit.load.layouts import load_layout
from printkit.model.cards import Card, Deck, find_card
from printkit.model.event import Event
from printkit.model.layout import Layout
from printkit.model.marks import Face
from printkit.model.settings import Settings
from printkit.press.progress import Tracker, untracked


class Proof(NamedTuple):
    """A deck, drawn."""

    designer: Designer
    fronts: list[tuple[Card, Face]]  # one for each design
    back: Face

    @property
    def deck(self) -> Deck:
        return self.designer.deck

    @property
    def pile(self) -> list[tuple[Card, Face]]:
        """One for each physical card."""
        return [(card, face) for card, face in self.fronts for _ in range(card.copies)]

    def holds(self, qr: str) -> bool:
        return any(face.qr == qr for _, face in self.fronts)


class Preflight:
    def __init__(
        self, report: Report, layout: str | None = None, track: Tracker = untracked
    ) -> None:
        self.report, self.track = report, track
        self.gallery = Gallery(report)
        self._chosen_layout = layout
        self._layouts: dict[str, Layout | None] = {}

    def layout(self, deck: Deck) -> Layout | None:
        if deck.id not in self._layouts:
            self._layouts[deck.id] = load_layout(deck, self.report, self._chosen_layout)
        return self._layouts[deck.id]

    def prove(self, deck: Deck, settings: Settings) -> Proof | None:
        """The drawn deck. It is fit to print only while the report has no errors.

        Where the settings are an event's, its name goes on the cards.
        """
        event = settings if isinstance(settings, Event) else None
        layout = self.layout(deck)
        if layout is None:
            return None
        with self.report.catching((event or deck).where):
            owner = event.name if event else ""
            designer = Designer(deck, layout, settings, self.gallery, self.report, owner)
            cards = self.track(deck.cards, f"Checking {deck.id}")
            proof = Proof(
                designer, [(card, designer.front(card)) for card in cards], designer.back()
            )
            designer.report_unprinted()
            return proof
        return None

    def prove_all(self, decks: Sequence[Deck], settings: Settings) -> list[Proof]:
        return [proof for deck in decks if (proof := self.prove(deck, settings))]


def only(decks: list[Deck], queries: Sequence[str] | None) -> list[Deck]:
    """The decks cut down to the cards named, one of each for each time that it is named."""
    if not queries:
        return decks
    named = [(deck.id, card.id) for deck, card in (find_card(query, decks) for query in queries)]
    chosen = []
    for deck in decks:
        counts = [(card, named.count((deck.id, card.id))) for card in deck.cards]
        if cards := [card.model_copy(update={"copies": n}) for card, n in counts if n]:
            chosen.append(deck.model_copy(update={"cards": tuple(cards)}))
    return chosen


def check_print_run(cards: int) -> None:
    limits.enforce(cards, limits.PRINTED_CARDS, "cards in one print run", "Print it in parts.")
