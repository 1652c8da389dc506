"""Rounds that were printed from `--pairings`, kept for reprints and for later rounds."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from printkit.errors import InputError, Report, Where, quoted
from printkit.kit.manifest import KIT
from printkit.load._entrants import Entrant, as_entrant, entrant, player_key, read_roster
from printkit.model.base import Version
from printkit.model.cards import Deck
from printkit.model.event import EventGame, Seat
from printkit.names import fold
from printkit.output import Output, checksum
from printkit.reading import read_bytes

ARMY_FACTS = ("points", "race", "faction", "warband")
_PREFIX = f"{KIT}pairings-round-"

Tables = dict[int, list[Seat]]  # of one round


class _SavedSeat(BaseModel):
    player: str
    points: int | None
    race: str
    scenario: str
    faction: str
    warband: str


class SavedRound(BaseModel):
    version: Version = 1
    deck: str
    round: int
    file: str
    file_checksum: str
    replaces: str  # a checksum of that round in the event's own pairings
    tables: dict[int, list[_SavedSeat]]
    byes: list[str] = []  # players' keys; an earlier printkit recorded none
    mends: list[str] = []  # the names of earlier files, where this one gave only some tables

    @classmethod
    def of(
        cls,
        deck: str,
        number: int,
        file: Path,
        replaces: str,
        tables: Tables,
        byes: Iterable[str] = (),
        mends: Iterable[str] = (),
    ) -> Self:
        def saved(seat: Seat) -> _SavedSeat:
            return _SavedSeat.model_validate(as_entrant(seat), from_attributes=True)

        return cls(
            deck=deck,
            round=number,
            file=str(file.absolute()),
            file_checksum=_file_checksum(file),
            replaces=replaces,
            tables={table: [*map(saved, seats)] for table, seats in tables.items()},
            byes=sorted(byes),
            mends=[name for name in mends if name != file.name],
        )

    @property
    def sources(self) -> list[str]:
        return [*self.mends, Path(self.file).name]

    def seats(self) -> Tables:
        def seat(one: _SavedSeat) -> Seat:
            plain = Seat(
                one.player, one.points, one.race, one.scenario, Where(Path(self.file).name)
            )
            made = entrant(plain, one.faction, one.warband)
            made.cells = dict.fromkeys(ARMY_FACTS, Where())  # they may have come from the roster
            return made

        return {table: [*map(seat, seats)] for table, seats in self.tables.items()}

    def tell_of_use(self, report: Report) -> None:
        path = Path(self.file)
        message = (
            f"Round {self.round}'s {self.deck} pairings are those last printed, "
            f"from {', then '.join(self.sources)}."
        )
        if _file_checksum(path) in ("", self.file_checksum):
            report.notice(message, code="saved-pairings-used")
        else:
            cure = f"If it now has round {self.round}'s, add --pairings {path.name}."
            report.warn(f"{message} That file has changed since.", cure, code="saved-pairings-used")


def saved_rounds(output: Output) -> list[SavedRound]:
    rounds = []
    for name in output._unedited_names(_PREFIX):
        with suppress(ValueError):
            rounds.append(SavedRound.model_validate_json((output.folder / name).read_bytes()))
    return rounds


def save_round(saved: SavedRound, output: Output) -> None:
    name = f"{_PREFIX}{saved.round}-{saved.deck}.json"
    output.add(name, saved.model_dump_json(indent=1).encode())


def warn_of_outdated_armies(
    remembered: Tables, own: Tables, entry: EventGame, deck: Deck, report: Report
) -> None:
    """A saved round holds each army as it was. `own` is that round in the event's own pairings."""
    stated = (*sound_roster(entry), *(as_entrant(seat) for seats in own.values() for seat in seats))
    current = {player_key(one.player): one for one in stated}
    facts = [what for what in ARMY_FACTS if what != "points" or deck.game != "tarot"]
    for seat in (as_entrant(seat) for seats in remembered.values() for seat in seats):
        latest = current.get(player_key(seat.player), seat)
        for what in facts:
            then, now = (str(getattr(one, what) or "") for one in (seat, latest))
            if now and fold(now) != fold(then):
                had = f"{what} {then}" if then else f"no {what}"
                message = (
                    f"{quoted(seat.player)} has {had} in the pairings last printed, "
                    f"and {now} in {latest.source(what)}."
                )
                cure = f"To use {now}, give that table's game again with --pairings FILE."
                report.warn(message, cure, code="army-changed")


def sound_roster(entry: EventGame) -> Iterator[Entrant]:
    """Without its faulty rows, which must not block a reprint."""
    with suppress(InputError):
        for one in read_roster(entry, Report()).values():
            with suppress(InputError):
                seat = Seat(one.player, one.army_points(), one.race, "", one.where)
                yield entrant(seat, one.faction, one.warband)


def _file_checksum(path: Path) -> str:
    with suppress(InputError):
        return checksum(read_bytes(path))[:16]
    return ""
