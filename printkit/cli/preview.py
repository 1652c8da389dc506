"""printkit preview"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from printkit import reading
from printkit.cli import print_options as opt
from printkit.cli.advice import wrote
from printkit.cli.options import OUT, CardsOption, DecksArgument, OutOption
from printkit.cli.terminal import command, reporting, say
from printkit.errors import counted
from printkit.output import Output
from printkit.press.contact_sheet import contact_sheet


@command("printkit preview", "printkit preview tarot --lines", "printkit preview --watch")
@opt.taking(*opt.LOOK, "only")
def preview(
    context: typer.Context,
    decks: DecksArgument = None,
    cards: CardsOption = None,
    out: OutOption = OUT,
    lines: Annotated[bool, typer.Option("--lines", help="Show the cut and safe lines.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Redraw on every save.")] = False,
) -> None:
    """Draw each deck as one picture, to look at before you print."""

    def draw() -> None:
        with reporting() as report, Output(out) as output:
            _, chosen, settings, preflight = opt.select_decks(context, report)
            proofs = preflight.prove_all(chosen, settings)
            report.stop_on_errors()
            for proof in proofs:
                output.add(f"preview/{proof.deck.id}.png", contact_sheet(proof, lines))
            output.commit()
            for name, proof in zip(output.names, proofs, strict=True):
                say(wrote(out / name, f"{counted(len(proof.fronts), 'design')} and the back"))

    if watch:
        with suppress(KeyboardInterrupt):
            _on_every_save(draw)
    else:
        draw()


def _on_every_save(draw: Callable[[], None]) -> None:
    while True:
        with reading.recording() as stamps, suppress(typer.Exit):
            draw()
        say("Watching for changes. Ctrl-C stops.", err=True)
        _wait_for_change(stamps)


def _wait_for_change(stamps: dict[Path, int]) -> None:
    import watchfiles

    # Folders are watched, since editors save by replacing a file. The stamps have the last
    # word, which also catches a save made while the picture was being drawn.
    folders = {path.parent for path in stamps if path.parent.is_dir()} or {Path()}
    for _ in watchfiles.watch(*folders, recursive=False, rust_timeout=500, yield_on_timeout=True):
        if any(reading.stamp(path) != then for path, then in stamps.items()):
            return
