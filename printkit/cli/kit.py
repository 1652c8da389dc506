"""printkit kit"""

from pathlib import Path
from typing import Annotated, Any

import typer

from printkit import api, limits
from printkit.cli import print_options as opt
from printkit.cli.options import (
    OUT,
    CardsOption,
    OutOption,
)
from printkit.cli.progress import Meter
from printkit.cli.running import command
from printkit.cli.terminal import (
    say,
    wrote,
)
from printkit.errors import counted
from printkit.model.event import Order


@command(
    "printkit kit event.yaml",
    'printkit kit --tables 8 --name "Club Night"',
    "printkit kit event.yaml --round 2",
    "printkit kit event.yaml --table 7 --only minefield",
)
@opt.taking("only", *opt.SHEETS, *opt.LOOK)
def kit(
    file: Annotated[
        Path | None, typer.Argument(metavar="EVENT", help="`printkit init --event` writes one.")
    ] = None,
    tables: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=limits.TABLES, help="Without a file: N tables of each deck."
        ),
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="The event's name.")
    ] = None,
    order: Annotated[
        Order | None,
        typer.Option("--order", metavar="ORDER", help="stack (default: cut-and-stack) or plain."),
    ] = None,
    round_number: Annotated[
        int | None,
        typer.Option("--round", metavar="N", min=1, help="Write just this round's slips."),
    ] = None,
    table: Annotated[
        str | None,
        typer.Option(metavar="N", help="Reprint this table's deck, or its --only cards."),
    ] = None,
    cards: CardsOption = None,
    out: OutOption = OUT,
    **options: Any,
) -> api.Result:
    """Write all that a tournament needs, and zip it for the copy shop."""
    options |= {"tables": tables, "name": name, "order": order, "cards": cards, "out": out}
    with Meter(at_once=True) as meter:
        result = api.kit(file, round=round_number, table=table, progress=meter, **options)
    for one in result.listings:
        copies = f", {one.copies} copies" * (one.copies > 1)
        wrote(result.folder / one.name, f"{one.about} ({counted(one.sheets, 'sheet')}{copies})")
    if result.part == "reprint":
        say(result.print_dialog)
    elif result.part == "whole":
        address = result.base_url
        wrote(result.folder / "site", f"Publish it at {address}" if address else "Rule pages")
        wrote(result.folder / "manifest.json")
        wrote(out / "kit.zip", "All of the above, for the copy shop")
        if result.removed:
            say(f"Removed {counted(len(result.removed), 'outdated file')} of the previous kit.")
        say(f"Besides the cover, {result.totals}")
        say("The cover sheet says how to print each file.")
    return result
