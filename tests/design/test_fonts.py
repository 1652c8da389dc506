"""Users' own fonts."""

import shutil

import pytest
import readers
from running import refused, run, write, write_deck

from printkit import bundled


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


def test_a_title_that_the_title_face_lacks_is_set_whole_in_the_text_face():
    write_deck({"name": "Eye of Судьба", "text": "Ρίξε ένα ζάρι."}, layout="tarot")
    run("printkit render")
    assert "Eye of Судьба Ρίξε ένα ζάρι." in readers.all_text("out/club.pdf")
    assert not any("Pirata" in letter.font for letter in readers.letters("out/club.pdf", 0))
