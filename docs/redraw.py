"""`make docs`: redraws the manual's pictures, and refreshes its sample output and the schemas."""

import csv
import os
import shutil
import tempfile
from contextlib import chdir
from html import escape
from pathlib import Path

import pypdfium2
from examples import DOCS, PAGES, replay, run
from PIL import Image
from playwright.sync_api import sync_playwright

from printkit.starter.files import FORMATS, schema

GAP = 16
SHEET_STYLE = """<style>table {border-collapse: collapse; font: 14px sans-serif}
td {border: 1px solid #ccc; padding: 5px 8px; white-space: nowrap}
td:first-child {background: #eee} tr:first-child {font-weight: bold}</style>"""


def save_row(name, images, background="#c9c9c4"):
    height = max(image.height for image in images) + 2 * GAP
    row = Image.new("RGB", (sum(image.width + GAP for image in images) + GAP, height), background)
    left = GAP
    for image in images:
        row.paste(image, (left, (height - image.height) // 2))
        left += image.width + GAP
    row.quantize(256, dither=Image.Dither.NONE).save(DOCS / "pictures" / name, optimize=True)


def pages(*places):
    return [pypdfium2.PdfDocument(path)[page].render(scale=0.8).to_pil() for path, page in places]


def screenshots(addresses, element=None):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200 if element else 360, "height": 640})
        for number, address in enumerate(addresses):
            page.goto(Path(address).resolve().as_uri())
            (page.locator(element) if element else page).screenshot(path=f"{number}.png")
            yield Image.open(f"{number}.png")


def draw_cards():
    run("printkit export png --dpi 110")
    names = ["tarot/*/*tower", "tarot/*/*magician", "tarot/back"]
    names += ["fate/*/*steel-rain", "fate/*/001*", "fate/back"]
    cards = [Image.open(next(Path("out/png").glob(f"{name}.png"))) for name in names]
    save_row("cards.png", cards, "white")


def draw_sheets():
    run("printkit render fate --ink-saver --out saver")
    run("printkit render tarot --sides fold --out fold")
    run("printkit render tarot")
    places = [
        ("out/tarot.pdf", 0),
        ("out/tarot.pdf", 1),
        ("saver/fate.pdf", 4),
        ("fold/tarot.pdf", 8),
    ]
    save_row("sheets.png", pages(*places))


def draw_site():
    folders = ["tarot/the-tower", "fate/counter-attack-psychic-blast", "tarot"]
    save_row("site.png", list(screenshots(f"out/site/{name}/index.html" for name in folders)))


def draw_own_deck():
    rows = enumerate(csv.reader(Path("deck.csv").read_text().splitlines()), start=1)
    cells = ("".join(f"<td>{escape(str(cell))}" for cell in (n, *row)) for n, row in rows)
    Path("sheet.html").write_text(f"{SHEET_STYLE}<table><tr>{'<tr>'.join(cells)}</table>")
    save_row("spreadsheet.png", list(screenshots(["sheet.html"], "table")), "white")
    save_row("preview.png", [Image.open("out/preview/deck.png")], "white")


def draw_kit():
    def firsts(names):
        return pages(*((f"out/kit/{name}.pdf", 0) for name in names.split()))

    save_row("kit-paper.png", firsts("cover tarot-reference fate-reference deal-slips"))
    save_row("kit-card.png", firsts("fate tarot-reminders fate-boxes table-signs"))


# Each is drawn in the folder that its page's examples leave behind.
PICTURES = {
    "README.md": draw_cards,
    "printing.md": draw_sheets,
    "rule-site.md": draw_site,
    "your-own-deck.md": draw_own_deck,
    "tournaments.md": draw_kit,
}

if __name__ == "__main__":
    os.environ["ROLL_GAME"] = "game.json"
    for name in FORMATS:
        (DOCS / "schemas" / f"{name}.schema.json").write_text(schema(name))
    for page in PAGES:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            page.write_text(replay(page), encoding="utf-8")
            if page.name in PICTURES:
                PICTURES[page.name]()
