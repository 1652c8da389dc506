"""printkit kit"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from printkit import limits
from printkit.cli import print_options as opt
from printkit.cli.advice import note_doubtful_settings, wrote
from printkit.cli.options import OUT, CardsOption, OutOption, open_cards
from printkit.cli.progress import track
from printkit.cli.terminal import command, notice, reporting, say
from printkit.errors import Report, counted
from printkit.kit.assemble import add_kit, add_reprints, add_round
from printkit.kit.cover import sheet_totals
from printkit.kit.manifest import KIT, Options, options_of_kit
from printkit.kit.paperwork import Listing
from printkit.kit.plan import plan_games
from printkit.load.event import cards_of, load_event
from printkit.load.validate import overlay
from printkit.model.base import clean_line
from printkit.model.cards import Collection
from printkit.model.event import Event, EventGame, Order
from printkit.model.settings import printer_settings
from printkit.output import Output
from printkit.press.preflight import Preflight

_USUAL_FILE = Path("event.yaml")


@command(
    "printkit kit event.yaml",
    'printkit kit --tables 8 --name "Club Night"',
    "printkit kit event.yaml --round 2",
    "printkit kit event.yaml --table 7 --only minefield",
)
@opt.taking("only", *opt.SHEETS, *opt.LOOK)
def kit(
    context: typer.Context,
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
) -> None:
    """Write all that a tournament needs, and zip it for the copy shop."""
    options = _options_in_force(context, out, for_part=bool(table or round_number))
    settings = opt.given_settings(context)
    file = file or (_USUAL_FILE if not tables and _USUAL_FILE.exists() else None)
    if bool(file) == bool(tables):
        raise typer.BadParameter("Give either an event file or --tables N.")
    if (context.params["only"] and not table) or (table and round_number):
        raise typer.BadParameter("--only goes with --table, and --round goes with neither.")
    with reporting() as report, Output(out) as output:
        event, collection = _open_event(file, tables or 0, context.params["cards"], report)
        given = {"name": clean_line(context.params["name"] or ""), "order": order}
        given["base_url"] = event.base_url or collection.base_url
        event = overlay(event.model_copy(update={k: v for k, v in given.items() if v}), settings)
        preflight = Preflight(report, context.params["layout"], partial(track, at_once=True))
        games = plan_games(event, collection, preflight)
        report.stop_on_errors()
        if round_number:
            listing = add_round(games, round_number, preflight, output)
            output.commit()
            _say_written(out / KIT, [listing])
        elif table:
            listings = add_reprints(games, table, context.params["only"] or (), preflight, output)
            output.commit()
            _say_written(out / "reprint", listings)
            say(printer_settings(event))
        else:
            _say_kit(
                add_kit(games, options, preflight, output), output.commit(sweep=[KIT]), event, out
            )
            note_doubtful_settings(event, [game.proof for game in games], report)


def _options_in_force(context: typer.Context, out: Path, for_part: bool) -> Options:
    """A part made later takes on the kit's options: a reprint that differs is a marked card."""
    given, names = context.params, (*opt.SHEETS, *opt.LOOK, "name", "cards")
    built_with = options_of_kit(out) if for_part else {}
    if kept := [name for name in names if name in built_with and given[name] is None]:
        given.update({name: built_with[name] for name in kept})
        notice(f"Using the kit's own {', '.join(kept).replace('_', '-')}.")
    values = ((name, given[name]) for name in names if given[name] is not None)
    return {name: value if isinstance(value, bool) else str(value) for name, value in values}


def _open_event(
    file: Path | None, tables: int, cards: Path | str | None, report: Report
) -> tuple[Event, Collection]:
    if file is None:
        collection = open_cards(cards, report)
        games = tuple(EventGame(deck=deck.id, tables=tables) for deck in collection.decks)
        return Event(name="Tournament", games=games), collection
    event = load_event(file, report)
    if event is None:
        report.stop_on_errors()
    assert event
    return event, open_cards(cards or cards_of(event), report, whole=False)


def _say_written(folder: Path, listings: list[Listing]) -> None:
    for one in listings:
        copies = f", {one.copies} copies" * (one.copies > 1)
        say(wrote(folder / one.name, f"{one.about} ({counted(one.sheets, 'sheet')}{copies})"))


def _say_kit(listings: list[Listing], removed: list[str], event: Event, out: Path) -> None:
    _say_written(out / KIT, listings)
    say(
        wrote(
            out / KIT / "site",
            f"Publish it at {event.base_url}" if event.base_url else "Rule pages",
        )
    )
    say(wrote(out / KIT / "manifest.json"))
    say(wrote(out / "kit.zip", "All of the above, for the copy shop"))
    if removed:
        say(f"Removed {counted(len(removed), 'outdated file')} of the previous kit.")
    say(f"Besides the cover, {sheet_totals(listings[1:])}")
    say("The cover sheet says how to print each file.")
