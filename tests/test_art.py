"""Users' own art, backs, fonts and icons, seen in the finished PDF."""

import base64
import shutil
from pathlib import Path

import pytest
import readers
from pictures import BLUE, GRADIENT, RED, red_over_blue, svg, where_is
from PIL import Image
from running import refused, run, write, write_deck

from printkit import bundled


def front_with(art, layout="plain", **card):
    write_deck({"name": "Art", "text": "Go.", "art": art, **card}, layout=layout)
    assert "warning" not in run("printkit render").stderr
    return next(readers.card_images("out/club.pdf", 150))


def save_rotated(path):
    exif = Image.Exif()
    exif[0x0112] = 6  # as a phone held upright saves it
    red_over_blue().rotate(90).save(path, exif=exif)


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("a.png", red_over_blue().save),
        ("a.JPG", red_over_blue().save),
        ("palette.png", red_over_blue().quantize().save),
        ("cmyk.jpg", red_over_blue().convert("CMYK").save),
        ("phone.jpg", save_rotated),
        (
            "a.svg",
            lambda path: write(
                path,
                svg(
                    '<rect width="100" height="50" rx="5" fill="#dc1e1e"/>'
                    '<g transform="translate(0 50)"><path d="M0 0h100v50H0z" fill="#1e1edc"/></g>'
                ),
            ),
        ),
    ],
)
def test_pictures_are_upright_and_true_in_colour(name, save):
    save(name)
    front = front_with(name)
    red, blue = where_is(RED, front), where_is(BLUE, front)
    assert red[3] <= blue[1]
    assert red[2] - red[0] == pytest.approx(blue[3] - red[1], abs=4)  # still square
    assert bool(readers.images_in("out/club.pdf")) != name.endswith("svg")


def test_transparency_shows_the_card_beneath():
    image = Image.new("RGBA", (900, 900))
    image.paste((*RED, 255), (300, 300, 600, 600))
    image.save("clear.png")
    write("gradient.svg", GRADIENT)
    for name in ("clear.png", "gradient.svg"):
        front = front_with(name)
        assert where_is(RED, front) and not where_is((0, 0, 0), front.crop((30, 90, 345, 230)))
        assert readers.fonts_are_embedded("out/club.pdf")


@pytest.mark.parametrize("layout", ["plain", "fate", "tarot"])
def test_cropped_art_fills_its_window_and_no_more(layout):
    red_over_blue((1200, 1200)).save("a.png")
    front = front_with("a.png", layout, art_fit="crop")
    left, _, right, _ = where_is(RED, front)
    assert 20 < left < 40 and 20 < front.width - right < 40


def test_a_picture_is_embedded_once_however_often_it_is_used():
    red_over_blue((1200, 1200)).save("a.jpg")
    cards = [
        {"name": f"N{n}", "text": "[icon:a.jpg]", "art": "a.jpg", "copies": 3} for n in range(5)
    ]
    write_deck(*cards, back="a.jpg")
    run("printkit render --bleed 1")
    assert len(readers.images_in("out/club.pdf")) == 1
    back = readers.placed_cards("out/club.pdf")[1][0]
    page = next(readers.page_images("out/club.pdf", 100, [1]))
    in_the_bleed = (round((back.left - 0.6) / 0.254), round((back.top - 0.6) / 0.254))
    assert page.getpixel(in_the_bleed) == pytest.approx(RED, abs=6)


def test_an_icon_stands_in_the_line_and_is_named_where_there_are_no_pictures():
    write("art/hit.svg", svg('<rect width="100" height="100" fill="#dc1e1e"/>'))
    write_deck({"name": "Icons", "text": "Take [icon:hit] now [icon:medal]."})
    run("printkit render")
    (front,) = readers.card_images("out/club.pdf")
    assert readers.scan(front) == ["Icons\nTake (hit) now (medal)."]
    left, _, right, _ = (side * 25.4 / 300 for side in where_is(RED, front))
    card = readers.placed_cards("out/club.pdf")[0][0]
    last, following = readers.letters("out/club.pdf", 0)[8:10]
    assert (last.text, following.text) == ("e", "n")
    assert last.right < card.left + left < card.left + right < following.left


