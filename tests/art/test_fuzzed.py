"""Mangled pictures get a message, and never a traceback."""

import random
from pathlib import Path

import pytest
from fuzzing import ROUNDS, mangled, survives
from pictures import GRADIENT, red_over_blue
from running import write, write_deck


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp", "a.svg"])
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
