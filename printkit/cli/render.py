"""printkit render, and printkit check, which is render without the writing"""

import typer

from printkit.cli import print_options as opt
from printkit.cli.advice import note_doubtful_settings, wrote
from printkit.cli.options import OUT, CardsOption, DecksArgument, JsonOption, OutOption
from printkit.cli.progress import track
from printkit.cli.site import add_site, site_summary
from printkit.cli.terminal import command, gathering, reporting, say, say_json, strong, tell
from printkit.errors import Problem, Report, counted
from printkit.model.settings import Settings, printer_settings
from printkit.output import Output
from printkit.press.preflight import Proof, check_print_run
from printkit.press.sheets import Sheets, deck_sheets

_render_options = opt.taking(*opt.SHEETS, *opt.LOOK, "copies", "only")


def _preflight(
    context: typer.Context, report: Report, output: Output
) -> tuple[Settings, list[tuple[Proof, Sheets]]]:
    collection, decks, settings, preflight = opt.select_decks(context, report)
    copies = context.params["copies"]
    check_print_run(sum(len(deck.pile) for deck in decks) * copies)
    jobs = []
    for proof in preflight.prove_all(decks, settings):
        with report.catching(proof.deck.where):
            jobs.append((proof, deck_sheets(proof, settings, report, copies)))
    if settings.base_url:
        # Cards printed earlier link to the same site, so it always holds every deck.
        add_site(collection.decks, preflight.layout, preflight.gallery, output)
    report.stop_on_errors()
    note_doubtful_settings(settings, [proof for proof, _ in jobs], report)
    for proof, sheets in jobs:
        if sheets.grid.landscape and settings.sides == "duplex" and any(settings.back_offset):
            cure = "Measure its back offset with `printkit calibrate --landscape`."
            report.notice(f"The {proof.deck.id} deck's sheets are landscape.", cure)
    return settings, jobs


def _extent(sheets: Sheets) -> str:
    paper = counted(sheets.count, "landscape sheet" if sheets.grid.landscape else "sheet")
    return f"{counted(sheets.cards, 'card')} of {sheets.size} on {paper}"


@command(
    "printkit render",
    "printkit render fate --paper letter --ink-saver",
    "printkit render tarot --only tower --sides fold",
    "printkit render --cards deck.csv --layout fate",
)
@_render_options
def render(
    context: typer.Context,
    decks: DecksArgument = None,
    cards: CardsOption = None,
    out: OutOption = OUT,
) -> None:
    """Write each deck as a PDF of sheets to print and cut."""
    with reporting() as report, Output(out) as output:
        settings, jobs = _preflight(context, report, output)
        lines = []
        for proof, sheets in jobs:
            printed, name = sheets.print(track), f"{proof.deck.id}.pdf"
            output.add(name, printed.data)
            lines.append(wrote(out / name, f"{_extent(sheets)} ({counted(printed.pages, 'page')})"))
        report.stop_on_errors()
        output.commit()
        if settings.base_url:
            lines.append(site_summary(output, settings.base_url))
        say("\n".join([*lines, printer_settings(settings)]))


def _problem_json(problem: Problem) -> dict[str, object]:
    words = {"level": problem.level, "message": problem.message, "cure": problem.cure}
    return words | problem.where._asdict()


@command("printkit check", "printkit check --cards deck.xlsx --layout tarot --json")
@_render_options
def check(
    context: typer.Context,
    decks: DecksArgument = None,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Report every problem that render would, and write nothing."""
    report = Report()
    jobs: list[tuple[Proof, Sheets]] = []
    with gathering(report), Output(OUT) as never_committed:
        _, jobs = _preflight(context, report, never_committed)
    failed = bool(report.errors)
    warnings = sum(problem.level == "warning" for problem in report.problems)
    if as_json:
        say_json({"ok": not failed, "problems": [*map(_problem_json, report.problems)]})
    else:
        tell(report)
        for proof, sheets in jobs:
            say(f"{strong(proof.deck.id)}: {_extent(sheets)}")
        if not failed:
            say(
                f"No errors, but {counted(warnings, 'warning')}." if warnings else "Ready to print."
            )
    raise typer.Exit(int(failed))
