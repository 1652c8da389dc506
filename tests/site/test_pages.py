"""The rule pages, on disk and in a browser."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from pictures import red_over_blue, svg
from playwright.sync_api import sync_playwright
from running import FATE, TAROT, run, snapshot, write, write_deck

from printkit.markup import plain


def test_the_site_shows_own_art_without_its_scripts():
    write("a.svg", svg('<script>go()</script><circle r="50" fill="#dc1e1e" onclick="go()"/>'))
    red_over_blue().save("b.jpg")
    write_deck({"name": "A", "text": "[icon:b.jpg]", "art": "a.svg"})
    run("printkit site")
    page = Path("out/site/club/a/index.html").read_text(encoding="utf-8")
    assert 'fill="#dc1e1e"' in page and "go()" not in page
    (photo,) = Path("out/site/site.assets/art/club").glob("*.jpg")
    assert photo.name in page


BASE = "https://my-club.github.io/cards/"


def test_site_alone_gives_the_same_pages_and_keeps_those_of_dropped_cards():
    write_deck({"name": "Old", "text": "One."}, {"name": "Kept", "text": "Two."})
    run(f"printkit render --base-url {BASE} --only kept --out rendered")
    run(f"printkit site --base-url {BASE}")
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
