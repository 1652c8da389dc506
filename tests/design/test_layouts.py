"""Users' layouts, and their mistakes."""

import pytest
import readers
import yaml
from pictures import RED
from running import ROOT, refused, run, write, write_deck

CARD = {"name": "Ambush", "text": "Strike first."}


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
