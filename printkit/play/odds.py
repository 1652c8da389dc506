"""Exact odds of dice, draws and deals."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from printkit.errors import InputError
from printkit.model.cards import Card, Deck
from printkit.play.deal import Share
from printkit.play.dice import Dice, Term

Odds = dict[int, Fraction]  # outcome -> chance, lowest outcome first
_Ways = Mapping[int, int]

_MOST_STEPS = 2_000_000  # about a second's work
_MOST_OUTCOMES = 5_000
_TRIGGER = Fraction(1, 6)


def dice_odds(dice: Dice) -> Odds:
    ways: _Ways = {dice.constant: 1}
    budget = _Budget()
    for term in dice.terms:
        if term.keep < term.number:
            ways = _add(ways, _kept_ways(term, budget), budget)
            continue
        for _ in range(term.number):
            ways = _add(ways, {face * term.factor: 1 for face in term.faces}, budget)
    total = sum(ways.values())
    return {outcome: Fraction(ways[outcome], total) for outcome in sorted(ways)}


class _Budget:
    def __init__(self) -> None:
        self._steps = 0

    def spend(self, steps: int, outcomes: int = 0) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS or outcomes > _MOST_OUTCOMES:
            raise InputError("That is too large for exact odds.", "Use fewer or smaller dice.")


def _add(first: _Ways, second: _Ways, budget: _Budget) -> _Ways:
    budget.spend(len(first) * len(second))
    ways: Counter[int] = Counter()
    for one, ways_of_one in first.items():
        for other, ways_of_other in second.items():
            ways[one + other] += ways_of_one * ways_of_other
    budget.spend(0, len(ways))
    return ways


def _kept_ways(term: Term, budget: _Budget) -> _Ways:
    """Hand out the faces from best to worst; the first dice to get one are those kept."""
    states: Mapping[tuple[int, int], int] = {(0, 0): 1}  # (dice with a face, sum kept) -> ways
    for face in sorted(term.faces, reverse=term.highest):
        budget.spend(len(states) * term.number * (1 + term.number // 50))
        following: Counter[tuple[int, int]] = Counter()
        for (used, total), ways in states.items():
            free, wanted = term.number - used, max(0, term.keep - used)
            for count in range(free + 1):
                following[used + count, total + face * min(count, wanted)] += ways * comb(
                    free, count
                )
        states = following
    return {
        total * term.factor: ways for (used, total), ways in states.items() if used == term.number
    }


def _among(drawn: int, copies: int, pile: int) -> Fraction:
    """The chance that the first `drawn` cards of a shuffled pile include one of `copies`."""
    drawn = min(drawn, pile)
    return 1 - Fraction(comb(pile - copies, drawn), comb(pile, drawn))


def any_draw(turns: int) -> Fraction:
    return 1 - (1 - _TRIGGER) ** turns


def card_drawn(card: Card, turns: int, deck: Deck, absent: Collection[Card]) -> Fraction:
    """The chance that the card comes into force at least once.

    Discarded cards only delay the others, and a reshuffle comes after all have been seen.
    """
    if card in absent:
        return Fraction(0)
    playable = sum(one.copies for one in deck.cards if one not in absent)
    return sum(
        (
            comb(turns, draws)
            * _TRIGGER**draws
            * (1 - _TRIGGER) ** (turns - draws)
            * _among(draws, card.copies, playable)
            for draws in range(turns + 1)
        ),
        Fraction(0),
    )


class HandOdds(NamedTuple):
    sizes: Odds
    holding: Fraction | None  # one or more of a given card


class DealOdds(NamedTuple):
    hands: list[HandOdds]
    short: Fraction  # that the hands together need more cards than the deck has


def average(odds: Odds) -> Fraction:
    return sum((outcome * chance for outcome, chance in odds.items()), Fraction(0))


def deal_odds(shares: Sequence[Share], deck: Deck, card: Card | None) -> DealOdds:
    pile = len(deck.pile)
    hands = []
    together: Odds = {0: Fraction(1)}
    for share in shares:
        rolls = dice_odds(share.method) if isinstance(share.method, Dice) else {0: Fraction(1)}
        sizes = _gathered([(share.cards_for(roll), chance) for roll, chance in rolls.items()])
        chances = [p * _among(size, card.copies, pile) for size, p in sizes.items() if card]
        hands.append(HandOdds(sizes, sum(chances, Fraction(0)) if card else None))
        together = _gathered(
            [(min(a + b, pile + 1), p * q) for a, p in together.items() for b, q in sizes.items()]
        )
    return DealOdds(hands, together.get(pile + 1, Fraction(0)))


def _gathered(pairs: list[tuple[int, Fraction]]) -> Odds:
    odds: Odds = {}
    for outcome, chance in sorted(pairs):
        odds[outcome] = odds.get(outcome, 0) + chance
    return odds
