"""Kits, checked as an organiser would: cut, stacked, folded and read."""

import hashlib
import json
import re
import shutil
import zipfile
from itertools import pairwise
from pathlib import Path

import pdfplumber
import pypdf
import pypdfium2
import pytest
import readers
from pytest import approx
from running import FATE, SAMPLES, TAROT, as_json, refused, run, snapshot, write

from printkit.kit import assemble

BASE = "https://my-club.github.io/cards/"
HEADER = "round,table,player,points\n"
ROUND_1 = "1,1,Red,1500\n1,1,Blue,1480\n1,2,Green,1001\n1,2,Gold,1000\n"
PAIRED = "{deck: fate, tables: 2, rounds: 2, method: points, pairings: pairings.csv}"


def write_event(*games, name="Winter Clash", more=""):
    listed = "".join(f"  - {game}\n" for game in games)
    write("event.yaml", f"version: 1\nname: {name}\n{more}\ngames:\n{listed}")


def kit_text(name):
    return readers.all_text(f"out/kit/{name}")


def cut_cards(path):
    """Each sheet's cards as (table mark, link), in reading order."""
    pages = readers.placed_cards(path)[::2]
    images = readers.card_images(path, dpi=150)
    with pypdfium2.PdfDocument(path) as document:
        for number, cards in enumerate(pages):
            texts = [readers.text_in(document, 2 * number, card) for card in cards]
            assert all("Winter Clash" in text for text in texts)
            marks = [re.search(r"(Table|Spare) \d+", text)[0] for text in texts]
            yield [(mark, *readers.scan(next(images))) for mark in marks]


