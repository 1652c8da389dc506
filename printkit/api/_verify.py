"""`site --verify`: are the printed links there, and do they say what the cards do?"""

from contextlib import closing
from pathlib import Path

from printkit.api._site import SiteFolder
from printkit.errors import InputError, counted
from printkit.press.preflight import Preflight
from printkit.site._builder import Builder
from printkit.site._content import Site
from printkit.site._links import read_record
from printkit.site._verify import check_host, verify_links


def verify_site(
    content: Site, out: Path, preflight: Preflight
) -> tuple[SiteFolder, tuple[str, ...]]:
    """Against the cards or, where the address is that of the kit in `out`, against its site."""
    report, folder = preflight.report, out / "site"
    report.stop_on_errors()
    kit, club = read_record(out / "kit" / "site"), read_record(folder)
    address = content.base_url or club.base_url or kit.base_url
    if not address:
        cure = "Give --base-url, or put `base_url` in the cards file."
        raise InputError("There is no address to verify.", cure, code="qr-needs-address")
    if kit.base_url == address:
        folder, links = out / "kit" / "site", kit.links
        report.notice(
            f"That is the kit's address, so {folder} is what should be there.",
            code="kit-site-verified",
        )
    else:
        earlier = {path: link for path, link in club.links.items() if link.state == "retired"}
        links = Builder(content, preflight.gallery, earlier).links
    if elsewhere := sum(bool(card.url) for deck, _ in content.decks for card in deck.cards):
        message = (
            f"Not fetched: the `url` of {counted(elsewhere, 'card')}, which is no part of the site."
        )
        report.notice(message, code="links-not-verified")
    check_host(address)
    with closing(verify_links(address, links, report)) as judged:
        for _ in preflight.track(list(links), "Fetching links"):
            next(judged)
    published = SiteFolder(folder=folder, pages=len(links), base_url=address)
    return published, tuple(address + path for path in links)
