"""Ids made from names."""

from pathlib import Path

import pytest
from running import refused, run, write, write_deck

from printkit.names import slug


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Déjà Vu!", "deja-vu"), ("Żółta Śmierć", "zolta-smierc"), ("Ork's 1:20", "orks-1-20")],
)
def test_ids_made_from_names_never_change(name, expected):
    assert slug(name) == expected


def test_names_without_latin_letters_get_ids_of_their_own():
    assert slug("Судьба") == "card-326a59d5" != slug("Удача")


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
