"""Whole games through the commands."""

import readers
from games import FATE_GAME, TAROT_GAME, hand, sixes
from PIL import Image
from running import BLAST, FATE, as_json, refused, run

from printkit.markup import plain


def test_turns_go_round_and_draw_off_one_pile():
    run(TAROT_GAME)
    turns = sixes(18)
    assert [turn["player"] for turn in turns] == ["Red", "Blue", "Green"] * 6
    assert len({turn["card"] for turn in turns[:17]}) == 17
    assert turns[17]["reshuffled"] and not any(turn["reshuffled"] for turn in turns[:17])
    assert as_json("roll game status")["turns"] == 18


def test_a_turn_says_whom_the_card_can_affect():
    run(TAROT_GAME)
    outputs = [run("roll game turn --die 6").stdout for _ in range(17)]
    assert "It helps Green." in next(text for text in outputs if "\n  The Tower (" in text)
    number, text = next(pair for pair in enumerate(outputs) if "\n  Death (" in pair[1])
    assert f"one of {['Red', 'Blue', 'Green'][number % 3]}'s fighters" in text


def test_a_routed_player_is_skipped_and_their_card_is_absent():
    run(TAROT_GAME)
    run("roll game rout GRE")
    turns = sixes(20)
    assert {turn["player"] for turn in turns} == {"Red", "Blue"}
    assert "the-tower" not in [turn["card"] for turn in turns]
    assert any("the-tower" in turn["discarded"] for turn in turns)
    refused("roll game rout green", "already routed")
    assert "Blue holds the field" in run("roll game rout red").stdout
    refused("roll game rout blue", "last one standing")


def test_undo_cannot_be_used_to_fish():
    run(TAROT_GAME)
    first = [*sixes(2), *(as_json("roll game turn") for _ in range(10))]
    run("roll game undo 11")
    run("roll game undo")
    refused("roll game undo", "nothing to undo")
    assert [as_json("roll game turn") for _ in range(12)] == first


def test_a_card_is_played_once_and_the_either_or_card_is_spent_whole():
    run(FATE_GAME)
    dealt = hand("red")
    assert (dealt, len(hand("blue"))) == ([BLAST, BLAST, "iron-discipline"], 4)
    refused("roll game play red psychic", '--as "Psychic Blast"')
    output = run("roll game play red counter --as PSY").stdout
    assert "45 cm" in output and "15 cm" not in output
    run("roll game play red blast --as counter")
    refused("roll game play red counter --as counter", "does not hold")
    refused("roll game play red iron --as psychic", "no options")
    run("roll game play r discipline")  # Fire Discipline is in the deck, but not in the hand
    assert hand("red") == []
    run("roll game undo 3")
    assert hand("red") == dealt


def test_nothing_public_gives_away_a_card_or_the_seed():
    new = "roll game new fate Red=1500 Blue=1480 --seed 918273645"
    public = run(new).output + run(f"{new} --json").output
    played = next(card for card in hand("red") if card != BLAST)
    public += run(f"roll game play red {played}").output
    for command in ("status", "log", "status --json", "log --json"):
        public += run(f"roll game {command}").output
    assert "918273645" not in public and "seed" not in public.lower()
    assert [c.id for c in FATE.cards if c.name in public or c.id in public] == [played]
    for vague in ("zzz", "e"):  # the answer must not depend on the hand
        assert refused(f"roll game play red {vague}") == refused(f"roll game play blue {vague}")


def test_a_hand_as_a_qr_code():
    run(FATE_GAME)
    lines = run("roll game hand red --qr").stdout.splitlines()
    rows = [[char in lit for char in line] for line in lines for lit in ("█▀", "█▄")]
    image = Image.frombytes("L", (len(rows[0]), len(rows)), bytes(255 * m for r in rows for m in r))
    (text,) = readers.scan(image.resize((image.width * 4, image.height * 4), Image.NEAREST))
    assert {card.id for card in FATE.cards if card.name in text} == set(hand("red"))
    assert all(plain(FATE.by_id(card).text) in text for card in hand("red"))


def test_commands_of_the_other_game_and_of_no_game_are_explained():
    refused("roll game turn", "no saved game", "roll game new")
    refused("roll game new tarot Red=skaven", "two or more")
    run(FATE_GAME)
    refused("roll game turn", "Fate game")
    run(TAROT_GAME)
    refused("roll game hand red", "tarot game")


def test_a_player_without_a_warband_is_named():
    refused("roll game new tarot Red=skaven Blue=", "Blue has no warband.")
    refused("roll game new tarot Red=skaven =", "Player 2 has no warband.")
