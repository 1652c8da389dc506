"""A spreadsheet's rows to cards."""

import re
from pathlib import Path

from printkit import limits
from printkit.errors import Report, Where, quoted
from printkit.load.cards import read_card
from printkit.load.cells import whole_number
from printkit.load.table import Columns, Record, read_table
from printkit.model.cards import Card, Option

_OPTIONS = (1, 2, 3)
COLUMNS = Columns(
    synonyms={
        "name": ("title", "card", "card name", "card title"),
        "text": ("rule", "rules", "rule text", "rules text", "card text", "effect", "description"),
        "copies": ("qty", "quantity", "count", "amount", "number of copies"),
        "id": ("card id",),
        "number": ("no", "num", "nr", "card number"),
        "subtitle": ("archetype",),
        "kind": ("phase", "type", "group", "category"),
        "warband": (),
        "timing": ("when",),
        "note": (),
        "art": ("image", "picture", "icon", "artwork"),
        "art_fit": (),
        "url": ("link",),
        "rulings": ("ruling",),
        "formerly": ("former id", "former ids", "old id"),
    }
    | {f"option_{number}_{field}": () for number in _OPTIONS for field in Option.model_fields},
    required=(("name",), ("text", "option_1_text")),
    row="card",
    numeric=("copies", "number", "id"),
)


def read_sheet_cards(path: Path, report: Report) -> list[Card]:
    records = read_table(path, COLUMNS, report)
    limits.enforce(len(records), limits.CARDS, "cards in a deck", "Split it.", Where(str(path)))
    cards = (read_card(_card_data(r, report), r.locate, path.parent, report) for r in records)
    return [card for card in cards if card]


def _card_data(record: Record, report: Report) -> dict[str, object]:
    values = dict(record.values)
    options = [
        {f: values.pop(key) for f in Option.model_fields if (key := f"option_{n}_{f}") in values}
        for n in _OPTIONS
    ]
    copies = values.get("copies", "")
    if re.fullmatch(r"[1-9]\d*[.,]000", copies):
        message = f"{quoted(values.pop('copies'))} copies could mean two different numbers."
        report.error(
            message, "Write a plain whole number.", record.locate("copies"), code="bad-value"
        )
    elif copies:
        values["copies"] = whole_number(copies)
    if "art_fit" in values:
        values["art_fit"] = values["art_fit"].lower()
    rulings = [line for line in values.get("rulings", "").splitlines() if line.strip()]
    formerly = values.pop("formerly", "").replace(",", " ").split()
    lists = {"options": list(filter(None, options)), "rulings": rulings, "formerly": formerly}
    return {**values, **{key: items for key, items in lists.items() if items}}
