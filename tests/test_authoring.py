"""init, house rules, layouts, check and preview."""

import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import readers
import yaml
from pictures import RED, where_is
from PIL import Image
from running import ROOT, SAMPLES, as_json, refused, run, snapshot, write, write_deck

from printkit.starter.files import FORMATS, schema

CARD = {"name": "Ambush", "text": "Strike first."}


def test_an_unedited_copy_prints_the_same_bytes():
    run("printkit render --out bundled")
    run("printkit init")
    assert "warning" not in run("printkit render").stderr
    assert snapshot() == snapshot("bundled")
    layout = Path("layouts/fate.yaml")
    layout.write_text(layout.read_text().replace("when: When", "when: Wann"))
    run("printkit render fate")
    assert "WANN" in readers.all_text("out/fate.pdf")


def test_the_blank_starter_is_ready_to_print():
    run("printkit init mine --blank")
    assert len(as_json("printkit list my-deck --cards mine/cards.yaml")["cards"]) == 3
    assert "Ready to print" in run("printkit check --cards mine/cards.yaml").stdout


def test_init_never_overwrites():
    write("layouts/tarot.yaml", "mine")
    assert "Kept" in run("printkit init").stderr
    before = snapshot(".")
    refused("printkit init --blank", "never overwrites")
    assert snapshot(".") == before and before["layouts/tarot.yaml"] == b"mine"


@pytest.mark.parametrize("name", FORMATS)
def test_the_published_schemas_are_fresh(name):
    published = (ROOT / "docs" / "schemas" / f"{name}.schema.json").read_text()
    assert json.loads(published) == json.loads(schema(name)), "run `make docs`"


@pytest.mark.parametrize("options", ["", "--blank", "--event"])
def test_starter_files_satisfy_the_schemas_that_they_name(options):
    run(f"printkit init {options}")
    for path in Path().rglob("*.yaml"):
        text = path.read_text(encoding="utf-8")
        rules = json.loads((path.parent / text.splitlines()[0].split("=")[1]).read_text())
        data = json.loads(json.dumps(yaml.safe_load(text), default=str))
        jsonschema.validate(data, rules)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(data | {"colour": 1}, rules)


def test_house_rules_change_add_and_drop_cards():
    write_deck(
        {"name": "the tower", "text": "Undead get +1."},
        {"id": "death", "name": "Der Tod"},
        {"name": "The Rat", "text": "Squeak.", "warband": "Clan Eshin"},
        {"name": "The Star", "copies": 0},
        extends="tarot",
        drop=["moon"],
    )
    cards = {card["id"]: card for card in as_json("printkit list club")["cards"]}
    assert len(cards) == 21 and not cards.keys() & {"the-moon", "the-star"}
    assert (cards["the-tower"]["text"], cards["the-tower"]["number"]) == ("Undead get +1.", "16")
    assert cards["death"]["name"] == "Der Tod" and "Knocked Down" in cards["death"]["text"]
    assert "the-rat" in as_json("roll turn -w undead -w orcs")["absent"]
    assert "70 x 120" in run("printkit render").stdout


def test_house_rule_slips_are_caught():
    write_deck(
        {"name": "The Towr", "text": "Go."},
        {"name": "Sun", "copies": 0},
        extends="tarot",
        drop=["comet"],
    )
    refused(
        "printkit check", 'not change "The Tower"', 'not change "The Sun"', 'no card called "comet"'
    )


def test_a_layout_extends_another_and_translates_it():
    write(
        "layouts/fate.yaml",
        "extends: fate\ncolors: {edge: '#dc1e1e'}\nwords: {when: Quand, back: Sort}",
    )
    write_deck({"name": "Ruse", "text": "Avancez.", "timing": "Tôt."}, layout="fate", title="Jeu")
    run("printkit render")
    front, back = readers.page_texts("out/club.pdf")
    assert front.startswith("RUSE Avancez. QUAND Tôt. Jeu") and back.count("SORT") == 2
    image = next(readers.card_images("out/club.pdf"))
    assert image.getpixel((15, 500)) == pytest.approx(RED, abs=2)


@pytest.mark.parametrize("layout", ["tarot", "fate", "plain"])
def test_bundled_layouts_print_every_field_and_keep_their_words_translatable(layout):
    fields = {
        "subtitle": "Sly",
        "kind": "Trick",
        "timing": "Early.",
        "note": "Once.",
        "number": "007",
    }
    options = [{"name": f"Way{n}", "text": f"Does{n}."} for n in range(3)]
    write_deck(CARD | fields, {"name": "Fork", "options": options}, layout=layout)
    assert "warning" not in run("printkit render").stderr
    text = readers.all_text("out/club.pdf").lower()
    assert all(word.lower() in text for word in (*fields.values(), "Way2", "Does2"))
    data = yaml.safe_load((ROOT / "layouts" / f"{layout}.yaml").read_text())
    for element in data["front"] + data["back"]:
        outside = "".join(part.partition("{")[0] for part in element.get("text", "").split("}"))
        assert not any(char.isalpha() for char in outside)


def test_files_of_version_1_still_open():
    shutil.copytree(SAMPLES / "v1", ".", dirs_exist_ok=True)
    assert "warning" not in run("printkit render").stderr
    assert "Nightfall" in readers.all_text("out/club.pdf")
    assert as_json("roll fate 900 800 --scenario raid --deck club")["players"][0]["count"] == 3


NAME = "{type: text, box: [5, 5, -5, 15], text: '{name}'}"
RULE = "{type: text, box: [5, 20, -5, 50], text: '{text}'}"