@pytest.mark.parametrize(
    ("deck", "options"), [(TAROT, ""), (FATE, "bleed: 3\nflip: short")], ids=["tarot", "fate"]
)
def test_cutting_and_stacking_gives_whole_decks_in_order(deck, options):
    write_event(f"{{deck: {deck.id}, tables: 2, spares: 1}}", more=f"base_url: {BASE}\n{options}")
    run("printkit kit event.yaml")
    path = f"out/kit/{deck.id}.pdf"
    sheets = list(cut_cards(path))
    heaps = [
        [sheet[slot] for sheet in sheets if slot < len(sheet)] for slot in range(len(sheets[0]))
    ]
    assert [card for heap in heaps for card in heap] == [
        (mark, f"{BASE}{deck.id}/{card.id}/")
        for mark in ("Table 1", "Table 2", "Spare 1")
        for card in deck.pile
    ]
    assert len(sheets) == -(-3 * len(deck.pile) // len(sheets[0]))

    pages, size = readers.placed_cards(path), readers.page_size(pypdf.PdfReader(path).pages[0])
    flip = "short" if options else "long"
    for fronts, backs in zip(pages[::2], pages[1::2], strict=True):
        for front, place, back in zip(fronts, pages[0], backs, strict=False):
            assert readers.seen_from_the_front(back, size, flip)[:5] == approx(front[:5], abs=0.01)
            assert front[:4] == place[:4] and len(fronts) == len(backs)
    assert len({back.form for backs in pages[1::2] for back in backs}) == 1
    assert not any("Table" in text for text in readers.page_texts(path)[1::2])


def test_plain_order_and_a_reprint():
    write_event("{deck: tarot, tables: 2, first_table: 7}", more=f"base_url: {BASE}\norder: plain")
    run("printkit kit event.yaml")
    cards = [card for sheet in cut_cards("out/kit/tarot.pdf") for card in sheet]
    assert cards == [(f"Table {n}", f"{BASE}tarot/{c.id}/") for n in (7, 8) for c in TAROT.pile]
    before = snapshot("out/kit")
    run("printkit kit event.yaml --table 8 --only tower")
    assert list(cut_cards("out/reprint/tarot-table-8.pdf")) == [
        [("Table 8", f"{BASE}tarot/the-tower/")]
    ]
    assert snapshot("out/kit") == before
    refused("printkit kit event.yaml --table 1 --only tower", "Table 7 to Table 8")


def net_of(path):
    """The first net's fold lines and the corners of its cut line, in mm."""
    with pdfplumber.open(path) as document:
        page = document.pages[0]
        cut = max(
            (c for c in page.curves if c["stroke"] and c["stroking_color"] in (0, (0,))),
            key=lambda c: -c["top"],
        )
        folds = [
            [round(line[side] * readers.MM, 2) for side in ("x0", "top", "x1", "bottom")]
            for line in page.lines
            if line["dash"] and line["dash"][0] and cut["top"] - 1 < line["top"] < cut["bottom"] + 1
        ]
        assert not (cut["dash"] and cut["dash"][0])
        return folds, [(x * readers.MM, y * readers.MM) for x, y in cut["pts"]]


def folded(lengths):
    """Where each crease ends up, seen edge on, when a strip is bent square at every one."""
    at, heading, creases = 0j, 1, [0j]
    for length in lengths:
        at, heading = at + length * heading, heading * 1j
        creases.append(at)
    return creases


@pytest.mark.parametrize(
    ("deck", "options", "needed"),
    [
        ("tarot", "", (70, 120, 23 * 0.32)),
        ("tarot", "sides: fold", (70, 120, 23 * 0.64)),
        ("fate", "paper: letter\nthickness: 0.4\nsleeves: yes", (66.5, 91.9, 37 * 0.52)),
    ],
)
def test_the_box_closes_and_the_deck_fits(deck, options, needed):
    write_event(f"{{deck: {deck}, tables: 1}}", more=options)
    run("printkit kit event.yaml")
    folds, cut = net_of(f"out/kit/{deck}-boxes.pdf")
    xs = [*sorted(x0 for x0, _, x1, _ in folds if x0 == x1), max(x for x, _ in cut)]
    back, left, front, right = (b - a for a, b in pairwise(xs))
    assert folded([back, left, front, right])[-1] == approx(0, abs=0.03)  # the tube closes
    assert 4 < xs[0] - min(x for x, _ in cut) < right  # the seam lies within the last side

    ys = sorted(y0 for x0, y0, x1, y1 in folds if y0 == y1 and [x0, x1] == approx(xs[:2], abs=0.02))
    lid, height, base = (b - a for a, b in pairwise(ys))
    lid_edge, *_, base_edge = folded([lid, height, base])
    assert base_edge - lid_edge == approx(height * 1j, abs=0.03)  # both end in one plane...
    assert lid == approx(left, abs=0.03)  # ...which is the front's
    assert (
        ys[0] - min(y for _, y in cut) > 8 and max(y for _, y in cut) - ys[-1] > 5
    )  # tuck and tab
    assert all(
        0.5 < room - size < 3 for room, size in zip((back, height, left), needed, strict=True)
    )
    assert "Table 1" in kit_text(f"{deck}-boxes.pdf") and "glue" in kit_text(f"{deck}-boxes.pdf")


def test_a_band_stands_in_for_a_box_that_does_not_fit():
    write_event("{deck: tarot, tables: 1}", more="thickness: 1.9")
    assert "wrap-around bands" in run("printkit kit event.yaml").stderr
    folds, cut = net_of("out/kit/tarot-boxes.pdf")
    assert [x0 == x1 for x0, _, x1, _ in folds] == [True] * 4
    assert max(x for x, _ in cut) - folds[0][0] == approx(2 * (70 + 23 * 1.9) + 6, abs=0.1)


def test_the_smallest_kit_its_manifest_its_zip_and_its_cover():
    assert "Writing Mordheim Tarot: 1 of 11" in run("printkit kit --tables 2").stderr
    files = snapshot("out/kit")
    with zipfile.ZipFile("out/kit.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
    manifest = json.loads(files.pop("manifest.json"))["files"]
    assert {entry["path"]: entry["sha256"] for entry in manifest} == {
        name: hashlib.sha256(data).hexdigest() for name, data in files.items()
    }
    cover, total = kit_text("cover.pdf"), 0
    for entry in (entry for entry in manifest if entry["path"].endswith(".pdf")):
        path = f"out/kit/{entry['path']}"
        assert entry["pages"] == len(pypdf.PdfReader(path).pages) and readers.fonts_are_embedded(
            path
        )
        if row := re.search(rf" {entry['path']} .*?(one|two)-sided (\d+) (\d+)", cover):
            assert int(row[3]) * {"one": 1, "two": 2}[row[1]] == entry["pages"] * int(row[2])
            total += int(row[3])
    assert f"{total} sheets" in cover and cover.count("Table 2") == 2 and cover.count(".pdf") == 10
    assert "Not part of the deck" in readers.page_texts("out/kit/fate-reminders.pdf")[1]
    assert kit_text("table-signs.pdf").count("TABLE") == 8
    run("printkit kit --tables 2 --out again")
    assert snapshot("again") == snapshot("out")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_reference_sheets_long_names_and_rulings(paper):
    name = "Championnat d'Île-de-France de Mordheim et d'Épic, Grande Finale d'Hiver 2027"
    player = "Žofia Ďurišová-Łęczycka de la Santísima Trinidad Fernández"
    write("pairings.csv", f"{HEADER}1,1,{player},1500\n1,1,Игорь <b>,1480\n")
    more = f"paper: {paper}\nbase_url: {BASE}\nrulings: [Cocked dice <b> stand.]"
    write_event("{deck: tarot, tables: 1}", PAIRED, name=name, more=more)
    assert "warning" not in run("printkit kit event.yaml").stderr
    for path in Path("out/kit").glob("*.pdf"):
        assert name.replace("-", "") in re.sub("[-\x02]", "", readers.all_text(path)), path
        page = (0, 0, *readers.page_size(pypdf.PdfReader(path).pages[0]))
        assert all(readers.inside(letter, page, 5) for letter in readers.letters(path, 0))
    assert player in kit_text("deal-slips.pdf") and "Игорь <b>" in kit_text("deal-slips.pdf")
    for deck in (TAROT, FATE):
        (image,) = readers.page_images(f"out/kit/{deck.id}-reference.pdf", 150)
        assert readers.scan(image) == [f"{BASE}{deck.id}/"]
        text = kit_text(f"{deck.id}-reference.pdf")
        assert all(card.name in text for card in deck.cards) and "Cocked dice <b> stand." in text
        page = Path(f"out/kit/site/{deck.id}/{deck.cards[0].id}/index.html").read_text("utf-8")
        assert "Cocked dice &lt;b&gt; stand." in page
    assert "Points up to Cards 500 1 1000 2 1500 3" in text


def test_slips_agree_with_roll_fate_and_are_blank_without_pairings():
    write("pairings.csv", HEADER + ROUND_1)
    write_event(PAIRED)
    run("printkit kit event.yaml")
    first, second = readers.page_texts("out/kit/deal-slips.pdf")
    for armies in ("Red=1500 Blue=1480", "Green=1001 Gold=1000"):
        for player in as_json(f"roll fate {armies} --method points")["players"]:
            assert f"{player['count']} cards {player['name']} {player['working']}" in first
    assert second.count("Name and points") == 4 and second.count("3000 6") == 2


def test_dice_leave_a_box_or_are_rolled_from_the_seed_and_rounds_are_independent():
    game = PAIRED.replace("points", "d6-1")
    write("pairings.csv", HEADER + ROUND_1)
    write_event(game)
    run("printkit kit event.yaml")
    assert "roll cards Red 1500 points · roll D6-1" in kit_text("deal-slips.pdf")
    write_event(game, more="seed: 4711")
    run("printkit kit event.yaml")
    rolled = re.findall(r"(\d) cards \w+ \d+ points · D6-1 rolls (\d)", kit_text("deal-slips.pdf"))
    assert [(int(cards), int(die)) for cards, die in rolled] == [(n - 1, n) for n in (4, 6, 6, 3)]

    assert "slips are blank" in run("printkit kit event.yaml --round 2").stderr
    run("printkit kit event.yaml --round 1")
    before = snapshot()
    write("pairings.csv", f"{HEADER}2,1,Red,1500\n2,1,Gold,1000\n2,BYE,Blue,1480\n{ROUND_1}")
    for number in (1, 2):
        run(f"printkit kit event.yaml --round {number}")
    changed = {name for name, data in snapshot().items() if before.get(name) != data}
    assert changed == {".printkit.json", "kit/deal-slips-round-2.pdf"}
    assert "Gold" in kit_text("deal-slips-round-2.pdf") and "Blue" not in kit_text(
        "deal-slips-round-2.pdf"
    )
    refused("printkit kit event.yaml --round 3", "no slips for round 3")


def test_untidy_pairings_and_byes():
    write("pairings.csv", HEADER + ROUND_1)
    write_event(PAIRED.replace("tables: 2", "tables: 3"))
    run("printkit kit event.yaml")
    clean = snapshot()
    rows = [
        "Winter Clash;;;",
        "",
        "Rnd;Table No;Name;PTS",
        "Round 1;Table 1;Red;1.500",
        "R1;1,0;Blue;1480 pts",
    ]
    rows += ["1;2;Green;1001", "1;2;Gold;1000", "1;3;Zoë;900", "1;3;BYE;", "1;bye;Al;", "1;;Bo;900"]
    write("pairings.csv", "\r\n".join(rows).encode("cp1252"))
    assert run("printkit kit event.yaml").stderr.count("has a bye") == 3
    assert snapshot() == clean


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (
            ROUND_1.replace("Gold", "red"),
            'row 5, column C (player): "red" is in this round twice: also in row 2',
        ),
        ("1,1,Red,1500\n", 'row 2: Table 1 in round 1 has one player, "Red"'),
        (ROUND_1.replace("1,2,", "1,9,"), "row 4, column B (table): There is no table 9"),
        (ROUND_1 + "5,1,Red,1500\n", "row 6, column A (round): There is no round 5"),
        (ROUND_1.replace("1480", "lots"), "row 3, column D (points)"),
        (ROUND_1.replace("1480", ""), "row 3: This deal needs a points total for Blue"),
        (ROUND_1.replace("1480", "20000"), "row 2: This deal needs 44 cards"),
    ],
)
def test_faulty_pairings_are_reported_by_row_and_nothing_is_written(rows, words):
    write("pairings.csv", HEADER + rows)
    write_event(PAIRED)
    refused("printkit kit event.yaml", f"pairings.csv, {words}")
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("{deck: fate, tables: 2, method: 4d6}", "can need 48 cards, and the deck has only 36"),
        ("{deck: fate, tables: 2, per: 100}", "max_points"),
        ("{deck: fate, tabels: 2}", 'Did you mean "tables"'),
        ("{deck: faet, tables: 2}", 'Did you mean "fate"'),
        ("{deck: fate, tables: 0}", "1 or more"),
    ],
)
def test_faulty_events(game, words):
    write_event(game)
    refused("printkit kit event.yaml", "event.yaml, line 5", words)


