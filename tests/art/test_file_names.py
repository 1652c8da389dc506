"""Which file a picture's name means."""

import os
import unicodedata
from pathlib import Path

import pytest
from art_on_cards import front_with
from pictures import RED, red_over_blue, where_is
from running import refused, write_deck

from printkit.load import paths


def save(name):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    red_over_blue().save(name)


@pytest.mark.parametrize(
    ("typed", "file"),
    [
        ("bunker", "bunker.png"),
        ("bunker", "art/bunker.webp"),
        ("bunker", "Art/Bunker.JPG"),
        ("Art\\Orc.PNG", "art/orc.png"),
        ("café.png", unicodedata.normalize("NFD", "art/CAFÉ.png")),
        (unicodedata.normalize("NFD", "Bilder/Ödland.jpg"), "bilder/ödland.jpg"),
        ("St. George", "st. george.png"),
    ],
)
def test_the_users_own_picture_is_found(typed, file):
    save(file)
    assert where_is(RED, front_with(typed))


def test_a_name_that_fits_two_files_is_not_guessed():
    save("Orc.png")
    if Path("ORC.png").exists():
        pytest.skip("this disk takes the two names for one")
    save("ORC.png")
    assert paths.relative("ORC.png", Path()) == Path("ORC.png")
    write_deck({"name": "A", "text": "Go.", "art": "orc.png"})
    refused("printkit check", "orc.png", "Did you mean")


def test_a_file_added_later_is_found():
    os.utime(".", (0, 0))
    assert not paths.relative("orc.png", Path()).exists()
    save("Orc.png")
    assert paths.relative("orc.png", Path()).exists()
