"""A game's pairings: from the event's file, from `--pairings`, and from rounds printed earlier."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel

from printkit.errors import InputError, Report, Where, quoted
from printkit.load._entrants import as_entrant, entrant, player_key
from printkit.load.event import beside
from printkit.load.pairings import _read_rounds
from printkit.model.base import Version
from printkit.model.cards import Deck
from printkit.model.event import Event, EventGame, Pairings, Seat
from printkit.names import fold
from printkit.output import checksum
from printkit.reading import read_bytes

_USUAL_ROUNDS = 3


class _SavedSeat(BaseModel):
    player: str
    points: int | None
    race: str
    scenario: str
    faction: str
    warband: str


class SavedRound(BaseModel):
    """A round that was printed from `--pairings`, kept for reprints and for later rounds."""

    version: Version = 1
    deck: str
    round: int
    file: str
    file_checksum: str
    replaces: str  # a checksum of that round in the event's own pairings
    tables: dict[int, list[_SavedSeat]]


@dataclass
class Rounds:
    """What one job asks of the pairings."""

    wanted: Collection[int] | None = None  # None is all. A fault in any other blocks nothing.
    files: Mapping[str, Path] = field(default_factory=dict)  # by deck, for the one round wanted
    some_tables: bool = False  # then a file may have just the tables that it mends
    saved: Collection[SavedRound] = ()
    to_save: list[SavedRound] = field(default_factory=list)

    def report_for(self, number: int, report: Report) -> Report:
        return report if self.wanted is None or number in self.wanted else Report()

    def pairings(self, event: Event, entry: EventGame, deck: Deck, report: Report) -> Pairings:
        only, given = next(iter(self.wanted or ()), None), self.files.get(deck.id)
        needed = report if self.wanted is None or (only and not given) else Report()

        def read(path: Path, told: Report, number: int | None) -> Pairings:
            with told.catching(entry.where):
                return _read_rounds(
                    path,
                    entry,
                    told,
                    lambda n: self.report_for(n, told),
                    number,
                    deck.game != "tarot",
                )
            return {}

        own = (
            read(beside(event, entry.pairings), needed, None if given else only)
            if entry.pairings
            else {}
        )
        pairings = dict(own)
        for saved in self.saved:
            # Once the event's own file has been mended, it has the last word again.
            if saved.deck == deck.id and saved.replaces == _checksum(own, saved.round):
                pairings = _with_round(pairings, saved.round, _restored(saved))
                if saved.round == only and not given:
                    _tell_of(saved, report)
        if given and only:
            tables = _of_round(read(given, report, only), only)
            if not tables and not report.errors:
                message = f"There is no game of round {only} in this file."
                raise InputError(message, "Check --round.", Where(str(given)), code="no-pairings")
            if self.some_tables:
                seated = {player_key(seat.player) for seats in tables.values() for seat in seats}
                earlier = _of_round(pairings, only).items()
                tables = {
                    n: seats
                    for n, seats in earlier
                    if seated.isdisjoint(player_key(s.player) for s in seats)
                } | tables
            pairings = _with_round(pairings, only, tables)
            seats = {table: [*map(_saved, seats)] for table, seats in tables.items()}
            self.to_save.append(
                SavedRound(
                    deck=deck.id,
                    round=only,
                    file=str(given.absolute()),
                    file_checksum=_file_checksum(given),
                    replaces=_checksum(own, only),
                    tables=seats,
                )
            )
        self._warn_of_changed_armies(pairings, report)
        return pairings

    def _warn_of_changed_armies(self, pairings: Pairings, report: Report) -> None:
        earlier: dict[tuple[str, str], tuple[int, str]] = {}
        for (number, _), seats in pairings.items():
            for seat in seats:
                for what in ("points", "race", "faction", "warband"):
                    now = str(getattr(as_entrant(seat), what) or "")
                    then, before = earlier.get((player_key(seat.player), what), (0, now))
                    if now and fold(now) != fold(before):
                        message = (
                            f"{quoted(seat.player)} has {what} {now} in round {number}, "
                            f"and had {before} in round {then}."
                        )
                        self.report_for(number, report).warn(
                            message, "Check which is right.", seat.where, code="army-changed"
                        )
                    if now:
                        earlier[player_key(seat.player), what] = number, now


def _file_checksum(path: Path) -> str:
    with suppress(InputError):
        return checksum(read_bytes(path))[:16]
    return ""


def _tell_of(saved: SavedRound, report: Report) -> None:
    path = Path(saved.file)
    message = f"Round {saved.round}'s pairings are those last printed, from {path.name}."
    if _file_checksum(path) in ("", saved.file_checksum):
        report.notice(message, code="saved-pairings-used")
    else:
        cure = f"If it now has round {saved.round}'s, add --pairings {path.name}."
        report.warn(f"{message} That file has changed since.", cure, code="saved-pairings-used")


def round_numbers(entry: EventGame, pairings: Pairings) -> range:
    paired = (number for number, _ in pairings)
    return range(1, 1 + (entry.rounds or max([len(entry.scenarios) or _USUAL_ROUNDS, *paired])))


def scenario_of_round(entry: EventGame, number: int) -> str:
    return entry.scenarios[number - 1] if number <= len(entry.scenarios) else entry.scenario


def note_idle_tables(number: int, entry: EventGame, pairings: Pairings, report: Report) -> bool:
    """Returns whether the round has any pairings."""
    idle = [str(table) for table in entry.table_numbers if (number, table) not in pairings]
    if 0 < len(idle) < entry.tables:
        message = f"Round {number} has no game, and so no slip, at table {', '.join(idle)}."
        report.notice(message, where=entry.where, code="idle-table")
    return len(idle) < entry.tables


def _of_round(pairings: Pairings, number: int) -> dict[int, list[Seat]]:
    return {table: seats for (one, table), seats in pairings.items() if one == number}


def _with_round(pairings: Pairings, number: int, tables: dict[int, list[Seat]]) -> Pairings:
    others = {place: seats for place, seats in pairings.items() if place[0] != number}
    return dict(sorted((others | {(number, n): seats for n, seats in tables.items()}).items()))


def _saved(seat: Seat) -> _SavedSeat:
    return _SavedSeat.model_validate(as_entrant(seat), from_attributes=True)


def _restored(saved: SavedRound) -> dict[int, list[Seat]]:
    def seat(one: _SavedSeat) -> Seat:
        plain = Seat(one.player, one.points, one.race, one.scenario, Where(Path(saved.file).name))
        return entrant(plain, one.faction, one.warband)

    return {table: [*map(seat, seats)] for table, seats in saved.tables.items()}


def _checksum(pairings: Pairings, number: int) -> str:
    tables = _of_round(pairings, number).items()
    names = {table: [seat.player for seat in seats] for table, seats in tables}
    return checksum(json.dumps(names).encode())[:16]
