"""printkit init"""

from pathlib import Path
from typing import Annotated

import typer

from printkit import api
from printkit.cli.options import (
    CardsOption,
)
from printkit.cli.running import command
from printkit.cli.terminal import (
    notice,
    say,
    wrote,
)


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
) -> api.Result:
    """Write an editable copy of the decks and layouts. Never overwrites."""
    result = api.init(folder or out or Path(), blank=blank, event=event)
    for file in result.files:
        wrote(file)
    main, then = result.files[0], "printkit kit event.yaml" if event else "printkit preview"
    say(f"Edit {main}, then run `{then}`{' in that folder' * (main.parent != Path())}.")
    if cards:
        notice(f"init does not read {cards}. To use it, put `cards: {cards}` in a deck.")
    return result
