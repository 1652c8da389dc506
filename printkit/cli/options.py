"""Options that most commands share, and reading the decks that they name."""

from pathlib import Path
from typing import Annotated

import typer

from printkit.errors import Report
from printkit.load.decks import default_cards, load_collection
from printkit.model.cards import Collection

OUT = Path("out")

CardsOption = Annotated[
    Path | None,
    typer.Option(
        "--cards",
        metavar="FILE",
        help="A cards file or spreadsheet. Default: ./cards.yaml, else the bundled decks.",
    ),
]
OutOption = Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write to.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
DecksArgument = Annotated[
    list[str] | None, typer.Argument(metavar="DECK", help="Default: every deck.")
]


def open_cards(cards: Path | None, report: Report, whole: bool = True) -> Collection:
    """With `whole` off, faulty cards are left out, so that the rest can be checked as well."""
    collection = load_collection(cards or default_cards(), report)
    if whole or not collection.decks:
        report.stop_on_errors()
    return collection
