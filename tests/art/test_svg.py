"""Users' SVG drawings."""

import base64
from pathlib import Path

import pytest
import readers
from art_on_cards import front_with
from pictures import BLUE, GRADIENT, RED, red_over_blue, svg, where_is
from running import refused, write, write_deck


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
