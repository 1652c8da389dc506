"""printkit export"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from printkit import limits
from printkit.cli import print_options as opt
from printkit.cli.advice import note_unreachable, wrote
from printkit.cli.options import OUT, CardsOption, DecksArgument, OutOption
from printkit.cli.progress import track
from printkit.cli.site import add_site, site_summary
from printkit.cli.terminal import command, reporting, say, styled
from printkit.errors import Report, counted
from printkit.export.files import File, credits_file, image_files, pdf_files
from printkit.export.tabletop import tabletop_files
from printkit.export.targets import TARGETS, Target
from printkit.model.base import checked_base_url
from printkit.model.geometry import INCH
from printkit.model.settings import Settings
from printkit.names import suggestion
from printkit.output import Output
from printkit.press.preflight import Proof

_TUNABLE = ("dpi", "cmyk", "bleed", "image_url")
_SCANNABLE_DPI = 200


@command(
    "printkit export mpc --base-url https://my-club.github.io/cards/",
    "printkit export pdf tarot --cmyk",
    "printkit export png fate --dpi 600",
)
@opt.taking(*opt.LOOK, "only")
def export(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="TARGET", help=", ".join(TARGETS))],
    decks: DecksArgument = None,
    cards: CardsOption = None,
    out: OutOption = OUT,
    dpi: Annotated[
        int | None, typer.Option(metavar="N", min=10, help="For png. Default: 300.")
    ] = None,
    cmyk: Annotated[bool | None, typer.Option("--cmyk", help="For pdf: PDF/X-1a, not RGB.")] = None,
    bleed: Annotated[str | None, typer.Option(metavar="MM", help="For pdf. Default: 3.")] = None,
    image_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="For tts: the folder that will host the pictures."),
    ] = None,
) -> None:
    """Write files for a card printer or Tabletop Simulator."""
    name = name.lower()
    target = _chosen_target(name, context)
    with reporting() as report, Output(out) as output:
        hosted = image_url and checked_base_url(image_url)
        collection, chosen, settings, preflight = opt.select_decks(context, report)
        proofs: list[tuple[Proof, str]] = []
        for deck in chosen:
            with report.catching(deck.where):
                if layout := preflight.layout(deck):
                    size_name, trim = target.trim_for(settings.size or layout.size)
                    pixels = round(trim.width * trim.height * (target.dpi / INCH) ** 2)
                    limits.enforce(pixels, limits.IMAGE_PIXELS, "pixels in a card", "Lower --dpi.")
                    laid_out = settings.model_copy(update={"size": trim, "bleed": target.bleed})
                    proofs += [
                        (proof, size_name) for proof in preflight.prove_all([deck], laid_out)
                    ]
        if settings.base_url:
            add_site(collection.decks, preflight.layout, preflight.gallery, output)
        report.stop_on_errors()
        lines = []
        for proof, size_name in proofs:
            files = []
            for file, data in _files(proof, target, out / name, hosted):
                output.add(f"{name}/{file}", data)
                files.append(file)
            lines += _summary(proof, size_name, target, out / name, files)
        # A card left over from an earlier export would be uploaded, and paid for.
        output.commit(sweep=[f"{name}/{proof.deck.id}{end}" for proof, _ in proofs for end in "/."])
        if settings.base_url:
            lines.append(site_summary(output, settings.base_url))
        say("\n".join(lines))
        _note_codes([proof for proof, _ in proofs], target, settings, report)


def _chosen_target(name: str, context: typer.Context) -> Target:
    if name not in TARGETS:
        raise typer.BadParameter(f"There is no target {name}. {suggestion(name, TARGETS)}")
    target = TARGETS[name]
    given = {key: context.params[key] for key in _TUNABLE if context.params[key] is not None}
    for option in given.keys() - set(target.options):
        owner = next(key for key, other in TARGETS.items() if option in other.options)
        raise typer.BadParameter(f"--{option.replace('_', '-')} is for {owner}, not for {name}.")
    return target._replace(
        dpi=int(given.get("dpi", target.dpi)),
        cmyk=target.cmyk or "cmyk" in given,
        bleed=opt.given_settings(context).bleed if "bleed" in given else target.bleed,
    )


def _files(proof: Proof, target: Target, folder: Path, hosted: str | None) -> Iterator[File]:
    def address(file: str) -> str:
        # The game wants a local path as it is, with three slashes and no percent signs.
        local = "file:///" + (folder / file).absolute().as_posix().lstrip("/")
        return hosted + file if hosted else local

    if target.form == "tabletop":
        yield from tabletop_files(proof, target, track, address)
    else:
        yield from (pdf_files if target.form == "pdf" else image_files)(proof, target, track)
    yield from credits_file(proof)


def _summary(proof: Proof, size: str, target: Target, folder: Path, files: list[str]) -> list[str]:
    cards, deck = counted(len(proof.pile), "card"), folder / proof.deck.id
    lines = [wrote(folder / file) for file in files if "/" not in file]
    if target.form == "images":
        lines.insert(0, wrote(deck, f"{cards} in fronts/, and back.png"))
    return lines + [
        styled("  " + t.format(size=size, cards=cards, folder=deck)) for t in target.advice
    ]


def _note_codes(proofs: list[Proof], target: Target, settings: Settings, report: Report) -> None:
    if any(proof.holds("text") for proof in proofs):
        message = "The QR codes hold the rule as text, not links."
        cure = "For links to pages that you can update, add --base-url."
        if target.permanent:
            report.warn(f"{message} Once these cards are printed, that cannot be changed.", cure)
        else:
            report.notice(message, cure)
    if target.dpi < _SCANNABLE_DPI and any(face.qr for p in proofs for _, face in p.fronts):
        report.warn(
            f"At {target.dpi} dpi the QR codes may not scan.", f"Use {_SCANNABLE_DPI} or more."
        )
    note_unreachable(settings.base_url, report)
