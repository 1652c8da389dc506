"""printkit site"""

from typing import Any

from printkit import api
from printkit.cli import print_options as opt
from printkit.cli.options import (
    OUT,
    CardsOption,
    OutOption,
)
from printkit.cli.running import command
from printkit.cli.terminal import (
    wrote,
)
from printkit.errors import counted


def say_site(site: api.SiteFolder | None) -> None:
    if site:
        then = site.base_url and f"Publish this folder at {site.base_url}"
        pages = counted(site.pages, "page")
        wrote(site.folder, f"{pages}. {then or 'Open index.html, or publish the folder.'}")


@command("printkit site", "printkit site --cards deck.csv --out public")
@opt.taking("base_url", "layout")
def site(cards: CardsOption = None, out: OutOption = OUT, **options: Any) -> api.Result:
    """Write the rule pages that the QR codes open."""
    result = api.site(cards=cards, out=out, **options)
    say_site(result.site)
    return result
