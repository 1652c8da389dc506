"""Kits of cards with their own backs, layouts and fields, and what counts as a changed card."""

import re
import shutil
from pathlib import Path

import bar_fonts
import pictures
import pypdfium2
import pytest
import readers
from events import kit_text, write_event
from own_backs import COLORS, number_of, write_back, write_backed_deck, write_flat_layout
from PIL import ImageOps
from running import write, write_deck

from printkit import api

DPI = 20


def sheets_of(path):
    """Each sheet's cards as (table, card, the back behind it)."""
    pages, images = readers.placed_cards(path), list(readers.page_images(path, DPI))
    with pypdfium2.PdfDocument(path) as document:
        for page in range(0, len(pages), 2):
            behind = ImageOps.mirror(images[page + 1])
            texts = [(readers.text_in(document, page, card), card) for card in pages[page]]
            yield [
                (
                    int(re.search(r"Table (\d+)", text)[1]),
                    int(re.search(r"Card (\d+)", text)[1]),
                    number_of(readers.cut_out(behind, card, DPI)),
                )
                for text, card in texts
            ]


def build(tables=2):
    write_event(f"{{deck: club, tables: {tables}}}", more="qr: none\ncards: cards.yaml")
    return api.kit("event.yaml")


def changed(event="event.yaml", **options):
    return [one.about for one in api.kit(event, changed=True, **options).listings]


def test_backs_follow_their_cards_through_stacking_reprints_and_errata():
    pile = write_backed_deck(7)
    build(3)
    sheets = list(sheets_of("out/kit/club.pdf"))
    stacked = [sheet[slot] for slot in range(9) for sheet in sheets if slot < len(sheet)]
    assert stacked == [(table, n, n) for table in (1, 2, 3) for n in pile]
    reprint = api.kit("event.yaml", table=2, only="Card 5")
    assert list(sheets_of("out/reprint/club-table-2.pdf")) == [[(2, 5, 5)]]
    assert "kit-differs" not in [one.code for one in reprint.problems]

    write_back("back5.png", COLORS[9])
    reprint = api.kit("event.yaml", table=2, only="Card 5")
    assert any("Card 5 has another back" in one.message for one in reprint.problems)
    assert changed() == ["3 cards: Card 5"]
    assert list(sheets_of("out/reprint/club-changed.pdf")) == [[(t, 5, 9) for t in (1, 2, 3)]]


def test_a_changed_back_spares_the_cards_that_have_their_own():
    own = {"name": "Card 1", "text": "Go.", "back": write_back("own.png", COLORS[1])}
    write_deck({"name": "Card 0", "text": "Go."}, own, back=write_back("deck.png", COLORS[0]))
    build()
    write_back("deck.png", COLORS[2])
    assert changed() == ["2 cards: Card 0"]


def test_a_cards_own_layout_places_its_table_mark_and_is_credited():
    art = "- {type: art, box: [50, 60%, -5, 80%], source: medal}"
    write_flat_layout("usual", COLORS[0])
    write_flat_layout("across", COLORS[1], "88.9x63.5mm", more=art)
    cards = [{"name": f"Card {n}", "text": "Go."} for n in (0, 1)]
    write_deck(cards[0], cards[1] | {"layout": "across"}, layout="usual")
    build(1)
    assert list(sheets_of("out/kit/club.pdf")) == [[(1, 0, 0), (1, 1, 1)]]
    _, card = readers.placed_cards("out/kit/club.pdf")[0]
    with pypdfium2.PdfDocument("out/kit/club.pdf") as document:
        corner = card._replace(right=card.left + 13, bottom=card.top + 31)
        assert readers.text_in(document, 0, corner) == "Table 1"
    for name in ("club.pdf", "club-boxes.pdf", "club-reference.pdf"):
        assert "game-icons.net" in kit_text(name)


def test_the_reference_sheet_has_the_fields_that_can_be_printed():
    fields = {"Cost": "0", "Hebrew": "שלום", "Special rules": "**Fear**"}
    write_deck({"name": "Ogre", "text": "Go.", "fields": fields})
    result = api.reference()
    assert "Ogre. Cost: 0 · Special rules: Fear · Go." in readers.all_text(result.files[0])
    assert any('leaves out "Hebrew"' in one.message for one in result.problems)


def write_rich_deck(*more, cff=False):
    pictures.photograph().save("photo.jpg")
    bar_fonts.saved(bar_fonts.bar_font(cff=cff), "bars.ttf")
    write_deck(
        {"name": "Photo", "text": "Go.", "art": "photo.jpg"},
        {"name": "Font", "text": bar_fonts.IDEOGRAPHS[:3]},
        {"name": "Drawing", "text": "Go.", "art": str(write("g.svg", pictures.GRADIENT))},
        *more,
        fonts=["bars.ttf"],
    )


@pytest.mark.parametrize("cff", [False, True], ids=["embedded", "outlined"])
def test_a_replaced_photograph_drawing_or_font_is_a_change(cff):
    write_rich_deck(cff=cff)
    build(1)
    bar_fonts.saved(bar_fonts.bar_font(900, cff=cff), "bars.ttf")
    assert changed() == ["1 card: Font"]
    ImageOps.mirror(pictures.photograph()).save("photo.jpg")
    write("g.svg", pictures.GRADIENT.replace("#dc1e1e", "#1edc1e"))
    assert changed() == ["3 cards: Photo, Font, Drawing"]


def test_another_folder_paper_or_use_of_a_photograph_is_no_change(tmp_path_factory, monkeypatch):
    write_rich_deck()
    build(1)
    moved = shutil.copytree(Path.cwd(), tmp_path_factory.mktemp("else") / "where")
    monkeypatch.chdir(moved.parent)
    assert changed("where/event.yaml", paper="letter", bleed=2) == []
    monkeypatch.chdir(moved)
    reprint = api.kit("event.yaml", table=1, only="Photo")
    assert "kit-differs" not in [one.code for one in reprint.problems]
    write_rich_deck({"name": "Large", "text": "Go.", "back": "photo.jpg"})
    assert changed() == ["1 card: Large"]


def test_a_moved_table_mark_is_a_change():
    write_flat_layout("item", COLORS[1])
    write_deck({"name": "A", "text": "Go."}, {"name": "B", "text": "Go.", "layout": "item"})
    build(1)
    layout = Path("layouts/item.yaml")
    layout.write_text(layout.read_text().replace("[5, -12, 30, -5]", "[25, -12, 50, -5]"))
    assert changed() == ["1 card: B"]
