"""printkit calibrate"""

from typing import Annotated

import typer

from printkit.cli import print_options as opt
from printkit.cli.advice import wrote
from printkit.cli.options import OUT, CardsOption, OutOption
from printkit.cli.terminal import command, reporting, say
from printkit.model.settings import printer_settings
from printkit.output import Output
from printkit.press.calibration import calibration_pdf


@command("printkit calibrate", "printkit calibrate --paper letter --back-offset 0.5,-1")
@opt.taking("paper", "flip", "back_offset")
def calibrate(
    context: typer.Context,
    cards: CardsOption = None,
    out: OutOption = OUT,
    landscape: Annotated[
        bool, typer.Option("--landscape", help="For decks that render calls landscape.")
    ] = False,
) -> None:
    """Write a sheet that shows how far your printer shifts the backs."""
    settings = opt.given_settings(context)
    with reporting() as report, Output(out) as output:
        output.add("calibration.pdf", calibration_pdf(settings, landscape, report))
        output.commit()
        say(
            wrote(out / "calibration.pdf", "1 sheet. Its back tells you how to read --back-offset.")
        )
        say(printer_settings(settings))
