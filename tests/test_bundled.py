"""The shipped decks say what the games' rules say."""

from collections import Counter

from running import BLAST, FATE, SAMPLES, TAROT

WARBAND_CARDS = {
    2: "skaven",
    3: "marienburg",
    5: "witch-hunters",
    11: "reikland",
    12: "sisters-of-sigmar",
    15: "possessed",
    16: "undead",
    19: "middenheim",
}
MECHANICS = {
    0: "Parry rolls 2 easier",
    1: "spells and prayers have Difficulty -2",
    4: "Leadership tests get +2",
    6: "gains 1 Experience point",
    7: "one automatic success",
    8: "all strength-based tests this turn, damage rolls included",
    9: "All spells have Difficulty -2",
    10: "three failed rolls",
    13: "Out of Action result as Knocked Down",
    14: "All prayers have Difficulty -2",
    17: "Psychology tests get +1",
    18: "Difficulty +2",
    20: "one re-roll",
    21: "Every warband gets +2",
}


def test_shipped_ids_never_change():
    shipped = {f"{deck.id}/{card.id}" for deck in (TAROT, FATE) for card in deck.cards}
    assert shipped >= set((SAMPLES / "shipped-ids.txt").read_text().split())


def test_the_tarot_has_every_mechanic():
    assert [card.number for card in TAROT.pile] == [str(number) for number in range(22)]
    for number, card in enumerate(TAROT.cards):
        assert card.subtitle and card.art.startswith(f"tarot-{number:02}")
        assert card.warband == WARBAND_CARDS.get(number, "")
        assert MECHANICS.get(number, "+2 on all their rolls") in card.plain_rule()
        assert ("discard this and draw again" in card.plain_rule()) == (number in WARBAND_CARDS)
        assert ("whose turn it is" in card.plain_rule()) == (number in (0, 7, 8, 13, 20))


def test_the_fate_deck_is_spread_over_the_phases():
    assert (len(FATE.pile), FATE.by_id(BLAST).copies, FATE.tag) == (36, 9, "Unofficial")
    ordinary = [card for card in FATE.cards if not card.options]
    assert set(Counter(card.kind for card in ordinary).values()) == {5}
    assert all(card.timing for card in ordinary)
    assert len({card.art for card in ordinary}) == 20
