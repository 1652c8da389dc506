"""A deck's id never costs a kit one of its files."""

from pathlib import Path

import pytest
import yaml
from running import refused, write


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize(
    "twin", ["spells-reminders", "spells-boxes", "spells-reference", "cover", "table-signs"]
)
def test_a_deck_named_like_another_part_of_the_kit_is_refused(twin, first):
    ids = [twin, "spells"] if first else ["spells", twin]
    decks = {one: {"cards": [{"name": "Alpha", "text": "A rule."}]} for one in ids}
    write("cards.yaml", yaml.safe_dump({"version": 1, "decks": decks}, sort_keys=False))
    refused("printkit kit --tables 1", "cards.yaml", f"{twin}.pdf", "another id")
    assert not Path("out").exists()
