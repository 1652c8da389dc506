"""roll turn and roll fate."""

import re

import pytest
from running import FATE, TAROT, Terminal, as_json, refused, run


def counts(arguments):
    return [player["count"] for player in as_json(f"roll fate {arguments}")["players"]]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("1000 1000 --method points", [2, 2]),
        ("1001 1000 --method points", [3, 3]),
        ("1500 1480 --method points", [3, 4]),
        ("1500 1480", [4, 5]),
        ("1500 1500", [4, 4]),
        ("Red 1500 Blue 1480", [4, 5]),
        ("1500 1480 --no-underdog", [4, 4]),
        ("1500 1000 1000", [4, 4, 4]),
        ("1500 1000 999", [4, 4, 5]),
        ("1500 1500 --per 250", [6, 6]),
        ("1,500 1.500 1500pts '1 500 points' 1500 pts 1.5k --method POINTS", [3] * 6),
        ("Red=1500 Blue=1480 --scenario ambush", [5, 4]),
        ("Red=1500 Blue=1480 --scenario 'last stand'", [3, 5]),
        ("Red=1500 Blue=1480 --race red=Eldar --race b=tyranid", [5, 4]),
        ("Red=1500 Blue=1480 --bonus Red=+2 --bonus Blue=-9", [6, 0]),
        ("Red=1500 Blue=1480 --method 2 --underdog", [2, 3]),
    ],
)
def test_hand_sizes(arguments, expected):
    assert counts(arguments) == expected


@pytest.mark.parametrize(
    ("method", "sizes"), [("d3", {1, 2, 3}), ("D6-1", {0, 1, 2, 3, 4, 5}), ("d3-2", {0, 1})]
)
def test_dice_methods_need_no_points_and_give_no_extra_card(method, sizes):
    rolled = [counts(f"--method {method} --seed {seed}") for seed in range(25)]
    assert {count for pair in rolled for count in pair} == sizes
    assert any(red != blue for red, blue in rolled)
    assert counts(f"900 800 --method {method} --seed 0") == rolled[0]
    assert counts(f"900 800 --method {method} --seed 0 --underdog") == [
        rolled[0][0],
        rolled[0][1] + 1,
    ]


def test_the_working_is_shown():
    output = run("roll fate Red=1500 Blue=1480 --method points").stdout
    assert "1480 points: 3 cards, +1 lowest total" in output


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("10000 10000 --method points", "needs 40 cards, and the deck has only 36"),
        ("1500", "two or more"),
        ("Red=1 500 Blue=1 480", "one army or two"),
        ("Red=1,50 Blue=1500", '"1,50" is not a points total'),
        ("Red=0 Blue=1500", "0 points"),
        ("Red=1500 red=1000", "Two players"),
        ("Red Blue", "needs a points total for Red"),
        ("Red Blue --method d3 --underdog", "needs a points total"),
        ("1500 1000 --method pionts", 'Did you mean "points"'),
        ("1500 1000 --scenario picnic", "Ambush"),
        ("Red=1500 Blue=1000 --race Green=orks", 'no player called "Green"'),
    ],
)
def test_bad_deals_are_explained(arguments, words):
    refused(f"roll fate {arguments}", words)


def test_revealed_hands_come_from_one_deck():
    players = as_json("roll fate 9000 9000 --method points --draw --reveal")["players"]
    assert sorted(players[0]["hand"] + players[1]["hand"]) == sorted(card.id for card in FATE.pile)


def test_hands_and_their_seed_stay_secret_in_a_pipe():
    output = run("roll fate 1500 1480 --draw").output
    assert "Seed" not in output and not any(card.name in output for card in FATE.cards)
    result = as_json("roll fate 1500 1480 --draw")
    assert result["seed"] is None and "hand" not in result["players"][0]


def test_a_terminal_shows_one_hand_at_a_time():
    deal = "fate Red=1500 Blue=1480 --draw --seed 3"
    hands = [player["hand"] for player in as_json(f"roll {deal} --reveal")["players"]]
    terminal = Terminal(deal)

    def visible():
        return {card.id for card in FATE.cards if f"  {card.name} " in terminal.text}

    for hand in hands:
        terminal.wait_for("then press Enter.")
        assert not visible()
        terminal.send("\r").wait_for("hide the hand.")
        assert visible() == set(hand)
        terminal.send("\r")
    assert terminal.finish() == 0
    assert not visible()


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


def test_the_seed_shown_repeats_the_result():
    first = run("roll turn --draw --turns 20").stdout
    seed = re.search(r"Seed (\d+)", first)[1]
    assert run(f"roll turn --draw --turns 20 --seed {seed}").stdout == first


def test_seeded_results_never_change():
    assert as_json("roll 5d6 --seed 7")["rolls"][0]["dice"] == [1, 1, 3, 3, 4]
    assert as_json("roll turn --die 6 --draw --seed 7")["turns"][0]["card"] == "death"
    assert as_json("roll fate --method 1 --reveal --seed 7")["players"][1]["hand"] == [
        "counter-attack-psychic-blast"
    ]
