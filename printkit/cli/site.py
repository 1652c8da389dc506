"""printkit site"""

from collections.abc import Callable, Sequence
from functools import partial

import typer

from printkit.art.gallery import Gallery
from printkit.cli import print_options as opt
from printkit.cli.advice import wrote
from printkit.cli.options import OUT, CardsOption, OutOption, open_cards
from printkit.cli.terminal import command, reporting, say
from printkit.errors import counted
from printkit.load.layouts import load_layout
from printkit.model.cards import Deck
from printkit.model.layout import Layout
from printkit.output import Output


def add_site(
    decks: Sequence[Deck],
    layout_of: Callable[[Deck], Layout | None],
    gallery: Gallery,
    output: Output,
) -> None:
    """Pages of cards since dropped are left in place: printed codes still lead to them."""
    from printkit.site.pages import site_files  # most renders have no site

    styled = [(deck, layout) for deck in decks if (layout := layout_of(deck))]
    for name, data in site_files(styled, gallery):
        output.add(f"site/{name}", data)


def site_summary(output: Output, base_url: str | None) -> str:
    pages = counted(sum(name.endswith(".html") for name in output.names), "page")
    then = (
        f"Publish this folder at {base_url}"
        if base_url
        else "Open index.html, or publish the folder."
    )
    return wrote(output.folder / "site", f"{pages}. {then}")


@command("printkit site", "printkit site --cards deck.csv --out public")
@opt.taking("base_url", "layout")
def site(
    context: typer.Context,
    cards: CardsOption = None,
    out: OutOption = OUT,
) -> None:
    """Write the rule pages that the QR codes open."""
    settings = opt.given_settings(context)
    with reporting() as report, Output(out) as output:
        collection = open_cards(cards, report)
        layout_of = partial(load_layout, report=report, chosen=context.params["layout"])
        add_site(collection.decks, layout_of, Gallery(report), output)
        report.stop_on_errors()
        output.commit()
        say(site_summary(output, settings.base_url or collection.base_url))
