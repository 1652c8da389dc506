"""Drawing every face before anything is written. Each command that prints starts here."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.art.gallery import Gallery, art_credit
from printkit.design.faces import Designer
from printkit.errors import Report, quoted
from printkit.load import paths
from printkit.load.layouts import load_layout
from printkit.model.cards import Card, Deck, find_card
from printkit.model.event import Event
from printkit.model.layout import Layout
from printkit.model.marks import Face, Form, Mark
from printkit.model.settings import Settings
from printkit.press import _mixed
from printkit.press.progress import Tracker, untracked


class Proof(NamedTuple):
    """A deck, drawn. Where cards have their own, these are the main designer and commonest back."""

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

    def _own(self, front: Mark) -> _mixed.Own:
        """The designer and the back that go with a front's drawing."""
        return _mixed.Own(self.designer, self.back)

    @property
    def _designers(self) -> list[Designer]:
        return [self.designer]

    @property
    def _backs(self) -> list[Face]:
        """Each different one, in the order of the cards."""
        return [self.back]

    @property
    def _credit(self) -> str:
        """For the art drawn so far, in any of its layouts."""
        pictures = [picture for one in self._designers for picture in one.easel.pictures]
        return art_credit(self.deck.credit, pictures)

    def _table_mark(self, designer: Designer, mark: str) -> Form:
        stamp, size = designer.table_mark(mark), self.designer.size
        return stamp if designer.size == size else _mixed.turned_to(size, stamp)


class _MixedProof(Proof):
    """Cards' own layouts and backs stand beside the tuple, which unpacks into three values."""

    by_front: dict[Form, _mixed.Own]

    def _own(self, front: Mark) -> _mixed.Own:
        own = self.by_front.get(front) if isinstance(front, Form) else None
        return own or super()._own(front)

    @property
    def _designers(self) -> list[Designer]:
        others = (own.designer for own in self.by_front.values())
        return list(dict.fromkeys([self.designer, *others]))

    @property
    def _backs(self) -> list[Face]:
        return list(dict.fromkeys(own.back for own in self.by_front.values()))


class _CutDeck(Deck):
    """Some cards of a deck, which print as they do in the whole."""

    _whole: tuple[Card, ...] = ()


def _uncut(deck: Deck) -> tuple[Card, ...]:
    return deck._whole if isinstance(deck, _CutDeck) else deck.cards


