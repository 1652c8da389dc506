"""Every code scans, and every link opens the right page."""

import random
import re
from pathlib import Path

import pytest
import qrcode
import readers
import zxingcpp
from PIL import Image, ImageFilter
from running import FATE, TAROT, refused, run, write_deck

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
