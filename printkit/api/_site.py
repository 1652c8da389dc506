"""The rule site."""

from dataclasses import dataclass
from pathlib import Path

from printkit.api._cards import Cards, open_cards
from printkit.api._job import PathLike, job, noted
from printkit.api._options import layout_name, settings_of
from printkit.api._printing import Written, paths_of
from printkit.model.cards import Collection
from printkit.output import Output
from printkit.press.preflight import Preflight


@dataclass(frozen=True, kw_only=True)
class SiteFolder:
    folder: Path
    pages: int
    base_url: str | None  # where it is to be published


@dataclass(frozen=True, kw_only=True)
class WrittenSite(Written):
    site: SiteFolder


def add_site(
    collection: Collection, base_url: str | None, preflight: Preflight, output: Output
) -> SiteFolder:
    """It always holds every deck, as cards printed earlier link to the same site."""
    from printkit.site.pages import site_files  # most renders have no site

    styled = [(deck, layout) for deck in collection.decks if (layout := preflight.layout(deck))]
    pages = 0
    for name, data in site_files(styled, preflight.gallery):
        output.add(f"site/{name}", data)
        pages += name.endswith(".html")
    return SiteFolder(folder=output.folder / "site", pages=pages, base_url=base_url)


def site(
    *,
    cards: Cards = None,
    out: PathLike = "out",
    base_url: str | None = None,
    layout: PathLike | None = None,
) -> WrittenSite:
    """Write the rule pages that the QR codes open."""
    with job() as report, Output(Path(out)) as output:
        address = settings_of({"base_url": base_url}).base_url
        collection = open_cards(cards, report)
        preflight = Preflight(report, layout_name(layout))
        folder = add_site(collection, address or collection.base_url, preflight, output)
        problems = noted(report)
        output.commit()
        return WrittenSite(site=folder, files=paths_of(output), problems=problems)