def test_a_rebuild_clears_its_own_files_and_an_interrupted_one_changes_nothing(monkeypatch):
    write_event("{deck: tarot, tables: 1}", "{deck: fate, tables: 1}")
    run("printkit kit")
    write("out/kit/site/fate/mine.txt", "notes")
    before = snapshot()
    write_event("{deck: tarot, tables: 2}")

    def ctrl_c(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(assemble, "cover_pages", ctrl_c)
        run("printkit kit", code=130)
    assert snapshot() == before
    run("printkit kit")
    assert [name for name in snapshot() if "fate" in name or "slips" in name] == [
        "kit/site/fate/mine.txt"
    ]
    assert "mine.txt" not in str(zipfile.ZipFile("out/kit.zip").namelist())


def test_the_starter_event_and_one_of_version_1():
    run("printkit init --event")
    assert "warning" not in run("printkit kit event.yaml").stderr
    shutil.copytree(SAMPLES / "v1", "old")
    run("printkit kit old/event.yaml")
    assert "Red Elves · 900 points · D3 rolls" in kit_text("deal-slips.pdf")
    assert "Suggested" not in kit_text("tarot-reference.pdf")


def test_later_parts_take_on_the_options_that_the_kit_was_built_with():
    write_event("{deck: fate, tables: 1}")
    run(f"printkit kit --paper letter --ink-saver --base-url {BASE} --name Other")
    run("printkit kit --table 1 --only minefield --only reminder")
    (image,) = readers.card_images("out/reprint/fate-table-1.pdf")
    assert (
        readers.scan(image) == [f"{BASE}fate/minefield/"] and image.getpixel((9, 500)) == (255,) * 3
    )
    assert "Other" in readers.all_text("out/reprint/fate-table-1-reminder.pdf")
    run("printkit kit --round 1")
    assert pypdf.PdfReader("out/kit/deal-slips-round-1.pdf").pages[0].mediabox.width == 612


def test_what_is_probably_a_slip_of_the_hand_is_pointed_out():
    write("pairings.csv", "round,table,player,points,scenario\n1,1,Red,15000,ambush\n1,1,Blue,3,\n")
    write_event(PAIRED, more="rulings: [Roll again, unless both agree.]")
    messages = run("printkit kit").stderr
    for words in (
        'row 2: "Red" has an army of 15,000 points',
        'row 3: "Blue" has an army of 3 points',
        "Ambush deals by standard",
        "no slip, at table 2",
        'line 3: YAML ends a text at the comma after "Roll again"',
    ):
        assert words in messages


def test_a_letter_that_no_font_has_is_laid_at_the_events_name():
    write_event("{deck: fate, tables: 1}", name="Clash 🪙")
    (message,) = refused("printkit kit", "event.yaml, line 2: No font has").splitlines()
    assert "🪙" in message


def test_the_cover_never_ends_on_a_blank_page():
    for tables in range(23, 29):  # the packing list reaches the foot of the page in this range
        write_event(f"{{deck: tarot, tables: {tables}}}", more="qr: none")
        run("printkit kit")
        assert all(readers.page_texts("out/kit/cover.pdf"))


def test_a_reprint_comes_from_the_cards_that_the_kit_was_built_from():
    write("house.yaml", "decks: {fate: {extends: fate, cards: [{name: Minefield, text: Boom.}]}}")
    write_event("{deck: fate, tables: 1}")
    run("printkit kit --cards house.yaml")
    run("printkit kit --table 1 --only minefield")
    assert "Boom." in readers.all_text("out/reprint/fate-table-1.pdf")
