"""Mangled files get a message, and never a traceback."""

import io
import random
import zipfile
from pathlib import Path

import pytest
from fuzzing import ROUNDS, mangled, survives
from running import SAMPLES, write
from workbooks import UNTIDY, save_ods, save_xlsx


def mangled_inside(path, chance):
    repacked = io.BytesIO()
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(repacked, "w") as target:
        for name in source.namelist():
            spoil = name == "content.xml" or "worksheets/" in name
            target.writestr(
                name, mangled(source.read(name), chance) if spoil else source.read(name)
            )
    return repacked.getvalue()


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
