"""One deck in a cards file's data. A change to a bundled card is written as a house rule."""

from functools import lru_cache
from pathlib import Path

from printkit import bundled
from printkit._editing._merge import Values, apply, for_a_form, spelling
from printkit.errors import InputError, Report, Where
from printkit.load.cells import whole_number
from printkit.load.yaml_tree import read_yaml
from printkit.model.cards import Deck
from printkit.names import slug
from printkit.reading import stamp


@lru_cache(maxsize=1)
def _bundled(_stamp: int) -> dict[str, dict[str, Values]]:
    decks = read_yaml(bundled.CARDS, Report()).data["decks"].items()
    return {key: {card["id"]: for_a_form(card) for card in deck["cards"]} for key, deck in decks}


def house_rules() -> Values:
    """A cards file that prints just what no file does."""
    return {
        "version": "1",
        "decks": {key: {"extends": key} for key in _bundled(stamp(bundled.CARDS))},
    }


def decks_in(data: Values) -> Values:
    decks: Values = data[spelling(data, "decks")]
    return decks


class DeckEntry:
    """`deck` is what `data` loaded as. Changes go into `data`."""

    def __init__(self, data: Values, deck: Deck) -> None:
        decks, self._deck = decks_in(data), deck
        self.key = next((key for key in decks if slug(key) == deck.id), deck.id)
        self.raw: Values = decks.get(self.key) or {"extends": deck.id}
        self._decks = decks
        listed = self.raw.get(spelling(self.raw, "cards")) or []
        self.source = listed if isinstance(listed, str) else ""  # a spreadsheet, or a folder
        self._cards: list[Values] = [] if self.source else listed
        extends = str(self.raw.get(spelling(self.raw, "extends"))).lower()
        self._originals = _bundled(stamp(bundled.CARDS)).get(extends, {})

    def draft(self, card: str | None) -> "DeckEntry":
        """A copy with just this card, to change without changing `data`."""
        own = self._own(card) if card else None
        listed = (
            self.source or [dict(own) | {spelling(own, "id"): card}] if own else self.source or []
        )
        raw = self.raw | {spelling(self.raw, "cards"): listed}
        return DeckEntry({"decks": {self.key: raw}}, self._deck)

    def in_the_file(self) -> Values:
        """Its entry, which a bundled deck gains only now."""
        self._decks[self.key] = self.raw
        return self.raw

    def as_new(self, values: Values) -> Values:
        """A new card with the name of another needs an id, or it would be taken for a change."""
        taken = {*self._originals, *(slug(one["name"]) for one in self._originals.values())}
        taken |= {card.id for card in self._deck.cards}
        wanted = slug(str(values.get("name", "")))
        free = next(
            key
            for n in range(1, len(taken) + 2)
            if (key := wanted + f"-{n}" * (n > 1)) not in taken
        )
        return {"name": values.get("name")} | values | ({"id": free} if free != wanted else {})

    def is_bundled(self, card: str) -> bool:
        return card in self._originals

    def values(self, card: str) -> Values:
        own = self._own(card) or {}
        stated = {
            key: own[spelling(own, key)]
            for key in self._originals.get(card, {})
            if spelling(own, key) in own
        }
        values: Values = for_a_form(self._originals.get(card, {}) | stated) | for_a_form(own)
        return values

    def change(self, card: str | None, changes: Values) -> Values:
        """A `card` of None is a new one. Returns its entry."""
        self._check_editable()
        own = self._own(card) if card else None
        if own is None:
            own = {"id": card} if card else {}
            self._cards.append(own)
            self.raw[spelling(self.raw, "cards")] = self._cards
        original = self._originals.get(card or "", {})
        if card and "name" in changes and not own.get(spelling(own, "id")):
            changes = changes | {"id": card}  # its printed link lives on
        for key, value in changes.items():
            if value is None and key in original:  # left out, it would be the original's again
                value = type(original[key])() if key != "copies" else "1"
            apply(own, {key: None if value == original.get(key) and key != "id" else value})
        return own

    def delete(self, card: str) -> None:
        self._check_editable()
        own = self._own(card)
        if own is not None:
            self._cards[:] = [other for other in self._cards if other is not own]
            if not self._cards and self._originals:
                del self.raw[spelling(self.raw, "cards")]
        if card in self._originals:
            dropped = self.raw.get(spelling(self.raw, "drop")) or []
            apply(self.raw, {"drop": [*([dropped] if isinstance(dropped, str) else dropped), card]})

    def alone(self, entry: Values) -> Values:
        """The data of a cards file with just this one of the deck's own cards."""
        return {"decks": {self.key: self.raw | {spelling(self.raw, "cards"): [entry]}}}

    def _own(self, card: str) -> Values | None:
        """The file's entry for a card. Added cards stand in the deck in the file's order."""
        names = {slug(one["name"]): key for key, one in self._originals.items()}
        added = []
        for raw in self._cards:
            name, stated, copies = (raw.get(spelling(raw, key)) for key in ("name", "id", "copies"))
            key = (
                str(stated).strip().lower()
                if stated
                else names.get(slug(name or ""))
                if names
                else None
            )
            if key == card:
                return raw
            if key not in self._originals and whole_number(str(copies)) != "0":
                added.append(raw)
        ids = (one.id for one in self._deck.cards if one.id not in self._originals)
        return dict(zip(ids, added, strict=False)).get(card)

    def _check_editable(self) -> None:
        self.in_the_file()
        if self.source:
            message = "This deck's cards are in a file of yours, which printkit never rewrites."
            where = Where(str(Path(self._deck.where.file or "").parent / self.source))
            raise InputError(message, "Edit and save it there.", where, code="cannot-edit")
