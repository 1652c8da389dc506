"""The tarot's turn."""

import pytest
from running import TAROT, as_json, refused, run


def test_only_a_six_draws():
    turns = as_json("roll turn --draw --turns 600 --seed 1")["turns"]
    assert all((turn["die"] == 6) == turn["triggered"] == bool(turn["card"]) for turn in turns)
    assert 70 < sum(turn["triggered"] for turn in turns) < 130
    assert not any(turn["discarded"] for turn in turns)


def test_a_six_lists_the_cards_to_discard():
    output = run("roll turn --die 6 -w 'Clan Eshin' -w reiklanders").stdout
    assert "Draw a card" in output and "The Tower (Undead)" in output
    assert "Priestess" not in output and "Justice" not in output
    assert as_json("roll turn --die 6")["turns"][0]["card"] is None


def test_one_pile_gives_each_playable_card_once_before_any_repeat():
    turns = as_json("roll turn --draw --die 6 --turns 32 -w skaven -w undead --seed 5")["turns"]
    playable = sorted(card.id for card in TAROT.cards if card.warband in ("", "skaven", "undead"))
    drawn = [turn["card"] for turn in turns]
    assert sorted(drawn[:16]) == sorted(drawn[16:]) == playable
    assert len({card for turn in turns for card in turn["discarded"]} - set(playable)) == 6


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("Marienburg Mercenaries", "the-empress"),
        ("WITCH HUNTER", "the-hierophant"),
        ("WitchHunters,dwarfs", "the-hierophant"),
        ("sisters", "the-hanged-man"),
        ("Cult of the Possessed", "the-devil"),
        ("The Undead", "the-tower"),
        ("Middenheimers", "the-sun"),
        ("reik", "justice"),
    ],
)
def test_warbands_as_players_type_them(typed, card):
    absent = as_json(f"roll turn -w '{typed}' -w 'Orc Mob'")["absent"]
    assert len(absent) == 7 and card not in absent


def test_unknown_warbands_pass_and_near_misses_do_not():
    for name in ("Lizardmen", "Ostermarkers", "Outlanders", "Norse Explorers", "Amazons"):
        assert "has no card" in run(f"roll turn -w '{name}' -w skaven").stderr
    for slip, right in (("skavn", "Skaven"), ("undaed", "Undead"), ("riekland", "Reikland")):
        refused(f"roll turn -w {slip}", f'Did you mean "{right}"?')
    refused("roll turn -w mercenaries", "Marienburg or Middenheim or Reikland")
