"""Edits to a folder's files: each changes what it says, and not a character more."""

import codecs
import difflib
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given, strategies as st
from running import ROOT, SAMPLES, write

from printkit import api

BLOCK = """\
# Our club's cards
version: 1
decks:
  club:
    Title:   Club Deck   # as on the box
    cards:
    # the first
    - name: Rally
      text: >
        Go on,
        and on.
      copies: 02   # two

    - {name: Hold, text: "Stay."}  # in brackets

    -
      name: 'Flee'
      text: |-
        Run.
      # the end
"""
WORDS = st.one_of(
    st.sampled_from(
        ["no", "null", "~", "1:2", "- a", "a: b", "#1", "a #b", "[x]", "{y}", "&a", "*a"]
    ),
    st.text("abé'\":#,-[]{}&!|>%@`\\\n ?", min_size=1, max_size=12).filter(str.strip),
)


def edit(project, card, deck="club", **changes):
    base = project.card(deck, card)
    return project.save_card(deck, card, base, base | changes)


def changed_lines(before, after):
    lines = difflib.ndiff(before.splitlines(), after.splitlines())
    return [line for line in lines if line[0] in "+-"]


def codes(call, *arguments, **keywords):
    with pytest.raises(api.Refused) as refusal:
        call(*arguments, **keywords)
    return [problem.code for problem in refusal.value.problems]


@given(st.sampled_from(["rally", "hold", "flee"]), st.sampled_from(["text", "note"]), WORDS)
def test_any_words_are_read_back_and_every_comment_stays(card, key, words):
    write("cards.yaml", BLOCK)
    project = api.Project()
    edit(project, card, **{key: words})
    after = Path("cards.yaml").read_text(encoding="utf-8")
    wanted, found = (yaml.load(text, yaml.BaseLoader) for text in (BLOCK, after))
    wanted["decks"]["club"]["cards"][["rally", "hold", "flee"].index(card)][key] = words
    assert found == wanted
    comments = [line[line.index("#") :] for line in BLOCK.splitlines() if "#" in line]
    assert all(comment in after for comment in comments)
    assert len(changed_lines(BLOCK, after)) <= 4
    project.undo()
    assert Path("cards.yaml").read_text(encoding="utf-8") == BLOCK


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (b"", "cp1252")],
)
def test_a_file_keeps_its_encoding_and_line_ends(mark, encoding):
    text = BLOCK.replace("Our", "Café").replace("\n", "\r\n")
    write("cards.yaml", mark + text.encode(encoding))
    edit(api.Project(), "rally", note="Née.")
    wanted = text.replace("# two", "# two\r\n      note: Née.")
    assert Path("cards.yaml").read_bytes() == mark + wanted.encode(encoding)


def test_one_edit_to_the_shipped_file_changes_one_line():
    shutil.copy(ROOT / "cards.yaml", ".")
    before = Path("cards.yaml").read_text(encoding="utf-8")
    edit(api.Project(), "the-tower", "tarot", name="The Spire")
    assert len(changed_lines(before, Path("cards.yaml").read_text(encoding="utf-8"))) == 2


def test_a_renamed_card_keeps_its_printed_link():
    write("cards.yaml", BLOCK)
    edit(api.Project(), "hold", name="Stand")
    assert api.Project().card("club", "hold") == {"name": "Stand", "text": "Stay.", "id": "hold"}


def test_adding_and_deleting_a_card_leaves_the_rest():
    write("cards.yaml", BLOCK)
    project = api.Project()
    added = project.save_card("club", None, {}, {"name": "Rally", "text": "Again."})
    assert added.id == "rally-2"
    assert all(line[0] == "+" for line in changed_lines(BLOCK, Path("cards.yaml").read_text()))
    project.delete_card("club", "rally-2")
    assert Path("cards.yaml").read_text().split() == BLOCK.split()


def test_an_edit_that_an_anchor_would_spread_is_refused():
    cards = "[{name: A, text: &rule Go.}, {name: B, text: *rule}]"
    text = f"decks:\n  club: {{title: Club, cards: {cards}}}\n"
    write("cards.yaml", text)
    assert codes(edit, api.Project(), "a", text="Stop.") == ["cannot-edit"]
    assert Path("cards.yaml").read_text() == text


def test_undo_never_loses_another_programs_change():
    write("cards.yaml", BLOCK)
    edit(project := api.Project(), "hold", text="Mine.")
    theirs = write("cards.yaml", BLOCK + "# theirs\n").read_text()
    assert codes(project.undo) == ["file-changed"]
    assert Path("cards.yaml").read_text() == theirs


def test_a_value_that_would_not_load_is_not_saved():
    write("cards.yaml", BLOCK)
    assert codes(edit, api.Project(), "hold", copies="many")
    assert Path("cards.yaml").read_text() == BLOCK


def test_version_1_of_the_printers_settings_opens():
    shutil.copy(SAMPLES / "studio-printer-v1.json", ".printkit-studio.json")
    assert api.Project().printer() == {"x": "-1.5", "y": "0.5", "order": "reverse", "flip": "short"}


def test_deals_are_those_of_the_round_last_printed():
    write("event.yaml", "name: Cup\ngames: [{deck: fate, tables: 1, rounds: 2, method: points}]\n")
    write("round.csv", "Table,Player 1,Points,Player 2,Points\n1,Red,1500,Blue,980\n")
    assert not api.deals("event.yaml", round=2).tables and not Path("out").exists()
    api.kit("event.yaml", round=2, pairings="round.csv")
    (table,) = api.deals("event.yaml", round=2).tables
    assert [(one.name, one.count) for one in table.players] == [("Red", 3), ("Blue", 3)]
