"""A spreadsheet of pairings to the players at each table in each round."""

import re
from collections import defaultdict
from pathlib import Path

from printkit import limits
from printkit.errors import InputError, Report, counted, quoted
from printkit.load.cells import whole_number
from printkit.load.table import Columns, Record, read_table
from printkit.model.base import clean_line
from printkit.model.event import EventGame, Pairings, Seat
from printkit.names import fold
from printkit.play.armies import SMALL_ARMY, parse_points

COLUMNS = Columns(
    synonyms={
        "round": ("rnd", "rd", "round no", "round number"),
        "table": ("tbl", "table no", "table number"),
        "player": ("name", "player name"),
        "points": ("pts", "army points", "points total"),
        "race": (),
        "scenario": ("mission",),
    },
    required=(("round",), ("table",), ("player",)),
    row="player",
    numeric=("round", "table", "points"),
)


def read_pairings(path: Path, game: EventGame, report: Report) -> Pairings:
    """Tables with a game on them. Byes are left out."""
    tables: Pairings = defaultdict(list)
    unsure: set[tuple[int, int]] = set()  # a row of theirs was faulty
    seen: dict[tuple[int, str], Record] = {}
    for record in read_table(path, COLUMNS, report):
        with report.catching(record.where):
            number = _number(record, "round", range(1, (game.rounds or limits.ROUNDS) + 1))
            player = clean_line(record.values.get("player", ""))
            if not _is_bye(player):
                _check_first_seat(record, seen.setdefault((number, fold(player) or player), record))
            if _is_bye(record.values.get("table", "-")) or _is_bye(record.values.get("points", "")):
                report.notice(
                    f"{player} has a bye, and gets no slip.", where=record.where, code="bye"
                )
                continue
            place = number, _number(record, "table", game.table_numbers)
            try:
                tables[place].append(_seat(record, player))
                _check_points(tables[place][-1], game, report)
            except InputError:
                unsure.add(place)
                raise
    return {
        place: seats
        for place, seats in sorted(tables.items())
        if place not in unsure and _is_a_game(place, seats, report)
    }


def _is_bye(cell: str) -> bool:
    return fold(cell) == "bye" or cell in ("-", "–", "—")


def _number(record: Record, column: str, allowed: range) -> int:
    cell = record.values.get(column, "")
    digits = whole_number(re.sub(rf"(?i)^({column}|{column[0]})?\s*#?", "", cell))
    if not digits.isdecimal() or len(digits) > 9:
        raise InputError(
            f"{quoted(cell)} is not a {column} number.",
            "Give one on every row.",
            record.locate(column),
            code="bad-pairings",
        )
    if int(digits) not in allowed:
        message = f"There is no {column} {digits}: the event has {allowed[0]} to {allowed[-1]}."
        raise InputError(
            message,
            f"Mend the row, or the event's {column}s.",
            record.locate(column),
            code="bad-pairings",
        )
    return int(digits)


def _check_first_seat(record: Record, first: Record) -> None:
    if not (player := record.values.get("player")):
        raise InputError(
            "The row has no player.",
            "Name one, or write BYE.",
            record.locate("player"),
            code="missing-value",
        )
    if first is not record:
        raise InputError(
            f"{quoted(player)} is in this round twice: also in row {first.where.line}.",
            "A player sits at one table. Tell namesakes apart, as in Sam B.",
            record.locate("player"),
            code="duplicate-player",
        )


def _seat(record: Record, player: str) -> Seat:
    values = record.values
    try:
        given = "points" in values and not _is_bye(player)
        points = parse_points(whole_number(values["points"])) if given else None
    except InputError as error:
        raise InputError(
            error.problem.message,
            error.problem.cure,
            record.locate("points"),
            code=error.problem.code,
        ) from None
    return Seat(player, points, values.get("race", ""), values.get("scenario", ""), record.where)


def _check_points(seat: Seat, game: EventGame, report: Report) -> None:
    if seat.points and not SMALL_ARMY <= seat.points <= game.max_points:
        limit = f"max_points is {game.max_points}" if seat.points > SMALL_ARMY else "not the score"
        message = f"{quoted(seat.player)} has an army of {counted(seat.points, 'point')}."
        report.warn(
            message,
            f"Check that this is the army's size ({limit}).",
            seat.where,
            code="doubtful-points",
        )


def _is_a_game(place: tuple[int, int], seats: list[Seat], report: Report) -> bool:
    players = [seat for seat in seats if not _is_bye(seat.player)]
    table = f"Table {place[1]} in round {place[0]}"
    if len(players) == 1 and len(seats) > 1:
        report.notice(
            f"{players[0].player} has a bye, and gets no slip.", where=players[0].where, code="bye"
        )
    elif len(players) == 1:
        cure = "Give the opponent a row with this table's number, or write BYE as the table."
        report.error(
            f"{table} has one player, {quoted(seats[0].player)}.",
            cure,
            seats[0].where,
            code="bad-pairings",
        )
    elif players and len(players) < len(seats):
        report.error(
            f"{table} has both a game and a bye.",
            "Remove the BYE row.",
            seats[0].where,
            code="bad-pairings",
        )
    elif len(players) > 2:
        message = f"{table} has {len(players)} players, who share one deck."
        report.warn(
            message,
            "If that is not meant, mend the table numbers.",
            players[2].where,
            code="crowded-table",
        )
    return len(players) == len(seats) > 1
