"""Every code scans, and every link opens the right page."""

import random
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import qrcode
import readers
import zxingcpp
from PIL import Image, ImageFilter
from playwright.sync_api import sync_playwright
from running import FATE, TAROT, refused, run, snapshot, write_deck

from printkit.design import qr_symbol
from printkit.markup import plain

BASE = "https://my-club.github.io/cards/"


def photographed(image, chance):
    """A poor photo at 10 px/mm: ink spread, 0.09 mm of blur, a tilt, a slant and noise."""
    grey = image.convert("L")
    spread = Image.blend(grey, grey.filter(ImageFilter.MinFilter(3)), 0.3)
    small = spread.resize((round(grey.width * 254 / 300), round(grey.height * 254 / 300)))
    tilted = small.rotate(chance.uniform(-25, 25), Image.BICUBIC, expand=True, fillcolor=120)
    slant = (1, 0.04, 0, 0.02, 1, 0, 0.00003, 0.00002)
    slanted = tilted.transform(tilted.size, Image.PERSPECTIVE, slant, Image.BICUBIC, fillcolor=120)
    noise = Image.frombytes("L", slanted.size, chance.randbytes(slanted.width * slanted.height))
    return Image.blend(slanted.filter(ImageFilter.GaussianBlur(0.9)), noise, 0.08)


def scanned(deck):
    """Each card with its code's text, which must be the same when sharp and when photographed."""
    chance = random.Random(1)
    for card, image in zip(deck.pile, readers.card_images(f"out/{deck.id}.pdf"), strict=True):
        (code,) = zxingcpp.read_barcodes(image)
        assert readers.scan(photographed(image, chance)) == [code.text], card.name
        modules = 17 + 4 * int(code.extra["Version"])
        module = (code.position.top_right.x - code.position.top_left.x) / modules
        assert module * 25.4 / 300 > 0.337
        start, end = code.position.top_left, code.position.bottom_right
        quiet = 4 * module - 2
        ring = image.crop((start.x - quiet, start.y - quiet, end.x + quiet, end.y + quiet))
        ring.paste(
            "white",
            [
                round(n)
                for n in (quiet - 2, quiet - 2, ring.width - quiet + 2, ring.height - quiet + 2)
            ],
        )
        assert ring.convert("L").getextrema() == (255, 255)
        assert min(image.width - end.x, image.height - end.y) - quiet > 3.2 * 300 / 25.4
        yield card, code.text


@pytest.mark.parametrize("deck", [TAROT, FATE], ids=["tarot", "fate"])
@pytest.mark.parametrize("look", ["", "--ink-saver"])
def test_without_a_url_each_code_holds_the_whole_rule(deck, look):
    assert "--base-url" in run(f"printkit render {deck.id} {look}").stderr
    for card, text in scanned(deck):
        assert text.startswith(card.name) and text.isascii() and "http" not in text
        for part in (card, *card.options):
            assert plain(part.text) in text and plain(part.timing) in text
        assert card.note in text
    assert not Path("out/site").exists()


@pytest.mark.parametrize("deck", [TAROT, FATE], ids=["tarot", "fate"])
def test_each_link_opens_its_cards_page(deck):
    run(f"printkit render {deck.id} --base-url {BASE.rstrip('/')}")
    for card, link in scanned(deck):
        assert link == f"{BASE}{deck.id}/{card.id}/"
        page = Path("out/site", link.removeprefix(BASE), "index.html").read_text(encoding="utf-8")
        assert f"<h1>{card.name}</h1>" in page


def codes():
    return [readers.scan(image) for image in readers.card_images("out/club.pdf")]


def test_modes_and_a_cards_own_url():
    write_deck(
        {"name": "A", "text": "One.", "url": "https://a.org/ü"}, {"name": "B:", "text": "“Два”"}
    )
    run("printkit render")
    assert codes() == [["https://a.org/%C3%BC"], ['- B:\n"Два"']]
    run("printkit render --qr text")
    assert codes()[0] == ["A\nOne."]
    run("printkit render --qr none")
    assert codes() == [[], []]
    refused("printkit render --qr link", "--base-url")


def test_a_rule_too_long_to_scan_gets_a_warning_and_no_code():
    write_deck({"name": "Wordy", "text": "Move and then fire. " * 22})
    messages = run("printkit render").stderr
    assert re.search(r'warning: .*"Wordy".*no code.*--base-url', messages)
    assert codes() == [[]]


def test_a_link_too_long_to_scan_is_an_error():
    write_deck({"name": "Far", "text": "Go.", "url": "https://a.org/" + "x" * 500})
    refused("printkit render", '"Far"', "link is too long", "0.34 mm")


@pytest.mark.parametrize(
    "url", ["club.org/cards", "ftp://a.org", "https://a.org/?page=1", "https://"]
)
def test_a_base_url_that_would_lead_nowhere_is_refused(url):
    assert "--base-url" in run(f"printkit render --base-url {url}", code=2).stderr


def test_site_alone_gives_the_same_pages_and_keeps_those_of_dropped_cards():
    write_deck({"name": "Old", "text": "One."}, {"name": "Kept", "text": "Two."})
    run(f"printkit render --base-url {BASE} --only kept --out rendered")
    run("printkit site")
    assert snapshot("out/site") == snapshot("rendered/site")
    write_deck({"name": "Kept", "text": "Two."})
    run("printkit site")
    assert "club/old/index.html" in snapshot("out/site")


@pytest.fixture
def served(folder):
    """The site's address, under a sub-path."""
    server = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)
    )
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/out/site/"
    server.shutdown()
    server.server_close()


def test_the_site_on_a_phone_from_a_server_and_from_disk(served, folder, program):
    chromium = program("chromium", "chromium-browser", "google-chrome")
    run("printkit site")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 320, "height": 640}, is_mobile=True)
        requests, failures = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("response", lambda response: response.status < 400 or failures.append(response.url))
        for deck in (TAROT, FATE):
            for card in deck.cards:
                page.goto(f"{served}{deck.id}/{card.id}/")
                words = page.inner_text("body")
                assert page.inner_text("h1") == card.name
                for part in (card, *card.options):
                    assert plain(part.text) in words and plain(part.timing) in words
                assert all(plain(ruling) in words for ruling in card.rulings + deck.rulings)
                assert page.is_visible(".art svg >> nth=0") and "game-icons.net" in words
                assert page.evaluate("document.documentElement.scrollWidth") <= 320
        assert all(url.startswith(served) for url in requests) and not failures

        page.goto((folder / "out/site/index.html").as_uri())
        page.click("text=Mordheim Tarot")
        assert plain(TAROT.how_to_play[1]) in page.inner_text("main")
        page.click("text=The Tower")
        assert page.inner_text("h1") == "The Tower"
        assert page.evaluate("document.fonts.ready.then(fonts => [...fonts][0].status)") == "loaded"
        browser.close()


@pytest.mark.parametrize("level", [qrcode.ERROR_CORRECT_L, qrcode.ERROR_CORRECT_M])
def test_our_symbols_are_the_qrcode_librarys_module_for_module(level):
    chance = random.Random(level)
    for version in range(1, 41):
        room = qr_symbol.capacity_of(version, level)
        for length in (room, chance.randint(1, room)):
            data = chance.randbytes(length)
            code = qrcode.QRCode(version, level, border=0, mask_pattern=qr_symbol.MASK)
            code.add_data(qrcode.util.QRData(data, qr_symbol.BYTE_MODE))
            code.make(fit=False)
            assert qr_symbol.symbol_rows(data, version, level) == tuple(map(bytes, code.modules))
