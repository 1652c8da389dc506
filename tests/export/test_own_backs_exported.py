"""Cards' own backs, layouts and fields in every export."""

import json
from pathlib import Path

import openpyxl
import pytest
import readers
from own_backs import (
    COLORS,
    TOP,
    number_of,
    side_with,
    write_back,
    write_backed_deck,
    write_flat_layout,
)
from pictures import RED
from PIL import Image
from running import run, write_deck

from printkit import api


@pytest.mark.parametrize("target", ["png", "mpc", "gamecrafter"])
def test_each_front_has_a_back_of_the_same_name(target):
    write_deck({"name": "Card 0", "text": "Go."})
    api.export(target)
    pile = write_backed_deck(3)
    (deck,) = api.export(target).decks
    names = [f"{n:03}-card-{card}.png" for n, card in enumerate(pile, start=1)]
    for side in ("fronts", "backs"):
        assert sorted(file.name for file in (deck.pictures / side).iterdir()) == names
    assert [number_of(Image.open(deck.pictures / "backs" / name)) for name in names] == pile
    assert deck.backs == 3 and not (deck.pictures / "back.png").exists()
    assert "back.png" not in " ".join(deck.advice)


@pytest.mark.parametrize("target", ["pdf", "drivethru"])
def test_each_page_is_paired_with_its_back(target):
    cards = [{"name": f"Card {n}", "text": "Go.", "copies": n + 1} for n in range(3)]
    inks = [(255, 0, 0), (0, 160, 0), (0, 0, 255)]
    write_deck(*(c | {"back": write_back(f"{n}.png", inks[n])} for n, c in enumerate(cards)))
    api.export(target)
    path, first = f"out/{target}/club.pdf", int(target == "drivethru")
    words = readers.page_texts(path)[first::2]
    backs = list(readers.page_images(path, 20))[1 - first :: 2]
    centres = [back.getpixel((back.width // 2, back.height // 2)) for back in backs]
    assert [centre.index(max(centre)) for centre in centres] == [0, 1, 1, 2, 2, 2]
    assert all(f"Card {n}" in text for n, text in zip([0, 1, 1, 2, 2, 2], words, strict=True))


def test_a_landscape_card_among_upright_ones_keeps_its_tops_together():
    write_flat_layout("usual", COLORS[0])
    write_flat_layout("across", COLORS[1], "88.9x63.5mm")
    cards = [{"name": "A", "text": "Go."}, {"name": "B", "text": "Go.", "layout": "across"}]
    write_deck(*cards, layout="usual")
    (deck,) = api.export("mpc", qr="none").decks
    front, back = (Image.open(deck.pictures / side / "002-b.png") for side in ("fronts", "backs"))
    assert front.size == back.size == (822, 1122)
    assert (side_with(RED, front), side_with(TOP, back)) == (["right"], ["left"])


def saved_cards():
    return json.loads(Path("out/tts/club.json").read_text())["ObjectStates"][0]["ContainedObjects"]


def test_tabletop_simulator_finds_each_back_in_its_cards_slot():
    write_flat_layout("small", COLORS[-1], "30x42mm")
    pile = write_backed_deck(12, layout="small")
    api.export("tts", qr="none", image_url="https://a.org/")
    seen = []
    for card in saved_cards():
        (sheet,) = card["CustomDeck"].values()
        assert sheet["UniqueBack"]
        image = Image.open(sheet["BackURL"].replace("https://a.org", "out/tts"))
        row, column = divmod(card["CardID"] % 100, sheet["NumWidth"])
        width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
        slot = (column * width, row * height, (column + 1) * width, (row + 1) * height)
        seen.append((card["Nickname"], number_of(image.crop(slot))))
    assert seen == [(f"Card {n}", n) for n in pile]


def test_tabletop_simulator_describes_fields():
    fields = {"Cost": "0", "Special rules": "**Fear** [b]"}
    write_deck({"name": "Ogre", "text": "Go.", "copies": 2, "fields": fields})
    api.export("tts", size="40x56mm", qr="none")
    assert saved_cards()[0]["Description"] == "Cost: 0\nSpecial rules: Fear (b)\nGo."


def test_an_export_keeps_the_site_up_to_date():
    write_deck({"name": "A", "text": "Go."})
    api.site(base_url="https://a.org/", zip=True)
    write_deck({"name": "A", "text": "Stop."})
    api.export("png", base_url="https://a.org/", dpi=20)
    assert "Stop." in Path("out/site/club/a/index.html").read_text()
    assert not Path("out/site.zip").exists()


def test_an_export_takes_a_sheet():
    book = openpyxl.Workbook()
    for name in ("Heroes", "Henchmen"):
        sheet = book.create_sheet(name)
        sheet.append(["Name", "Text"])
        sheet.append([f"One of the {name}", "Go."])
    book.save("band.xlsx")
    run("printkit export png --cards band.xlsx --sheet Henchmen --mono --dpi 20")
    assert [file.name for file in Path("out").rglob("0*.png")] == ["001-one-of-the-henchmen.png"]
