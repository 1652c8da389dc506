"""The odds agree with icepool, which works them out another way."""

from fractions import Fraction

import icepool
import pytest
from dice_oracle import EXPRESSIONS
from icepool import d3, d6
from running import as_json, refused, run


def fractions(die):
    return {str(outcome): str(die.probability(outcome)) for outcome in die.outcomes()}


@pytest.mark.parametrize(
    ("text", "die"), [*EXPRESSIONS.items(), ("10d10kh4-2", icepool.d10.highest(10, 4) - 2)]
)
def test_dice(text, die):
    assert as_json(f"roll odds '{text}'")["outcomes"] == fractions(die)


def test_the_chart():
    lines = run("roll odds 2d6").stdout.splitlines()
    assert lines[0] == "2D6: average 7"
    assert [line.count("█") for line in lines[1:7]] == [4, 8, 12, 16, 20, 24]
    assert lines[6].endswith("16.7%  1/6")
    refused("roll odds 1000d1000", "too large")
    refused("roll odds 1000d6kh500", "too large")


@pytest.mark.parametrize("turns", [1, 8, 25])
def test_turns(turns):
    def turn(others):
        """The state is how many other playable cards are left, or -1 once ours has come up."""
        drawn = icepool.Die({-1: 1, others - 1: others}) if others > 0 else -1
        return (d6 == 6).if_else(drawn, others)

    odds = as_json(f"roll odds turn --turns {turns} -w skaven -w undead --card tower")
    assert Fraction(odds["any_draw"]) == (turns @ (d6 == 6)).probability(">=", 1)
    assert Fraction(odds["card_drawn"]) == icepool.Die([15]).map(turn, repeat=turns).probability(-1)


def test_an_absent_warbands_card_never_comes():
    assert as_json("roll odds turn -w skaven -w undead --card sun")["card_drawn"] == "0"


def test_the_four_methods():
    odds = as_json("roll odds fate 1480" + " 2500" * 7)["methods"]
    hands = {
        "standard": [icepool.Die([n]) for n in [5] + [4] * 7],
        "points": [icepool.Die([n]) for n in [4] + [5] * 7],
        "d3": [d3] * 8,
        "d6-1": [d6 - 1] * 8,
    }
    deck = icepool.Deck({1: 9, 0: 27})
    assert list(odds) == list(hands)
    for method, sizes in hands.items():
        assert Fraction(odds[method]["short"]) == sum(sizes).probability(">", 36)
        for player, size in zip(odds[method]["players"], sizes, strict=True):
            blasts = size.map(lambda cards: deck.deal(cards).sum() if cards else 0)
            assert player["hand_sizes"] == fractions(size)
            assert Fraction(player["holding"]) == blasts.probability(">=", 1)
    assert (odds["points"]["short"], odds["standard"]["short"]) == ("1", "0")
