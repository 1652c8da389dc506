"""Input that is far too large, or mangled, gets a message and never a traceback."""

import io
import random
import struct
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pictures import GRADIENT, red_over_blue, svg
from running import SAMPLES, refused, run, write, write_deck
from test_spreadsheets import UNTIDY, save_ods, save_xlsx
from typer.testing import CliRunner

from printkit.cli import apps
from printkit.errors import InputError
from printkit.markup import parse
from printkit.play.armies import parse_points
from printkit.play.chance import Chance
from printkit.play.dice import parse_dice

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)
)
TOO_MUCH = {
    "limit is 5 MB": ("a.yaml", lambda: "#" * 5_000_001),
    "aliases expanded": ("a.yaml", lambda: ALIAS_BOMB),
    "levels of nesting": ("a.yaml", lambda: "decks: " + "[" * 100_000),
    "cards in a deck": ("a.yaml", lambda: "decks:\n a:\n  cards:\n" + "  - name: A\n" * 10_001),
    "rows": ("a.csv", lambda: "name,text\n" + "A,B\n" * 500_000),
    "1000 or less": ("a.csv", lambda: "name,text,qty\nA,B,99999999999"),
    "copies in a deck": (
        "a.csv",
        lambda: "name,text,qty\n" + "".join(f"{n},B,1000\n" for n in range(101)),
    ),
    "characters in one text": ("a.csv", lambda: "name,text\nA," + "* " * 5000),
}


@pytest.mark.parametrize("words", TOO_MUCH)
def test_files_past_a_limit(words):
    name, content = TOO_MUCH[words]
    refused(f"printkit check --cards {write(name, content())}", name, words)


def test_workbooks_that_would_exhaust_memory():
    book = save_xlsx(UNTIDY)
    book.active["XFD1048576"] = "stray"
    book.save("deck.xlsx")
    refused("printkit check --cards deck.xlsx", "Too many rows", "stray cells")
    with zipfile.ZipFile("bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(41_000_000))
    refused("printkit check --cards bomb.xlsx", "once unpacked")


def test_pictures_that_would_exhaust_memory():
    red_over_blue((8, 8)).save("a.png")
    data = Path("a.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 9000, 9000) + data[24:29]
    write("a.png", data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    doubling = (f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(30))
    write("a.svg", svg('<rect id="g0" width="1" height="1"/>' + "".join(doubling)))
    write_deck(
        {"name": "A", "text": "Go.", "art": "a.png"}, {"name": "B", "text": "Go.", "art": "a.svg"}
    )
    refused("printkit check", "too many pixels", "Too many SVG elements")


def test_ids_and_names_neither_escape_nor_collide():
    for bad in ("../up", "a/b", "index.html", "NUL"):
        write_deck({"name": "A", "text": "Go.", "id": bad})
        refused("printkit site", "cards.yaml, line 8")
    write("cards.yaml", "decks: {../up: {cards: [{name: A, text: B}]}}")
    refused("printkit render", "cannot be called")
    write(
        "cards.yaml", "decks: {é: {cards: [{name: A, text: B}]}, e: {cards: [{name: A, text: B}]}}"
    )
    refused("printkit render", "Two decks")
    write_deck(*({"name": name, "text": "Go."} for name in ("../../up", "???", "!!!")))
    run("printkit site")
    assert len(list(Path("out/site/club").iterdir())) == 4


def mangled(data, chance):
    data = bytearray(data)
    scraps = [
        *(bytes([c]) for c in b"\"',;:#&*![]{}|>-\t\n\r\0\xff\xc3 09"),
        b"-1",
        b"1e999",
        b"<<: ",
    ]
    for _ in range(chance.randint(1, 3)):
        at, other = chance.randrange(len(data)), chance.randrange(len(data))
        insert = chance.choice([b"", chance.choice(scraps), data[other : other + 25]])
        data[at : at + chance.choice([0, 1, 12])] = insert
    return bytes(data)


def survives(*arguments):
    result = CliRunner().invoke(apps.printkit, arguments, catch_exceptions=False)
    assert result.exit_code == 0 or (result.exit_code == 1 and "error: " in result.stderr)


def mangled_inside(path, chance):
    repacked = io.BytesIO()
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(repacked, "w") as target:
        for name in source.namelist():
            spoil = name == "content.xml" or "worksheets/" in name
            target.writestr(
                name, mangled(source.read(name), chance) if spoil else source.read(name)
            )
    return repacked.getvalue()


ROUNDS = range(120)


@pytest.mark.parametrize("target", ["cards.yaml", "layouts/night.yaml"])
def test_fuzzed_yaml(target):
    originals = {
        name: (SAMPLES / "v1" / name).read_bytes() for name in ("cards.yaml", "layouts/night.yaml")
    }
    for seed in ROUNDS:
        for name, data in originals.items():
            write(name, mangled(data, random.Random(seed)) if name == target else data)
        survives("check", "club")


def test_fuzzed_spreadsheets():
    save_xlsx(UNTIDY)
    save_ods(UNTIDY)
    text = 'name,text,qty,url\nCafé,"Go, then\n**stop**.",2,https://a.org\nB,Run.,,\n'.encode()
    for chance in map(random.Random, ROUNDS):
        survives("check", "--cards", str(write("a.csv", mangled(text, chance))))
        for name in ("deck.xlsx", "deck.ods"):
            survives("list", "--cards", str(write(f"x{name}", mangled_inside(name, chance))))
            survives(
                "list", "--cards", str(write(f"x{name}", mangled(Path(name).read_bytes(), chance)))
            )


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.svg"])
def test_fuzzed_pictures(name):
    if name == "a.svg":
        write(name, GRADIENT.replace("url(#g)", "red"))
    else:
        red_over_blue((16, 16)).save(name)
    original = Path(name).read_bytes()
    write_deck({"name": "A", "text": "Go.", "art": name})
    for chance in map(random.Random, ROUNDS[:60]):
        write(name, mangled(original, chance))
        survives("render")


@settings(max_examples=500)
@given(st.text("ab *\n<{") | st.text())
def test_markup_loses_nothing_but_its_stars(text):
    if "[icon:" not in text.lower():
        assert "".join(span.text for span in parse(text)).replace("*", "") == text.replace("*", "")


@settings(max_examples=500)
@given(st.text("0126dDkhlx+-− ,.p²٣", max_size=12) | st.text())
def test_fuzzed_dice_and_points(text):
    with suppress(InputError):
        dice = parse_dice(text)
        assert dice.roll(Chance(1)).total <= dice.highest
    with suppress(InputError):
        assert parse_points(text) > 0
