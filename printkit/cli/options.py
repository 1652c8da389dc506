"""Options that most commands share, and reading the decks that they name."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated

import typer

from printkit.errors import Report
from printkit.load.decks import default_cards, load_collection
from printkit.model.cards import Collection

OUT = Path("out")
_QUICK_TO_CHECK = 500  # cards; beyond this, errors in the file are not kept waiting for the drawing

Shared = tuple[object, object]  # an option's annotation and its default
Decorator = Callable[[Callable[..., None]], Callable[..., None]]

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


def shared_options(**options: Shared) -> Decorator:
    """Gives a command these options as well. It finds their values in `context.params`."""
    more = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=kind, default=default)
        for name, (kind, default) in options.items()
    ]

    def extend(function: Callable[..., None]) -> Callable[..., None]:
        own = inspect.signature(function)

        @wraps(function)
        def extended(**given: object) -> None:
            function(**{name: given[name] for name in own.parameters})

        extended.__dict__["__signature__"] = own.replace(
            parameters=[*own.parameters.values(), *more]
        )
        extended.__annotations__ = function.__annotations__ | {p.name: p.annotation for p in more}
        return extended

    return extend


def open_cards(cards: Path | str | None, report: Report, whole: bool = True) -> Collection:
    """With `whole` off, faulty cards are left out, so that the rest can be checked as well."""
    collection = load_collection(Path(cards) if cards else default_cards(), report)
    quick_to_check = 0 < sum(len(deck.cards) for deck in collection.decks) <= _QUICK_TO_CHECK
    if whole or not quick_to_check:
        report.stop_on_errors()
    return collection
