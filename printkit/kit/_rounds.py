"""A game's pairings: from the event's file, from `--pairings`, and from rounds printed earlier."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from printkit.errors import InputError, Problem, Report, Where, quoted
from printkit.kit._saved_rounds import ARMY_FACTS, SavedRound, Tables, warn_of_outdated_armies
from printkit.kit._unpaired import keys_at, names_at, of_round, tell_of_unpaired
from printkit.load._entrants import as_entrant, player_key
from printkit.load.event import beside
from printkit.load.pairings import _Read, _read_rounds
from printkit.model.cards import Deck
from printkit.model.event import Event, EventGame, Pairings
from printkit.names import fold
from printkit.output import checksum

_USUAL_ROUNDS = 3


class _ErrorsTo(Report):
    """Hands its errors on, and keeps quiet about the rest."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report

    def add(self, problem: Problem) -> None:
        super().add(problem)
        if problem.level == "error":
            self._report.add(problem)


@dataclass
class Rounds:
    """What one job asks of the pairings."""

    wanted: Collection[int] | None = None  # None is all. A fault in any other blocks nothing.
    files: Mapping[str, Path] = field(default_factory=dict)  # by deck, for the one round wanted
    some_tables: bool = False  # then a file may have just the tables that it mends
    saved: Collection[SavedRound] = ()
    to_save: list[SavedRound] = field(default_factory=list)
    all_sound: bool = False  # an error in a round that is not wanted blocks the job too
    deck: str | None = None  # the one game that is to be printed

    def report_on(self, deck: Deck, report: Report) -> Report:
        return report if self.deck in (None, deck.id) else _ErrorsTo(report)

    def report_for(self, number: int, report: Report) -> Report:
        if self.wanted is None or number in self.wanted:
            return report
        return _ErrorsTo(report) if self.all_sound else Report()

    def has_slips(self, entry: EventGame, deck: Deck) -> bool:
        paired = deck.id in self.files or any(one.deck == deck.id for one in self.saved)
        dealt = deck.game != "tarot" and (deck.game or entry.method or entry.per or entry.scenario)
        return bool(paired or dealt or entry.rounds or entry.pairings or entry.scenarios)

    def pairings(self, event: Event, entry: EventGame, deck: Deck, report: Report) -> Pairings:
        only, given = self._only, self.files.get(deck.id)
        own_file = beside(event, entry.pairings) if entry.pairings else None
        read = self._own(own_file, entry, deck, report) if own_file else _Read({}, {}, [])
        own, pairings = read.pairings, dict(read.pairings)
        byes = read.byes.get(only or 0, set())
        remembered: Tables = {}  # of the round wanted
        sources: list[str] = []  # and its files
        for saved in self._in_force(own, deck):
            pairings = _with_round(pairings, saved.round, saved.seats())
            if saved.round == only:
                remembered, byes, sources = saved.seats(), set(saved.byes), saved.sources
                if not given:
                    saved.tell_of_use(report)
        if given and only:
            read = self._read(given, entry, deck, report, only)
            fresh, resting = of_round(read.pairings, only), read.byes.get(only, set())
            if not fresh and not report.errors:
                message = f"There is no game of round {only} in this file."
                raise InputError(message, "Check --round.", Where(str(given)), code="no-pairings")
            earlier = of_round(pairings, only) if self.some_tables else {}
            kept = _untouched(earlier, fresh, resting)
            byes = (byes - keys_at(fresh) if earlier else set()) | resting
            remembered = {table: seats for table, seats in remembered.items() if table in kept}
            pairings = _with_round(pairings, only, kept | fresh)
            replaces, mends = _checksum(own, only), sources if remembered else []
            self.to_save.append(
                SavedRound.of(deck.id, only, given, replaces, kept | fresh, byes, mends)
            )
            # A repair answers only for those whom it unseats.
            expected = names_at(earlier) if self.some_tables else _entered(read, event, entry)
            tell_of_unpaired(only, pairings, expected, byes, Where(str(given)), report)
        elif own and not remembered and (only or self.wanted is None):
            number = only or max(own)[0]  # rounds before the last may lack late entries
            expected, byes = _entered(read, event, entry), read.byes.get(number, set())
            tell_of_unpaired(number, pairings, expected, byes, Where(str(own_file)), report)
        if only and remembered:
            warn_of_outdated_armies(remembered, of_round(own, only), entry, deck, report)
        self._warn_of_changed_armies(pairings, report)
        return pairings

    @property
    def _only(self) -> int | None:
        return next(iter(self.wanted or ()), None)

    def _in_force(self, own: Pairings, deck: Deck) -> list[SavedRound]:
        """Once the event's own file has been mended, it has the last word again."""
        return [
            saved
            for saved in self.saved
            if saved.deck == deck.id and saved.replaces == _checksum(own, saved.round)
        ]

    def _own(self, path: Path, entry: EventGame, deck: Deck, report: Report) -> _Read:
        """The event's own file. With no round column, it was round 1's when the kit was built."""
        if self.wanted is None:
            return self._read(path, entry, deck, report, None)
        only, trial = self._only, Report()
        as_built = self._read(path, entry, deck, trial, None)
        if self.all_sound and trial.errors:
            replaced = {saved.round for saved in self._in_force(as_built.pairings, deck)}
            self._read(path, entry, deck, _ErrorsTo(report), None, replaced)
        if not only or deck.id in self.files:
            return as_built
        assumed = next((one for one in trial.problems if one.code == "round-assumed"), None)
        if assumed and only > 1:
            if any((saved.deck, saved.round) == (deck.id, only) for saved in self.saved):
                return as_built
            message = f"There is no round column, so this is read as round {only}."
            cure = f"If it is an earlier round's, name round {only}'s file with --pairings."
            report.warn(message, cure, assumed.where, code=assumed.code)
        return self._read(path, entry, deck, report, only)

    def _read(
        self,
        path: Path,
        entry: EventGame,
        deck: Deck,
        report: Report,
        number: int | None,
        unused: Collection[int] = (),
    ) -> _Read:
        """`number` is the round of a file that has no column for it. `unused` ones may be wrong."""
        with report.catching(entry.where):
            return _read_rounds(
                path,
                entry,
                report,
                lambda n: Report() if n in unused else self.report_for(n, report),
                number,
                deck.game != "tarot",
            )
        return _Read({}, {}, [])

    def _warn_of_changed_armies(self, pairings: Pairings, report: Report) -> None:
        earlier: dict[tuple[str, str], tuple[int, str]] = {}
        for (number, _), seats in pairings.items():
            for seat in seats:
                for what in ARMY_FACTS:
                    now = str(getattr(as_entrant(seat), what) or "")
                    then, before = earlier.get((player_key(seat.player), what), (0, now))
                    if now and fold(now) != fold(before):
                        message = (
                            f"{quoted(seat.player)} has {what} {now} in round {number}, "
                            f"and had {before} in round {then}."
                        )
                        self.report_for(number, report).warn(
                            message,
                            "Check which is right.",
                            as_entrant(seat).source(what),
                            code="army-changed",
                        )
                    if now:
                        earlier[player_key(seat.player), what] = number, now


