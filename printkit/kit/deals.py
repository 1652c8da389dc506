"""The deal at each table in each round, by the same code as `roll fate`."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.errors import InputError, Report
from printkit.load.event import beside
from printkit.load.pairings import read_pairings
from printkit.model.cards import Deck
from printkit.model.event import Event, EventGame, Seat
from printkit.play._deal_words import method_in_words as method_in_words
from printkit.play._methods import POINTS, method_of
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

_USUAL_ROUNDS = 3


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
            report.warn(
                f"The {deck.id} deck is not dealt, so it gets no slips.",
                where=entry.where,
                code="not-dealt",
            )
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
            report.notice(message, where=entry.where, code="idle-table")
    return Deals(rules, rounds)


def _warn_if_overruled(rules: Rules, entry: EventGame, report: Report) -> None:
    own = rules.scenario and rules.tables.scenarios[rules.scenario].method
    if own and parse_method(own) != rules.method:
        message = (
            f"{rules.scenario} deals by {own}, but the game's method, {rules.method}, is used."
        )
        report.warn(
            message,
            "To let scenarios choose, remove `method`.",
            entry.where,
            code="scenario-overruled",
        )


def _scenario(seats: Sequence[Seat], deck: Deck) -> str:
    named = {make_rules(deck, scenario=seat.scenario).scenario for seat in seats} - {""}
    if len(named) > 1:
        raise InputError(
            f"One table has two scenarios: {' and '.join(sorted(named))}.",
            "Keep one.",
            code="bad-pairings",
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
            raise InputError(
                error.problem.message, cure, seat.where, code=error.problem.code
            ) from None
    return allot(armies, rules)


def _unknown_armies(most_points: int, rules: Rules, deck: Deck) -> list[Share]:
    """Two armies' shares before the lowest total is known. The largest such deal must fit."""
    largest = allot([Army("", most_points), Army("", max(1, most_points - 1))], rules)
    try:
        check_deck_covers(largest, deck)
    except InputError as error:
        size = f"With armies of up to {most_points} points (max_points): " * (
            method_of(rules.method).by_points
        )
        raise InputError(
            size + error.problem.message, error.problem.cure, code=error.problem.code
        ) from None
    return allot([Army("", most_points)] * 2, rules)


def points_table(rules: Rules, most_points: int) -> list[tuple[str, str]]:
    """Headed columns of a look-up table."""
    return POINTS.look_up(rules.per, most_points)


def look_up_table(rules: Rules, most_points: int) -> list[tuple[str, str]]:
    """For the event's own method. Empty where the words say it all."""
    return method_of(rules.method).look_up(rules.per, most_points)
