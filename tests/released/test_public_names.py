"""The check of released names, tried on a small package."""

import sys

import pytest
from running import write

from released.public_names import breaks, record_of

RELEASED = '''
from typing import NamedTuple
LIMIT = 4
class Refusal(ValueError): ...
class Seat(NamedTuple):
    name: str
    points: int = 0
class Table:
    def __init__(self, seed): self.seed = seed
    def turn(self, die=None): ...
def deal(deck, count, *, seed=0):
    """Deal."""
def _helper(): ...
'''
CHANGES = [
    ("LIMIT = 4", "LIMIT = 5", None),
    ("Deal.", "Deal cards.", None),
    ("_helper", "_other", None),
    ("seed=0)", "seed=0, more=1)", None),
    ("deck, count,", "deck: str, count: int, more=1,", None),
    ("class Refusal(ValueError)", "class _Base(ValueError): ...\nclass Refusal(_Base)", None),
    ("LIMIT", "MOST", "LIMIT: Public object was removed"),
    ("def deal", "def give", "deal: Public object was removed"),
    ("def turn", "def go", "Table.turn: Public object was removed"),
    ("self.seed", "self._seed", "Table.seed: Public object was removed"),
    ("deck, count", "count, deck", "deal(deck): Positional parameter was moved"),
    ("deck, count", "pile, count", "deal(deck): Parameter was removed"),
    ("count, *", "*, count", "deal(count): Parameter kind was changed"),
    ("seed=0", "seed=1", "deal(seed): Parameter default was changed"),
    ("die=None", "die", "turn(die): Parameter is now required"),
    ("self, seed", "self, seed, deck", "__init__(deck): Parameter was added as required"),
    ("(ValueError)", "(Exception)", "Refusal: is no longer a ValueError"),
    ("int = 0", "int = 0\n    race: str = ''", "Seat: must unpack into exactly name, points"),
    ("name: str\n    points: int = 0", "points: int\n    name: str", "Seat: must unpack"),
    ("int = 0", "int", "(points): Parameter is now required"),
]


@pytest.fixture
def breaks_after(folder, monkeypatch):
    write("old/sample/__init__.py", "")
    write("old/sample/play.py", RELEASED)
    write("new/sample/__init__.py", "")

    def check(**modules):
        for name, code in modules.items():
            write(f"new/sample/{name}.py", code)
        monkeypatch.syspath_prepend(folder / "new")
        return "\n".join(breaks(record_of("sample", folder / "old"), "sample", folder / "new"))

    yield check
    for name in [name for name in sys.modules if name.partition(".")[0] == "sample"]:
        del sys.modules[name]


@pytest.mark.parametrize("moved", [False, True])
@pytest.mark.parametrize(("old", "new", "expected"), CHANGES)
def test_changes(breaks_after, old, new, expected, moved):
    code = RELEASED.replace(old, new)
    assert code != RELEASED
    names = [name for name in ("LIMIT", "Refusal", "Seat", "Table", "deal") if name in code]
    imports = f"from sample._home import {', '.join(names)}"
    found = breaks_after(play=imports, _home=code) if moved else breaks_after(play=code)
    assert expected in found if expected else not found


def test_a_name_must_be_there_when_the_program_runs(breaks_after):
    imports = "import typing\nif typing.TYPE_CHECKING:\n    from sample._home import deal"
    assert "deal: Public object was removed" in breaks_after(play=imports, _home=RELEASED)


def test_a_module_must_stay(breaks_after):
    assert "sample.play: cannot be imported" in breaks_after(_home=RELEASED)


def test_a_package_in_the_current_folder_is_not_mistaken_for_it(breaks_after):
    write("sample/__init__.py", "")
    assert "deal: Public object was removed" in breaks_after(play="")
