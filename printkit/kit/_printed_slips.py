"""What each slip said when it was last printed, so that a repair leaves no wrong one about."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from printkit.errors import Report, counted
from printkit.kit._saved_rounds import saved_rounds
from printkit.kit._tables import in_words
from printkit.kit.plan import Game
from printkit.kit.slips import _scenario
from printkit.model.base import Version
from printkit.names import fold
from printkit.output import Output

_FILE = ".printkit-slips.json"
_MOST_SPELT_OUT = 2

ByRound = dict[int, dict[int, str]]  # and then by table


def _gist(players: str) -> tuple[str, list[str]]:
    """A name in another spelling is the same player, but D6+1 is not D6-1."""
    return fold(players), re.findall(r"[-+](?=\s*d?\d)", players.lower())


class _Said(NamedTuple):
    players: str  # empty on a blank slip
    scenario: str | None  # None if it was not recorded

    def __str__(self) -> str:
        return " in ".join(filter(None, (self.players or "blank", self.scenario)))

    def is_outdated(self, now: "_Said | None") -> bool:
        if now is None or _gist(now.players) != _gist(self.players):
            return bool(self.players)  # a blank slip is there to give way to pairings
        return self.scenario is not None and fold(self.scenario) != fold(now.scenario or "")

    def seats(self, names: Sequence[str]) -> bool:
        """Whether these are its players. Their hands may differ, as scenarios change them."""
        hands = [f"{fold(hand)} " for hand in self.players.split(" v ")]
        return len(hands) == len(names) and all(
            any(hand.startswith(f"{fold(name)} ") for hand in hands) for name in names
        )


class _Printed(BaseModel):
    version: Version = 1
    games: dict[str, ByRound] = {}  # the players; blank slips are left out
    scenarios: dict[str, ByRound] = {}  # of every slip; an earlier printkit recorded none

    def slips(self, deck: str, number: int) -> dict[int, _Said]:
        players, scenarios = (
            part.get(deck, {}).get(number, {}) for part in (self.games, self.scenarios)
        )
        return {n: _Said(players.get(n, ""), scenarios.get(n)) for n in players | scenarios}

    def record(self, deck: str, number: int, slips: Mapping[int, _Said]) -> None:
        self.games.setdefault(deck, {})[number] = {
            n: one.players for n, one in slips.items() if one.players
        }
        self.scenarios.setdefault(deck, {})[number] = {
            n: one.scenario for n, one in slips.items() if one.scenario is not None
        }


def _said(game: Game) -> dict[int, dict[int, _Said]]:
    said: dict[int, dict[int, _Said]] = {}
    for number, slips in game.deals.rounds.items() if game.deals else ():
        for slip in slips:
            hands = (
                f"{one.army.name} {one.working() if one.open else counted(one.cards, 'card')}"
                for one in slip.shares
                if slip.paired
            )
            scenario = _scenario(game, number, slip)
            said.setdefault(number, {})[slip.table] = _Said(" v ".join(hands), scenario)
    for number, listed in game._warband_rounds.items():
        for table, scenario, players, _ in listed:
            fielded = (f"{one.player} ({one.warband})" for one in players)
            said.setdefault(number, {})[table] = _Said(" v ".join(fielded), scenario)
    return said


def _players(game: Game, number: int) -> dict[int, list[str]]:
    """By table, without blank slips."""
    dealt = game.deals.rounds.get(number, []) if game.deals else []
    fielded = game._warband_rounds.get(number, [])
    tables = {slip.table: [seat.player for seat in slip.seats] for slip in dealt}
    tables |= {slip.table: [one.player for one in slip.players] for slip in fielded}
    return {table: names for table, names in tables.items() if names}


def _warn_if_repeated(game: Game, number: int, printed: _Printed) -> None:
    now = _players(game, number)
    for other, tables in printed.games.get(game.deck.id, {}).items():
        then = printed.slips(game.deck.id, other)
        same = all(n in then and then[n].seats(names) for n, names in now.items())
        # One game of several may well be a rematch.
        if other != number and now and same and (len(now) > 1 or len(tables) == 1):
            game.report.warn(
                f"Round {number} has the same games that were printed for round {other}.",
                f"Unless they are played again, give round {number}'s own with --pairings FILE.",
                game.entry.where,
                code="round-repeated",
            )
            return


def _last_printed(output: Output) -> _Printed:
    with suppress(OSError, ValueError):
        return _Printed.model_validate_json((output.folder / _FILE).read_bytes())
    return _Printed()


def warn_of_forgotten(games: Sequence[Game], output: Output) -> None:
    """A rebuild sweeps the saved rounds away. That is no loss where its own slips say the same."""
    printed, saved = _last_printed(output), saved_rounds(output)
    for game in games:
        said, lost = _said(game), []
        for number, file in sorted(
            (one.round, one.file) for one in saved if one.deck == game.deck.id
        ):
            then, now = printed.slips(game.deck.id, number), said.get(number, {})
            if not _players(game, number) or any(then[n].is_outdated(now.get(n)) for n in then):
                lost.append(f"round {number} (last from {Path(file).name})")
        if lost:
            game.report.warn(
                f"This rebuild forgot the {game.deck.id} pairings printed for {', '.join(lost)}.",
                "Before a reprint, give that whole round again with --round N --pairings FILE.",
                game.entry.where,
                code="rounds-forgotten",
            )


def record_all(games: Sequence[Game], output: Output) -> None:
    printed = _Printed()
    for game in games:
        for number, slips in _said(game).items():
            printed.record(game.deck.id, number, slips)
    output.add(_FILE, printed.model_dump_json().encode())


def compare_and_record(
    games: Sequence[Game],
    number: int,
    chosen: Collection[tuple[str, str]] | None,
    file: str,
    output: Output,
) -> None:
    """`chosen` are pairs of a deck's id and a table's mark. None is the whole round.

    `file` has the new slips.
    """
    printed = _last_printed(output)
    for game in games:
        _warn_if_repeated(game, number, printed)
        then, now = printed.slips(game.deck.id, number), _said(game).get(number, {})
        wanted = [
            n
            for n in sorted(then | now)
            if chosen is None or (game.deck.id, f"Table {n}") in chosen
        ]
        changed = [table for table in sorted(then) if then[table].is_outdated(now.get(table))]
        if reprinted := [table for table in changed if table in wanted]:
            _warn_of_replaced({n: then[n] for n in reprinted}, now, number, file, game.report)
        others = [table for table in changed if table not in wanted]
        if waiting := [table for table in others if table in now]:
            message = f"Round {number} has also changed at {_tables(waiting)}, not reprinted here."
            cure = f"Add --table {','.join(map(str, waiting))}, or print the whole round."
            game.report.warn(message, cure, code="slips-differ")
        if emptied := [table for table in others if table not in now]:
            message = f"Round {number} no longer has a game at {_tables(emptied)}."
            game.report.warn(message, f"{_discard(emptied)}.", code="slips-differ")
        kept = {table: words for table, words in then.items() if table not in wanted}
        printed.record(game.deck.id, number, kept | {n: now[n] for n in wanted if n in now})
    output.add(_FILE, printed.model_dump_json().encode())


def _warn_of_replaced(
    then: Mapping[int, _Said], now: Mapping[int, _Said], number: int, file: str, report: Report
) -> None:
    tables = list(then)
    how = f" at {_tables(tables)}"
    if len(tables) <= _MOST_SPELT_OUT:
        how = ": " + "; ".join(
            f"table {n} was {then[n]}, and is {now.get(n, 'empty')}" for n in then
        )
    report.warn(
        f"Round {number} differs from its last slips{how}.",
        f"{_discard(tables)}, and print from {file}, not from an older file.",
        code="slips-differ",
    )


def _discard(tables: list[int]) -> str:
    return f"Throw away the old paper slip{'s' * (len(tables) > 1)} of {_tables(tables)}"


def _tables(numbers: list[int]) -> str:
    return in_words([f"Table {number}" for number in numbers])
