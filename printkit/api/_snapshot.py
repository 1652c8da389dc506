"""A project's files as they were when they were last read, and whether they still are."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from printkit import bundled, reading
from printkit._editing._edited_deck import EditedDeck, house_rules
from printkit._editing._merge import Values, for_a_form
from printkit._editing._uploads import FONT_ENDINGS, TABLE_ENDINGS
from printkit.api._render import problem_json
from printkit.errors import InputError, Report, quoted
from printkit.load.decks import _load_document, load_collection
from printkit.load.event import load_event
from printkit.load.layouts import load_layout
from printkit.load.yaml_tree import read_yaml
from printkit.model.cards import Card, Collection, Deck
from printkit.model.layout import Layout, _matching
from printkit.output import checksum

CARDS, EVENT = "cards.yaml", "event.yaml"
_KIT = "out/kit/manifest.json"


def _state(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def _short(value: object) -> str:
    return checksum(repr(value).encode())[:12]


def _stop_on_errors_of(read: Report, report: Report) -> None:
    """A file with an error is left alone, as an edit could spoil the part that was not read."""
    for problem in read.errors:
        report.add(problem)
    report.stop_on_errors()


class Snapshot:
    def __init__(self, folder: Path) -> None:
        self._folder, self._report, self._event_report = folder, Report(), Report()
        self.collection = Collection(decks=())
        self.data, self.event = house_rules(), None
        # A folder changes with a new file.
        homes = (CARDS, EVENT, _KIT, "", "layouts", "fonts", "art")
        self._states = {folder / name: _state(folder / name) for name in homes}
        with reading.recording() as consulted:
            self._read_cards()
            self._read_event()
            self.decks = {
                one.id: one for one in (*self.collection.decks, *self.collection.inherited)
            }
            self.layouts = {
                key: load_layout(deck, self._report) for key, deck in self.decks.items()
            }
            for deck in self.decks.values():
                for card in {card.layout: card for card in deck.cards if card.layout}.values():
                    load_layout(
                        deck.model_copy(update={"layout": card.layout, "where": card.where}),
                        Report(),
                    )
        self._layout_files = [
            path for path in consulted if path.suffix == ".yaml" and path.name not in (CARDS, EVENT)
        ]
        for path in (*consulted, *self._named_files()):
            if path not in self._states:
                # One that was saved while it was being read is out of date already.
                stale = path in consulted and consulted[path] != reading.stamp(path)
                self._states[path] = (0,) if stale else _state(path)
        self.version = _short(self._states)

    def _read_cards(self) -> None:
        if not (self._folder / CARDS).exists():
            self.collection = load_collection(bundled.CARDS, self._report)
            return
        with self._report.catching():
            document = read_yaml(self._folder / CARDS, self._report)
            self.data, self.collection = document.data, _load_document(document, self._report)

    def _read_event(self) -> None:
        if (self._folder / EVENT).exists():
            with self._event_report.catching():
                if load_event(self._folder / EVENT, self._event_report):
                    self.event = for_a_form(read_yaml(self._folder / EVENT, Report()).data)

    def _named_files(self) -> Iterable[Path]:
        for key, deck in self.decks.items():
            for owner in (deck, self.layouts[key], *deck.cards):
                yield from owner.files.values() if owner else ()

    def is_current(self) -> bool:
        return all(_state(path) == then for path, then in self._states.items())

    def deck(self, key: str) -> Deck:
        if key not in self.decks:
            raise InputError(
                f"There is no deck called {quoted(key)} any more.", code="unknown-name"
            )
        return self.decks[key]

    def card(self, deck: str, key: str) -> Card:
        if card := next((card for card in self.deck(deck).cards if card.id == key), None):
            return card
        raise InputError(f"The deck has no card {quoted(key)} any more.", code="unknown-name")

    def card_name(self, deck: str, key: str) -> str:
        """Also of a card with no copies, which can be edited though it is not in the deck."""
        loaded = self.deck(deck)
        if all(card.id != key for card in loaded.cards):
            left_out = EditedDeck(self.data, loaded).left_out()
            if key in left_out:
                return left_out[key]
        return self.card(deck, key).name

    def stop_if_broken(self, report: Report) -> None:
        _stop_on_errors_of(self._report, report)

    def stop_if_event_broken(self, report: Report) -> None:
        _stop_on_errors_of(self._event_report, report)

    def look(self, deck: Deck) -> Values:
        """What a form may change about a deck."""
        layout = self.layouts[deck.id]
        values = {
            "title": deck.title,
            "layout": deck.layout,
            "back": deck.back,
            "language": deck.language,
        }
        return values | (_look_of(layout, deck) if layout else {})

    @cached_property
    def json(self) -> dict[str, object]:
        def names(home: Path, endings: Iterable[str]) -> list[str]:
            files = sorted(home.iterdir()) if home.is_dir() else []
            return [file.name for file in files if file.suffix.lower() in endings]

        layouts = (*names(bundled.LAYOUTS, [".yaml"]), *names(self._folder / "layouts", [".yaml"]))
        shipped = (name.removesuffix(".ttf") for name in names(bundled.FONTS, [".ttf"]))
        return {
            "version": self.version,
            "folder": str(self._folder.resolve()),
            "base_url": self.collection.base_url,
            "decks": [*map(self._deck_json, self.decks.values())],
            "problems": [*map(problem_json, self._report.problems)],
            "event": self.event,
            "event_problems": [*map(problem_json, self._event_report.problems)],
            "layouts": [*dict.fromkeys(name.removesuffix(".yaml") for name in layouts)],
            "icons": [name.removesuffix(".svg") for name in names(bundled.ART, [".svg"])],
            "fonts": [
                *(name for name in shipped if not name.startswith("Noto")),  # those are symbols
                *(f"fonts/{name}" for name in names(self._folder / "fonts", FONT_ENDINGS)),
            ],
            "kit": (self._folder / _KIT).exists(),
            "tables": names(self._folder, TABLE_ENDINGS),
        }

    def _deck_json(self, deck: Deck) -> dict[str, object]:
        layout = self.layouts[deck.id]
        files = [
            *self._layout_files,
            *deck.files.values(),
            *(layout.files.values() if layout else ()),
        ]
        labels = [*dict.fromkeys(label for card in deck.cards for label in card.fields)]
        header = deck.model_dump_json(exclude={"cards"})
        shared = _short(
            [
                header,
                labels,
                len(deck.cards),
                self.collection.base_url,
                [*map(self._states.get, files)],
            ]
        )
        cards = [
            {
                "id": card.id,
                "name": card.name,
                "copies": card.copies,
                "words": " ".join(
                    (card.name, card.subtitle, card.kind, card.plain_rule(), *card.fields.values())
                ),
                # It changes with all that its picture does, so that a browser may keep the rest.
                "mark": _short(
                    [
                        shared,
                        index,
                        card.model_dump_json(),
                        [*map(self._states.get, card.files.values())],
                    ]
                ),
            }
            for index, card in enumerate(deck.cards)
        ]
        edited = None if self._report.errors else EditedDeck(self.data, deck)
        left_out = edited.left_out() if edited else {}
        return {
            "id": deck.id,
            "title": deck.title,
            "game": deck.game,
            "source": edited.source if edited else "",
            "scenarios": list(deck.dealing.scenarios),
            "labels": labels,
            "look": self.look(deck),
            "mark": shared,
            "cards": cards,
            "left_out": [{"id": key, "name": name} for key, name in left_out.items()],
        }


def _look_of(layout: Layout, deck: Deck) -> Values:
    kinds = {card.kind for card in deck.cards}
    kinds |= {option.kind for card in deck.cards for option in card.options}
    used = {_matching(kind, layout.kinds) for kind in kinds}
    colors = {f"colors.{name}": value for name, value in layout.colors.items()}
    colors |= {
        f"kinds.{kind}.{name}": value
        for kind, own in layout.kinds.items()
        if kind in used
        for name, value in own.items()
    }
    fonts = {}
    for role in ("title", "text"):
        name = getattr(layout.fonts, role)
        fonts[f"fonts.{role}"] = name.removeprefix("../")  # as seen from the cards file
    return fonts | {key: value for key, value in colors.items() if value.startswith("#")}