def round_numbers(entry: EventGame, pairings: Pairings) -> range:
    paired = (number for number, _ in pairings)
    return range(1, 1 + (entry.rounds or max([len(entry.scenarios) or _USUAL_ROUNDS, *paired])))


def scenario_of_round(entry: EventGame, number: int) -> str:
    return entry.scenarios[number - 1] if number <= len(entry.scenarios) else entry.scenario


def note_idle_tables(number: int, entry: EventGame, pairings: Pairings, report: Report) -> bool:
    """Returns whether the round has any pairings."""
    idle = [str(table) for table in entry.table_numbers if (number, table) not in pairings]
    if 0 < len(idle) < entry.tables and not report.errors:  # a faulty row's table only seems idle
        message = f"Round {number} has no game, and so no slip, at table {', '.join(idle)}."
        report.notice(message, where=entry.where, code="idle-table")
    return len(idle) < entry.tables


def _entered(read: _Read, event: Event, entry: EventGame) -> list[str]:
    """A roster that two games share does not say who plays in which."""
    shared = sum(game.players == entry.players for game in event.games) > 1
    return [] if shared else read.roster


def _untouched(earlier: Tables, mended: Tables, byes: set[str]) -> Tables:
    """The tables that a repair neither replaces nor takes a player from."""
    moved = keys_at(mended) | byes
    return {
        table: seats
        for table, seats in earlier.items()
        if table not in mended and moved.isdisjoint(player_key(seat.player) for seat in seats)
    }


def _with_round(pairings: Pairings, number: int, tables: Tables) -> Pairings:
    others = {place: seats for place, seats in pairings.items() if place[0] != number}
    return dict(sorted((others | {(number, n): seats for n, seats in tables.items()}).items()))


def _checksum(pairings: Pairings, number: int) -> str:
    """Of the names as typed: kits have stored it, and the roster's spelling must not change it."""
    tables = of_round(pairings, number).items()
    names = {
        table: [as_entrant(seat).as_typed or seat.player for seat in seats]
        for table, seats in tables
    }
    return checksum(json.dumps(names).encode())[:16]