@pytest.mark.parametrize(
    ("element", "words"),
    [
        ("{type: text, box: [1, 60, 30, 70], text: Hi, align: left}", "outside the safe zone"),
        ("{type: qr, box: [-26, -26, -2, -2]}", "QR code is outside the safe zone"),
        ("{type: qr, box: [20, 20, 45, 45]}", "text and the QR code print over each other"),
        ("{type: qr, box: [20, 60, 28, 68]}", "modules would be under 0.34 mm"),
        ("{type: rect, box: [5, 5, 9, 9], fill: acent}", 'line 4: "acent" is not a colour'),
        ("{type: rect, box: [5, 5, 9, 9], fil: ink}", 'Unknown key "fil". Did you mean "fill"'),
        ("{type: rect, box: [5, 5, 9]}", 'line 4: "box" has too few values'),
        ("{type: rect, box: [5, top, 9, 9]}", 'no guide called "top"'),
        ("{type: rect, box: [50, 5, -50, 9]}", "no room left"),
        ("{type: blob, box: [5, 5, 9, 9]}", 'Unknown type "blob"'),
        ("{type: text, box: [5, 60, -5, 70], text: '{nmae}'}", 'Did you mean "name"'),
        ("{type: rect, box: bleed, when: not ark}", 'Did you mean "art"'),
    ],
)
def test_layout_mistakes(element, words):
    write("mine.yaml", f"front:\n- {NAME}\n- {RULE}\n- {element}")
    write_deck(CARD, layout="mine.yaml")
    refused("printkit check --base-url https://a.org", words)


def test_a_layout_that_drops_something_says_so():
    write("mine.yaml", f"front: [{NAME}]")
    write_deck(CARD | {"timing": "Early."})
    messages = run("printkit render --layout mine.yaml").stderr
    for words in ("does not print the text", "does not print the timing", "has no QR code"):
        assert words in messages


def test_backs_cannot_differ_and_layouts_cannot_loop():
    write("a.yaml", f"extends: plain\nback: [{NAME}]")
    refused("printkit check --layout a.yaml", 'no field called "name"')
    write("a.yaml", "extends: b")
    write("b.yaml", "extends: a")
    refused("printkit check --layout a.yaml", "in a circle")


def test_check_is_renders_preflight_and_writes_nothing():
    write_deck({"name": "A", "text": "🪙"}, {"name": "B", "txt": "Go."}, layuot="fate")
    assert refused("printkit check") == refused("printkit render")
    result = json.loads(run("printkit check --json", code=1).stdout)
    assert not result["ok"] and all(problem["cure"] for problem in result["problems"])
    places = {(one["file"], one["line"], one["card"]) for one in result["problems"]}
    assert places == {("cards.yaml", 5, None), ("cards.yaml", 7, "A"), ("cards.yaml", 10, "B")}
    write_deck(CARD)
    assert as_json("printkit check --base-url https://a.org") == {"ok": True, "problems": []}
    assert not Path("out").exists()


def test_preview_shows_every_design_and_lines_on_request():
    cut_line = (255, 25, 153)
    run("printkit preview fate --base-url https://a.org")
    sheet = Image.open("out/preview/fate.png")
    assert len(set(readers.scan(sheet))) == 21
    assert min(abs(color[1] - 25) + 255 - color[0] for _, color in sheet.getcolors(10**6)) > 30
    run("printkit preview fate --lines --only minefield")
    assert where_is(cut_line, Image.open("out/preview/fate.png").resize((2000, 1500), 0))


def test_watch_redraws_on_every_save_and_survives_a_broken_one():
    write("layouts/mine.yaml", "extends: plain")
    write_deck(CARD, layout="mine")
    command = [sys.executable, "-m", "printkit", "preview", "--watch"]
    watcher = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    signal.alarm(120)  # a watcher that misses a save must not hang the suite

    def next_round():
        messages = "".join(iter(watcher.stderr.readline, "Watching for changes. Ctrl-C stops.\n"))
        return messages, Path("out/preview/club.png").read_bytes()

    def save(name, text):
        write("saving", text).replace(name)

    try:
        _, first = next_round()
        good = Path("cards.yaml").read_text()
        save("cards.yaml", "decks: [")
        messages, kept = next_round()
        assert "error" in messages and kept == first
        save("cards.yaml", good.replace("first", "last"))
        _, second = next_round()
        save("layouts/mine.yaml", "extends: tarot")
        assert len({first, second, next_round()[1]}) == 3
    finally:
        watcher.send_signal(signal.SIGINT)
        code = watcher.wait()
        signal.alarm(0)
    assert code == 0


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ("extends: fate\ncolors: {paper: '#101010'}", "text is hard to tell from its background"),
        ("extends: fate\ncolors: {edeg: '#101010'}", 'colour "edeg". Did you mean "edge"'),
        ("extends: fate\nwords: {wen: Quand}", 'Did you mean "when"'),
        (f"front: [{RULE}, {{type: art, source: medal, box: bleed}}]", "drawn over the text"),
        (f"front: [{RULE}, {{type: rect, fill: accent, box: bleed}}]", "drawn over the text"),
    ],
)
def test_layouts_that_would_print_wrongly_get_a_warning(layout, words):
    write("mine.yaml", layout)
    write_deck(CARD, layout="mine.yaml")
    assert words in run("printkit check").stderr


def test_a_warband_card_always_names_its_warband():
    write_deck(CARD | {"warband": "Orc Mob"})
    assert "Orc Mob. Nobody fields this warband?" in run("printkit show ambush").stdout
