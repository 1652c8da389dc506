"""printkit init"""

import os
from pathlib import Path
from typing import Annotated

import typer

from printkit.cli.advice import wrote
from printkit.cli.options import CardsOption
from printkit.cli.terminal import command, reporting, say
from printkit.errors import InputError, Where
from printkit.output import write_atomically
from printkit.starter.files import deck_files, event_files


@command("printkit init my-cards", "printkit init --blank", "printkit init --event")
def init(
    folder: Annotated[Path | None, typer.Argument(metavar="DIR", help="Default: here.")] = None,
    blank: Annotated[bool, typer.Option("--blank", help="A three-card starter instead.")] = False,
    event: Annotated[
        bool, typer.Option("--event", help="An event file for `printkit kit` instead.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="DIR", help="The same as DIR.")
    ] = None,
    cards: CardsOption = None,
) -> None:
    """Write an editable copy of the decks and layouts. Never overwrites."""
    folder = folder or out or Path()
    with reporting() as report:
        files = event_files() if event else deck_files(blank)
        then = "printkit kit event.yaml" if event else "printkit preview"
        main = folder / next(iter(files))
        if os.path.lexists(main):
            cure = "Edit it, or name a new folder, as in `printkit init my-cards`."
            raise InputError("This file exists, and init never overwrites.", cure, Where(str(main)))
        if cards:
            report.notice(
                f"init does not read {cards}.", f"To use it, put `cards: {cards}` in a deck."
            )
        for name, text in files.items():
            path = folder / name
            if os.path.lexists(path):
                report.notice("Kept as it is.", where=Where(str(path)))
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, text.encode())
            say(wrote(path))
        say(f"Edit {main}, then run `{then}`{' in that folder' * (folder != Path())}.")
