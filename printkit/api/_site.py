"""The rule site."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from printkit.api._cards import Cards, SheetNames, open_cards
from printkit.api._job import PathLike, Progress, job, noted, tracker
from printkit.api._options import layout_name, settings_of
from printkit.api._printing import Written, note_doubtful_settings, paths_of, writing
from printkit.errors import InputError, counted
from printkit.model.cards import Collection
from printkit.model.geometry import PAPERS, paper_name
from printkit.model.settings import Settings, printer_settings
from printkit.output import Output
from printkit.press.preflight import Preflight
from printkit.press.sheets import deck_sheets
from printkit.site._content import Download, Site

_FOLDER, _ZIP = "site/", "site.zip"


@dataclass(frozen=True, kw_only=True)
class SiteFolder:
    folder: Path
    pages: int
    base_url: str | None  # where it is to be published
    retired: tuple[str, ...] = ()  # links whose pages now say that the card is gone


@dataclass(frozen=True, kw_only=True)
class WrittenSite(Written):
    site: SiteFolder
    zip: Path | None = None
    verified: tuple[str, ...] = ()  # with `verify`: the links, which are all up to date


def site_of(collection: Collection, base_url: str | None, preflight: Preflight) -> Site:
    """It always holds every deck, as cards printed earlier link to the same site."""
    decks = (*collection.decks, *collection.inherited)
    sound = [(deck, layout) for deck in decks if (layout := preflight.layout(deck))]
    own = {deck.id: preflight._layouts.named(deck) for deck, _ in sound}
    return Site(sound, base_url, own_layouts=own)


def _add_site(
    content: Site, preflight: Preflight, output: Output, with_zip: bool = False
) -> tuple[SiteFolder, list[str]]:
    """Also returns what the commit should sweep. The folder's turn must be held until then."""
    from printkit._zip_file import zipped
    from printkit.site._staging import stage_site  # most renders have no site

    staged = stage_site(content, preflight.gallery, output, _FOLDER, preflight.report)
    folder = output.folder / _FOLDER
    if with_zip:
        files = [(name.removeprefix(_FOLDER), output.read(name)) for name in output.names]
        files += [(name, (folder / name).read_bytes()) for name in staged.kept]
        output.add(_ZIP, zipped(sorted(files)))
    result = SiteFolder(
        folder=folder, pages=staged.pages, base_url=content.base_url, retired=staged.retired
    )
    return result, [*staged.sweep, _ZIP]


def linked_site(
    collection: Collection, base_url: str | None, preflight: Preflight, output: Output
) -> tuple[SiteFolder | None, list[str]]:
    """For a job whose codes link to the site, if they do."""
    if not base_url:
        return None, []
    return _add_site(site_of(collection, base_url, preflight), preflight, output)


def check_site(content: Site, preflight: Preflight) -> None:
    from printkit.site._builder import Builder

    for _ in Builder(content, preflight.gallery).files():
        pass


def site(
    *,
    cards: Cards = None,
    sheet: SheetNames = None,
    out: PathLike = "out",
    base_url: str | None = None,
    layout: PathLike | None = None,
    pdfs: bool = False,
    zip: bool = False,
    verify: bool = False,
    progress: Progress | None = None,
) -> WrittenSite:
    """Write the rule pages and the table page or, with `verify`, check the published ones."""
    with job() as report:
        if verify and (pdfs or zip):
            message = "--verify writes nothing, so it goes with neither --pdfs nor --zip."
            raise InputError(message, "Publish the site first.", code="bad-option")
        address = settings_of({"base_url": base_url}).base_url
        collection = open_cards(cards, report, sheet=sheet)
        preflight = Preflight(report, layout_name(layout), tracker(progress))
        content = site_of(collection, address or collection.base_url, preflight)
        if verify:
            from printkit.api._verify import verify_site

            published, links = verify_site(content, Path(out), preflight)
            return WrittenSite(site=published, verified=links, files=(), problems=noted(report))
        if pdfs:
            content = content._replace(downloads=list(_downloads(content, preflight)))
        with writing(out) as output:
            folder, sweep = _add_site(content, preflight, output, zip)
            problems = noted(report)
            output.commit(sweep)
            packed = output.folder / _ZIP if zip else None
            return WrittenSite(site=folder, zip=packed, files=paths_of(output), problems=problems)


def _downloads(content: Site, preflight: Preflight) -> Iterator[Download]:
    report = preflight.report
    for look, ink_saver in (("colour", False), ("ink-saver", True)):
        settings = Settings(ink_saver=ink_saver, base_url=content.base_url)
        proofs = preflight.prove_all([deck for deck, _ in content.decks], settings)
        report.stop_on_errors()
        note_doubtful_settings(settings, proofs, report)
        for proof, paper in product(proofs, ("a4", "letter")):
            chosen = settings.model_copy(update={"paper": PAPERS[paper]})
            printed = deck_sheets(proof, chosen, report).print(preflight.track)
            yield Download(
                deck=proof.deck.id,
                name=f"{proof.deck.id}.{paper}.{look}.pdf",
                label=f"{paper_name(chosen.paper)}, {look}",
                advice=f"{counted(printed.sheets, 'sheet')}. {printer_settings(chosen)}",
                data=printed.data,
            )