def test_own_fonts_and_the_fallback_chain():
    shutil.copy(bundled.FONTS / "PirataOne-Regular.ttf", "Mine.ttf")
    write("layouts/mine.yaml", "extends: plain\nfonts: {text: ../Mine.ttf}")
    write_deck({"name": "Name", "text": "Go Я"}, layout="mine")
    run("printkit render")
    fonts = {letter.text: letter.font for letter in readers.letters("out/club.pdf", 0)}
    assert "Pirata" in fonts["G"] and "FiraSans" in fonts["Я"]

    shutil.copy(bundled.FONTS / "FiraSans-Italic.ttf", "Extra.ttf")
    write_deck({"name": "Name", "text": "Go Я"}, layout="mine", fonts=["Extra.ttf"])
    run("printkit render")
    assert any(
        one.text == "Я" and "Italic" in one.font for one in readers.letters("out/club.pdf", 0)
    )


@pytest.mark.parametrize(
    ("content", "words"), [(b"OTTO" + bytes(99), "CFF"), (b"junk", "cannot be used")]
)
def test_fonts_that_cannot_be_embedded(content, words):
    write("font.otf", content)
    write_deck({"name": "A", "text": "Go."}, fonts=["font.otf"])
    refused("printkit check", "font.otf", words, "TrueType outlines")


def test_faulty_art_is_reported_card_by_card():
    red_over_blue((100, 100)).save("small.png")
    write("cut.png", Path("small.png").read_bytes()[:120])
    write("bad.svg", "<svg")
    write("words.svg", svg('<text y="50" font-family="Rare">Łódź</text>'))
    names = ["smal.png", "cut.png", "bad.svg", "bunkr", "small.png", "words.svg"]
    write_deck(*({"name": f"N{n}", "text": "Go.", "art": name} for n, name in enumerate(names)))
    refused(
        "printkit check",
        '"N0": Art "smal.png": There is no such file. Did you mean "small.png"?',
        '"N1": Art "cut.png": The file is damaged',
        '"N2": Art "bad.svg": The SVG is damaged',
        '"N3": Art "bunkr": No bundled icon has this name. Did you mean "bunker"?',
        '"N4": Art "small.png" prints at 10',
        '"N5": Art "words.svg": Its text is drawn in Fira Sans',
    )


@pytest.mark.parametrize(
    "drawing",
    [
        svg('<image href="other.png" width="9" height="9"/>'),
        svg('<image xlink:href="http://127.0.0.1:9/a.png" width="9" height="9"/>'),
        svg('<use href="other.svg#a"/>'),
        svg("<style>@import 'other.css';</style>"),
        svg('<rect width="9" height="9" style="fill: url( other.svg#a)"/>'),
        '<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]>' + svg("<text>&e;</text>"),
    ],
)
def test_an_svg_cannot_pull_in_anything(drawing):
    red_over_blue().save("other.png")
    write("a.svg", drawing)
    write_deck({"name": "A", "text": "Go.", "art": "a.svg"})
    refused("printkit render", "a.svg", "Embed what it links to")


def test_the_site_shows_own_art_without_its_scripts():
    write("a.svg", svg('<script>go()</script><circle r="50" fill="#dc1e1e" onclick="go()"/>'))
    red_over_blue().save("b.jpg")
    write_deck({"name": "A", "text": "[icon:b.jpg]", "art": "a.svg"})
    run("printkit site")
    page = Path("out/site/club/a/index.html").read_text(encoding="utf-8")
    assert 'fill="#dc1e1e"' in page and "data:image/jpeg" in page and "go()" not in page


def test_svg_effects_are_drawn():
    red_over_blue((8, 8)).save("inner.png")
    embedded = base64.b64encode(Path("inner.png").read_bytes()).decode()
    ring = GRADIENT.replace('"50" fill=', '"40" fill="none" stroke-width="20" stroke=')
    image = f'<image width="100" height="100" href="data:image/png;base64,{embedded}"/>'
    for drawing in (ring, svg(image, 'viewBox="0 0 200 100"')):
        front = front_with(write("a.svg", drawing).name)
        assert where_is(RED, front) and where_is(BLUE, front)
    assert readers.images_in("out/club.pdf")[0]["/Height"] == 1000  # not stretched to a square
    faded = '<circle r="60" fill="currentColor"/><circle cx="90" r="9" opacity=".4"/>'
    write("layouts/red.yaml", "extends: plain\ncolors: {accent: '#dc1e1e', header: '#000'}")
    write("art/faded.svg", svg(faded))
    assert where_is(RED, front_with("faded", "red"))


def test_a_photos_camera_data_stays_out_of_the_pdf():
    exif = Image.Exif()
    exif[0x010E] = "taken at home"
    red_over_blue().save("a.jpg", exif=exif)
    front_with("a.jpg")
    assert b"taken at home" not in Path("out/club.pdf").read_bytes()
