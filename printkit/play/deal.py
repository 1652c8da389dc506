"""How many Fate cards each army gets, and why."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.errors import InputError, counted, quoted
from printkit.model.cards import Dealing, Deck, Race, Scenario
from printkit.names import closest, find
from printkit.play.armies import Army
from printkit.play.chance import Chance
from printkit.play.dice import Dice, Roll, parse_dice

STANDARD_HAND = 4
POINTS_PER_CARD = 500


class NeedsPointsError(InputError):
    def __init__(self, army: Army) -> None:
        super().__init__(
            f"This deal needs a points total for {army.name}.",
            "Give every army's, as in Red=1500 Blue=1480. Dice methods, such as d3, need none.",
        )


def _by_points(army: Army, per: int) -> int:
    if army.points is None:
        raise NeedsPointsError(army)
    return -(-army.points // per)


# The methods that need no dice. They give the lowest total a card unless told not to.
FIXED_METHODS: dict[str, Callable[[Army, int], int]] = {
    "standard": lambda army, per: STANDARD_HAND,
    "points": _by_points,
}
Method = str | Dice


def parse_method(text: str) -> Method:
    name = text.strip().lower()
    if name in FIXED_METHODS:
        return name
    if not any(char.isdigit() for char in name):
        near = closest(name, FIXED_METHODS)
        cure = f"Did you mean {quoted(near)}?" if near else "Use standard, points, d3 or d6-1."
        raise InputError(f"{quoted(text)} is not a dealing method.", cure)
    dice = parse_dice(text)
    if dice.constant > 100 and not dice.terms:
        raise InputError(f"{quoted(text)} is not a dealing method.", "Use points, with --per.")
    return dice


class Rules(NamedTuple):
    method: Method
    per: int
    underdog: bool
    scenario: str
    tables: Dealing


def make_rules(
    deck: Deck,
    method: str | None = None,
    per: int | None = None,
    underdog: bool | None = None,
    scenario: str | None = None,
) -> Rules:
    """What is stated outright beats the scenario's table, which beats the defaults."""
    tables = deck.dealing
    name = find(scenario, tables.scenarios, lambda key: [key], "scenario") if scenario else ""
    table = tables.scenarios.get(name, Scenario())
    per = per or table.per
    chosen = parse_method(method or table.method or ("points" if per else "standard"))
    if underdog is None:
        underdog = isinstance(chosen, str) if table.underdog is None else table.underdog
    return Rules(chosen, per or POINTS_PER_CARD, underdog, name, tables)


class Share(NamedTuple):
    """One army's part of a deal. With dice, it is open until `roll` is filled in."""

    army: Army
    method: Method
    fixed: int  # the cards from a method without dice
    extras: tuple[tuple[int, str], ...]
    underdog: bool
    roll: Roll | None = None

    @property
    def open(self) -> bool:
        return isinstance(self.method, Dice) and self.roll is None

    def cards_for(self, rolled: int) -> int:
        return max(0, self.fixed + max(0, rolled) + sum(cards for cards, _ in self.extras))

    @property
    def cards(self) -> int:
        return self.cards_for(self.roll.total if self.roll else 0)

    @property
    def most(self) -> int:
        if self.open and isinstance(self.method, Dice):
            return self.cards_for(self.method.highest)
        return self.cards

    def rolled(self, chance: Chance) -> "Share":
        return (
            self._replace(roll=self.method.roll(chance)) if isinstance(self.method, Dice) else self
        )

    def working(self) -> str:
        """Such as "1480 points: 3 cards, +1 lowest total"."""
        if isinstance(self.method, str):
            basis = f"{self.army.points} points" if self.method == "points" else self.method
            start = f"{basis}: {counted(self.fixed, 'card')}"
        elif self.roll:
            thrown = f" rolls {', '.join(map(str, self.roll.dice))}" if self.roll.dice else ""
            start = f"{self.method}{thrown}: {counted(max(0, self.roll.total), 'card')}"
        else:
            start = f"roll {self.method}"
        return ", ".join((start, *(f"{cards:+} {reason}" for cards, reason in self.extras)))


def allot(armies: Sequence[Army], rules: Rules) -> list[Share]:
    """Each army's share, with any dice still to be rolled."""
    lowest = _sole_lowest(armies) if rules.underdog else None
    scenario = rules.tables.scenarios.get(rules.scenario, Scenario())
    shares = []
    for seat, army in enumerate(armies):
        race_name, race = _race(army, rules.tables)
        method = parse_method(race.method) if race.method else rules.method
        side = (scenario.defender, "defender") if seat else (scenario.attacker, "attacker")
        extras = [(int(seat == lowest), "lowest total"), side, (race.bonus, race_name)]
        extras.append((army.bonus, "bonus"))
        fixed = FIXED_METHODS[method](army, rules.per) if isinstance(method, str) else 0
        nonzero = tuple(extra for extra in extras if extra[0])
        shares.append(Share(army._replace(race=race_name), method, fixed, nonzero, seat == lowest))
    return shares


def check_deck_covers(shares: Sequence[Share], deck: Deck) -> None:
    needed, held = sum(share.most for share in shares), len(deck.pile)
    if needed > held:
        verb = "can need" if any(share.open for share in shares) else "needs"
        raise InputError(
            f"This deal {verb} {counted(needed, 'card')}, and the deck has only {held}.",
            "Deal fewer, with more points for each card or another method, or add cards.",
        )


def deal(
    armies: Sequence[Army], rules: Rules, deck: Deck, seed: int
) -> list[tuple[Share, tuple[str, ...]]]:
    """Each army's share, with its dice rolled, and its hand."""
    dice = Chance(seed, "hand sizes")
    shares = [share.rolled(dice) for share in allot(armies, rules)]
    check_deck_covers(shares, deck)
    pile = iter(Chance(seed, "deal").shuffled(card.id for card in deck.pile))
    return [(share, tuple(next(pile) for _ in range(share.cards))) for share in shares]


def _sole_lowest(armies: Sequence[Army]) -> int | None:
    for army in armies:
        if army.points is None:
            raise NeedsPointsError(army)
    totals = [army.points or 0 for army in armies]
    return totals.index(min(totals)) if totals.count(min(totals)) == 1 else None


def _race(army: Army, tables: Dealing) -> tuple[str, Race]:
    if not army.race:
        return "", Race()
    name = find(army.race, tables.races, lambda key: [key, *tables.races[key].aliases], "race")
    return name, tables.races[name]