class Preflight:
    def __init__(
        self, report: Report, layout: str | None = None, track: Tracker = untracked
    ) -> None:
        self.report, self.track = report, track
        self.gallery = Gallery(report)
        self._chosen_layout = layout
        self._layouts: dict[str, Layout | None] = {}
        self._card_layouts: dict[tuple[str, str, str | None], Layout | None] = {}
        self._layout_files: dict[tuple[str, str], Layout | None] = {}

    def layout(self, deck: Deck) -> Layout | None:
        if deck.id not in self._layouts:
            self._layouts[deck.id] = load_layout(deck, self.report, self._chosen_layout)
        return self._layouts[deck.id]

    def _layout_of(self, card: Card, deck: Deck) -> Layout | None:
        if self._chosen_layout or not card.layout:
            return self.layout(deck)
        key = deck.id, card.layout, card.where.file
        if key not in self._card_layouts:
            path, usual = (
                paths.layout(one.layout, Path(one.where.file or "").parent) for one in (card, deck)
            )
            is_usual = os.path.realpath(path) == os.path.realpath(usual)
            self._card_layouts[key] = (
                self.layout(deck) if is_usual else self._load(path, card, deck)
            )
        return self._card_layouts[key]

    def _load(self, path: Path, card: Card, deck: Deck) -> Layout | None:
        """Once for a deck, however its cards spell the name. A layout is bound to its deck."""
        key = deck.id, os.path.realpath(path)
        if key not in self._layout_files:
            own = Report()
            self._layout_files[key] = load_layout(deck, own, str(path))
            for problem in own.problems:
                if not problem.where.file:
                    self.report.add(problem._replace(where=card.where))
                elif not os.path.isfile(path):  # noqa: PTH113 - a name may be too long
                    message = f"Layout {quoted(card.layout)}: {problem.message}"
                    self.report.add(problem._replace(message=message, where=card.where))
                else:
                    self.report.add(problem)
        return self._layout_files[key]

    def _main_layout(self, deck: Deck) -> Layout | None:
        """It sets the size: the deck's or, if no card is in that, the first card's."""
        usual, cards = self.layout(deck), _uncut(deck)
        if not cards or any(self._layout_of(card, deck) is usual for card in cards):
            return usual
        return self._layout_of(cards[0], deck)

    def _own_layouts(self, deck: Deck) -> dict[str, Layout | None]:
        """By card id, for the cards that are not in the main layout."""
        main = self._main_layout(deck)
        named = ((card.id, self._layout_of(card, deck)) for card in deck.cards if card.layout)
        return {key: layout for key, layout in named if layout is not main}

    def _tell_of_sizes(self, deck: Deck) -> None:
        """For a job in which the user chose no size."""
        own = {key: layout for key, layout in self._own_layouts(deck).items() if layout}
        if own and (main := self._main_layout(deck)):
            _mixed.tell_of_sizes(deck.cards, own, main, self.report)

    def prove(self, deck: Deck, settings: Settings) -> Proof | None:
        """The drawn deck. It is fit to print only while the report has no errors.

        Where the settings are an event's, its name goes on the cards.
        """
        event = settings if isinstance(settings, Event) else None
        layout, own = self._main_layout(deck), self._own_layouts(deck)
        sound = {key: one for key, one in own.items() if one}
        if layout is None or len(sound) < len(own):
            return None
        if not settings.size:
            self._tell_of_sizes(deck)
        if self._chosen_layout and any(card.layout for card in deck.cards):
            message = f"--layout also replaces the layouts that cards of the {deck.id} deck name."
            self.report.notice(message, "Leave it out to keep them.", code="layouts-replaced")
        with self.report.catching((event or deck).where):
            return self._draw(deck, layout, sound, settings, event.name if event else "")
        return None

    def _draw(
        self, deck: Deck, layout: Layout, own: dict[str, Layout], settings: Settings, owner: str
    ) -> Proof:
        main = Designer(deck, layout, settings, self.gallery, self.report, owner)
        designers = {id(layout): main}
        for other in own.values():
            if id(other) not in designers:
                across = all(_mixed.lies_across(other.size, to) for to in (layout.size, main.size))
                size = main.size.turned() if across else main.size
                sized = settings.model_copy(update={"size": size})
                designers[id(other)] = Designer(
                    deck, other, sized, self.gallery, self.report, owner
                )
        by = [designers[id(own.get(card.id, layout))] for card in deck.cards]
        cards = zip(self.track(deck.cards, f"Checking {deck.id}"), by, strict=True)
        fronts = [(card, _mixed.fitted(one.front(card), main.size)) for card, one in cards]
        if own or any(card.back for card in deck.cards):
            proof = self._with_own_backs(main, fronts, by, settings)
        else:
            proof = Proof(main, fronts, main.back())
        for designer in designers.values():
            designer.report_unprinted()
        return proof

    def _with_own_backs(
        self,
        main: Designer,
        fronts: list[tuple[Card, Face]],
        by: list[Designer],
        settings: Settings,
    ) -> Proof:
        deck, backs = main.deck, _mixed.Backs(main, settings, self.gallery).of_all(fronts, by)
        # A back is found by its front's drawing, so no two cards may share one.
        fronts = [(card, face._replace(drawing=replace(face.drawing))) for card, face in fronts]
        proof = _MixedProof(main, fronts, _mixed.commonest(deck.cards, backs))
        proof.by_front = {
            face.drawing: _mixed.Own(designer, back)
            for (_, face), designer, back in zip(fronts, by, backs, strict=True)
        }
        marked = [card for card, back in zip(deck.cards, backs, strict=True) if back != proof.back]
        if marked and deck.game == "fate" and settings.sides != "single":
            _mixed.tell_of_marked_cards(deck, marked, self.report)
        return proof

    def prove_all(self, decks: Sequence[Deck], settings: Settings) -> list[Proof]:
        return [proof for deck in decks if (proof := self.prove(deck, settings))]


def only(decks: list[Deck], queries: Sequence[str] | None) -> list[Deck]:
    """The decks cut down to the cards named, one of each for each time that it is named."""
    if not queries:
        return decks
    named = [(deck.id, card.id) for deck, card in (find_card(query, decks) for query in queries)]
    chosen: list[Deck] = []
    for deck in decks:
        counts = [(card, named.count((deck.id, card.id))) for card in deck.cards]
        if cards := [card.model_copy(update={"copies": n}) for card, n in counts if n]:
            values = {**dict(deck), "cards": tuple(cards)}
            cut = _CutDeck.model_construct(deck.model_fields_set | {"cards"}, **values)
            cut._whole = _uncut(deck)
            chosen.append(cut)
    return chosen


def check_print_run(cards: int) -> None:
    limits.enforce(cards, limits.PRINTED_CARDS, "cards in one print run", "Print it in parts.")
