"""The deal at each table in each round, by the same code as `roll fate`."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.errors import InputError, Report, counted
from printkit.load.event import beside
from printkit.load.pairings import read_pairings
from printkit.model.cards import Deck
from printkit.model.event import Event, EventGame, Seat
from printkit.play.armies import Army
from printkit.play.chance import Chance
from printkit.play.deal import (
    NeedsPointsError,
    Rules,
    Share,
    allot,
    check_deck_covers,
    make_rules,
    parse_method,
)
from printkit.play.dice import Dice

_USUAL_ROUNDS = 3
_LOOK_UP_COLUMNS = 10


class Slip(NamedTuple):
    table: int
    rules: Rules
    shares: list[Share]
    seats: Sequence[Seat]  # without any, the shares are of two unknown armies

    @property
    def paired(self) -> bool:
        return bool(self.seats)


class Deals(NamedTuple):
    rules: Rules
    rounds: dict[int, list[Slip]]


def plan_deals(event: Event, entry: EventGame, deck: Deck, report: Report) -> Deals | None:
    dealing = entry.method or entry.pairings or entry.scenario or entry.per
    if deck.game == "tarot" or not (deck.game or dealing or entry.rounds):
        if dealing:
            report.warn(f"The {deck.id} deck is not dealt, so it gets no slips.", where=entry.where)
        return None

    def rules_for(scenario: str) -> Rules:
        rules = make_rules(
            deck, entry.method, entry.per, entry.underdog, scenario or entry.scenario
        )
        _warn_if_overruled(rules, entry, report)
        return rules

    def slip(
        number: int, table: int, rules: Rules, shares: list[Share], seats: Sequence[Seat] = ()
    ) -> Slip:
        if event.seed is not None:
            # A stream for each table and round: no other row, earlier or later, can change it.
            dice = Chance(event.seed, deck.id, number, table)
            shares = [share.rolled(dice) for share in shares]
        return Slip(table, rules, shares, seats)

    rules = rules_for("")
    pairings = read_pairings(beside(event, entry.pairings), entry, report) if entry.pairings else {}
    last = entry.rounds or max([_USUAL_ROUNDS, *(number for number, _ in pairings)])
    rounds: dict[int, list[Slip]] = {number: [] for number in range(1, last + 1)}
    for (number, table), seats in pairings.items():
        with report.catching(seats[0].where):
            own_rules = rules_for(_scenario(seats, deck))
            made = slip(number, table, own_rules, _allot_seats(seats, own_rules), seats)
            check_deck_covers(made.shares, deck)
            rounds[number].append(made)
    for number in rounds:
        idle = [table for table in entry.table_numbers if (number, table) not in pairings]
        if len(idle) == entry.tables:
            unknown = _unknown_armies(entry.max_points, rules, deck)
            rounds[number] = [slip(number, table, rules, unknown) for table in idle]
        elif idle:
            message = (
                f"Round {number} has no game, and so no slip, at table {', '.join(map(str, idle))}."
            )
            report.notice(message, where=entry.where)
    return Deals(rules, rounds)


def _warn_if_overruled(rules: Rules, entry: EventGame, report: Report) -> None:
    own = rules.scenario and rules.tables.scenarios[rules.scenario].method
    if own and parse_method(own) != rules.method:
        message = (
            f"{rules.scenario} deals by {own}, but the game's method, {rules.method}, is used."
        )
        report.warn(message, "To let scenarios choose, remove `method`.", entry.where)


def _scenario(seats: Sequence[Seat], deck: Deck) -> str:
    named = {make_rules(deck, scenario=seat.scenario).scenario for seat in seats} - {""}
    if len(named) > 1:
        raise InputError(
            f"One table has two scenarios: {' and '.join(sorted(named))}.", "Keep one."
        )
    return named.pop() if named else ""


def _allot_seats(seats: Sequence[Seat], rules: Rules) -> list[Share]:
    armies = [Army(seat.player, seat.points, seat.race) for seat in seats]
    for seat, army in zip(seats, armies, strict=True):
        try:
            allot([army], rules)  # alone first, so that a fault is laid at its own row
        except InputError as error:
            missing = isinstance(error, NeedsPointsError)
            cure = "Fill in the points column." if missing else error.problem.cure
            raise InputError(error.problem.message, cure, seat.where) from None
    return allot(armies, rules)


def _unknown_armies(most_points: int, rules: Rules, deck: Deck) -> list[Share]:
    """Two armies' shares before the lowest total is known. The largest such deal must fit."""
    largest = allot([Army("", most_points), Army("", max(1, most_points - 1))], rules)
    try:
        check_deck_covers(largest, deck)
    except InputError as error:
        size = f"With armies of up to {most_points} points (max_points): " * (
            rules.method == "points"
        )
        raise InputError(size + error.problem.message, error.problem.cure) from None
    return allot([Army("", most_points)] * 2, rules)


def method_in_words(rules: Rules) -> str:
    first, second = allot([Army("", rules.per)] * 2, rules)
    if isinstance(rules.method, Dice):
        words = f"Each player rolls {rules.method} for their number of cards."
    elif rules.method == "points":
        words = f"Each player gets 1 card for every {rules.per} points of their army, rounded up."
    else:
        words = f"Each player gets {counted(first.fixed, 'card')}."
    words += " A sole lowest points total gets 1 more." * rules.underdog
    if extras := [f"{who} {cards:+}" for cards, who in first.extras + second.extras]:
        words += f" {rules.scenario}: {', '.join(extras)}."
    return words


def points_table(rules: Rules, most_points: int) -> list[tuple[str, str]]:
    """Headed columns of a look-up table."""
    by_points = rules._replace(method="points", underdog=False, scenario="")
    tops = range(rules.per, most_points + rules.per, rules.per)[:_LOOK_UP_COLUMNS]
    columns = [(str(top), str(allot([Army("", top)], by_points)[0].cards)) for top in tops]
    return [("Points up to", "Cards"), *columns]


def look_up_table(rules: Rules, most_points: int) -> list[tuple[str, str]]:
    """For the event's own method. Empty where the words say it all."""
    method = rules.method
    if isinstance(method, str):
        standard = str(allot([Army("", most_points)], rules)[0].fixed)
        any_size = [("Points", "Cards"), ("any", standard)]
        return points_table(rules, most_points) if method == "points" else any_size
    if method.number != 1 or len(method.terms[0].faces) > _LOOK_UP_COLUMNS:
        return []
    (term,) = method.terms
    cards = [(str(face), str(max(0, face * term.factor + method.constant))) for face in term.faces]
    return [(f"D{term.sides} shows", "Cards"), *cards]
