"""A tournament's kit, or a later part of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Unpack, get_args

from printkit import limits
from printkit.api._cards import Cards, open_cards
from printkit.api._job import (
    PathLike,
    Progress,
    bad_option,
    check_keywords,
    check_number,
    job,
    listed,
    noted,
    tracker,
)
from printkit.api._options import SheetOptions, layout_name, settings_of
from printkit.api._printing import Written, note_doubtful_settings, paths_of
from printkit.errors import InputError, Report, ReportedError, quoted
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
_REMEMBERED = (
    *("paper", "sides", "flip", "bleed", "back_offset", "marks"),
    *("size", "layout", "ink_saver", "qr", "base_url", "name", "cards"),
)


@dataclass(frozen=True, kw_only=True)
class Kit(Written):
    part: Literal["whole", "round", "reprint"]
    folder: Path
    listings: tuple[Listing, ...]  # the PDFs in that folder; a whole kit's cover is first
    removed: tuple[Path, ...]  # outdated files of the previous kit
    base_url: str | None
    print_dialog: str  # for the cards

    @property
    def totals(self) -> str:
        """The sheets of each stock, without the cover."""
        return sheet_totals(self.listings[self.part == "whole" :])


def kit(
    event: PathLike | None = None,
    *,
    tables: int | None = None,
    name: str | None = None,
    order: Order | None = None,
    round: int | None = None,
    table: int | str | None = None,
    cards: Cards = None,
    out: PathLike = "out",
    progress: Progress | None = None,
    **options: Unpack[SheetOptions],
) -> Kit:
    """Write all that a tournament needs or, with `round` or `table`, its slips or a reprint."""
    check_keywords(options, SheetOptions)
    with job() as report, Output(Path(out)) as output, output._turn():
        given: dict[str, Any] = {**options, "name": name, "cards": cards}
        if table or round:
            given |= _options_of_kit(given, output.folder, report)
        settings, only = settings_of(given), listed(options.get("only"))
        file = _event_file(event, tables)
        _check_part(order, round, table, only)
        planned, collection = _open_event(file, tables or 0, given["cards"], report)
        stated = {"name": clean_line(given["name"] or ""), "order": order}
        stated["base_url"] = planned.base_url or collection.base_url
        planned = planned.model_copy(update={key: value for key, value in stated.items() if value})
        planned = overlay(planned, settings)
        preflight = Preflight(report, layout_name(given.get("layout")), tracker(progress))
        games = plan_games(planned, collection, preflight)
        report.stop_on_errors()
        if round:
            listings = [add_round(games, round, preflight, output)]
        elif table:
            listings = add_reprints(games, str(table), only, preflight, output)
        else:
            listings = add_kit(games, _as_remembered(given), preflight, output)
            note_doubtful_settings(planned, [game.proof for game in games], report)
        problems = noted(report)
        removed = output.commit(sweep=[] if table or round else [KIT])
        return Kit(
            part="round" if round else "reprint" if table else "whole",
            folder=output.folder / ("reprint" if table else KIT),
            listings=tuple(listings),
            removed=tuple(output.folder / name for name in removed),
            base_url=planned.base_url,
            print_dialog=printer_settings(planned),
            files=paths_of(output),
            problems=problems,
        )


def _event_file(event: PathLike | None, tables: int | None) -> Path | None:
    check_number("tables", tables, 1, limits.TABLES)
    file = Path(event) if event else _USUAL_FILE if not tables and _USUAL_FILE.exists() else None
    if bool(file) == bool(tables):
        raise InputError("Give either an event file or --tables N.", code="bad-option")
    return file


def _check_part(order: object, number: int | None, table: object, only: list[str]) -> None:
    check_number("round", number, 1)
    if order not in (None, *get_args(Order)):
        raise bad_option("order", f"{quoted(order)} is not an order.", "Use stack or plain.")
    if (only and not table) or (table and number):
        message = "--only goes with --table, and --round goes with neither."
        raise InputError(message, code="bad-option")


def _options_of_kit(given: Mapping[str, object], folder: Path, report: Report) -> Options:
    """A part made later takes on the kit's options: a reprint that differs is a marked card."""
    built_with = options_of_kit(folder)
    kept = {n: built_with[n] for n in _REMEMBERED if n in built_with and given.get(n) is None}
    if kept:
        names = ", ".join(kept).replace("_", "-")
        report.notice(f"Using the kit's own {names}.", code="kit-options-used")
    return kept


def _as_remembered(given: Mapping[str, object]) -> Options:
    options: Options = {}
    for name in _REMEMBERED:
        value = given.get(name)
        if name == "back_offset" and isinstance(value, tuple | list):
            value = ",".join(map(str, value))
        if value is not None and not isinstance(value, Mapping):
            options[name] = value if isinstance(value, bool) else str(value)
    return options


def _open_event(
    file: Path | None, tables: int, cards: Cards, report: Report
) -> tuple[Event, Collection]:
    if file is None:
        collection = open_cards(cards, report)
        games = tuple(EventGame(deck=deck.id, tables=tables) for deck in collection.decks)
        return Event(name="Tournament", games=games), collection
    event = load_event(file, report)
    if event is None:
        raise ReportedError(report.errors)
    return event, open_cards(cards or cards_of(event), report, whole=False)
