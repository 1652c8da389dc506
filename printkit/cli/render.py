"""printkit render"""

from pathlib import Path
from typing import NamedTuple

import typer

from printkit.cli import print_options as opt
from printkit.cli.advice import note_doubtful_settings, printer_settings, wrote
from printkit.cli.options import OUT, CardsOption, DecksArgument, OutOption, open_cards
from printkit.cli.progress import track
from printkit.cli.site import add_site, site_summary
from printkit.cli.terminal import command, reporting, say
from printkit.errors import Report, counted
from printkit.model.cards import Collection
from printkit.model.settings import Settings
from printkit.output import Output
from printkit.press.preflight import Preflight, Proof, check_print_run, only
from printkit.press.sheets import Sheets, deck_sheets


class Job(NamedTuple):
    collection: Collection
    settings: Settings
    preflight: Preflight
    decks: list[tuple[Proof, Sheets]]


def prepare(context: typer.Context, report: Report) -> Job:
    """The preflight of `render` and `check`, from the options that they share."""
    given, settings = context.params, opt.given_settings(context)
    collection = open_cards(given["cards"] and Path(given["cards"]), report, whole=False)
    settings = opt.with_base_url(settings, collection.base_url)
    decks = only(collection.select(given["decks"]), given["only"])
    check_print_run(sum(len(deck.pile) for deck in decks) * given["copies"])
    job = Job(collection, settings, Preflight(report, given["layout"], track), [])
    for proof in job.preflight.prove_all(decks, settings):
        with report.catching(proof.deck.where):
            job.decks.append((proof, deck_sheets(proof, settings, report, given["copies"])))
    return job


@command(
    "printkit render",
    "printkit render fate --paper letter --ink-saver",
    "printkit render tarot --only tower --sides fold",
    "printkit render --cards deck.csv --layout fate",
)
def render(
    context: typer.Context,
    decks: DecksArgument = None,
    cards: CardsOption = None,
    out: OutOption = OUT,
    paper: opt.Paper = None,
    sides: opt.SidesOption = None,
    flip: opt.FlipOption = None,
    bleed: opt.Bleed = None,
    back_offset: opt.BackOffset = None,
    marks: opt.Marks = None,
    size: opt.CardSize = None,
    layout: opt.LayoutOption = None,
    ink_saver: opt.InkSaver = None,
    qr: opt.Qr = None,
    base_url: opt.BaseUrl = None,
    copies: opt.Copies = 1,
    only: opt.Only = None,
) -> None:
    """Write each deck as a PDF of sheets to print and cut."""
    with reporting() as report, Output(out) as output:
        job = prepare(context, report)
        settings, lines = job.settings, []
        report.stop_on_errors()
        if settings.base_url:
            # Cards printed earlier link to the same site, so it always holds every deck.
            add_site(job.collection.decks, job.preflight.layout, job.preflight.gallery, output)
            report.stop_on_errors()
        for proof, sheets in job.decks:
            printed, name = sheets.print(track), f"{proof.deck.id}.pdf"
            output.add(name, printed.data)
            about = (
                f"{counted(sheets.cards, 'card')} of {proof.designer.size} on "
                f"{counted(printed.sheets, 'landscape sheet' if printed.landscape else 'sheet')}"
                f" ({counted(printed.pages, 'page')})"
            )
            lines.append(wrote(out / name, about))
            if printed.landscape and any(settings.back_offset):
                report.notice(
                    f"{name} is landscape.",
                    "Measure its offset with `printkit calibrate --landscape`.",
                )
        report.stop_on_errors()
        output.commit()
        if settings.base_url:
            lines.append(site_summary(output, settings.base_url))
        say("\n".join([*lines, printer_settings(settings)]))
        note_doubtful_settings(settings, [proof for proof, _ in job.decks], report)
