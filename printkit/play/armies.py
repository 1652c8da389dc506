"""Players and their points, as people type them."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from printkit import limits
from printkit.errors import InputError, quoted
from printkit.model.base import clean_line
from printkit.names import fold

SMALL_ARMY = 50  # points: fewer are probably a slip of the hand

_UNIT = r"(?:points?|pts?|p)\.?"
_POINTS = re.compile(
    r"(?P<whole>[0-9]{1,9}|[1-9][0-9]{0,2}(?P<mark>[,.'’ _])[0-9]{3}(?:(?P=mark)[0-9]{3})?)"
    rf"(?:[.,]00?)? *(?:{_UNIT})?"
)
_THOUSANDS = re.compile(rf"([0-9]{{1,3}})(?:[.,]([0-9]{{1,3}}))?k *(?:{_UNIT})?")


class Army(NamedTuple):
    name: str
    points: int | None = None
    race: str = ""
    bonus: int = 0


def parse_points(text: str) -> int:
    tidy = unicodedata.normalize("NFKC", text).strip().lower()
    if match := _POINTS.fullmatch(tidy):
        points = int(re.sub(r"\D", "", match["whole"]))
    elif match := _THOUSANDS.fullmatch(tidy):
        points = int(match[1] + (match[2] or "").ljust(3, "0"))
    else:
        raise InputError(
            f"{quoted(text)} is not a points total.",
            "Write a whole number, as in 1500.",
            code="bad-points",
        )
    if not 1 <= points <= limits.POINTS:
        raise InputError(
            f"An army cannot have {points:,} points.",
            f"Give 1 to {limits.POINTS:,}.",
            code="bad-points",
        )
    return points


def parse_armies(arguments: Sequence[str]) -> list[Army]:
    """Each is POINTS, NAME=POINTS or NAME. No arguments at all stand for two players."""
    armies: list[Army] = []
    for argument in arguments:
        name, equals, points = map(clean_line, argument.rpartition("="))
        if not equals and armies and armies[-1].points and re.fullmatch(_UNIT, points.lower()):
            continue  # "1500 pts" without quotes
        if (
            not equals
            and armies
            and re.fullmatch("[0-9]{3}", points)
            and (armies[-1].points or 10) < 10
        ):
            message = f'"{armies[-1].points} {points}" could be one army or two.'
            raise InputError(message, "Type each total without a space.", code="bad-points")
        if not equals and points[:1].isdigit() and armies and armies[-1].points is None:
            armies[-1] = armies[-1]._replace(points=parse_points(points))  # "Red 1500"
        elif equals or not points[:1].isalpha():
            armies.append(Army(name or f"Player {len(armies) + 1}", parse_points(points)))
        else:
            armies.append(Army(points))
    armies = armies or [Army("Player 1"), Army("Player 2")]
    check_players([army.name for army in armies], "Red=1500 Blue=1480")
    return armies


def check_players(names: Sequence[str], example: str) -> None:
    if len(names) < 2:
        raise InputError(
            "A game needs two or more players.",
            f"Name each one, as in {example}.",
            code="too-few-players",
        )
    limits.enforce(len(names), limits.PLAYERS, "players", "Split the game.")
    folded = [fold(name) or name for name in names]
    for name, key in zip(names, folded, strict=True):
        if folded.count(key) > 1:
            raise InputError(
                f"Two players are called {quoted(name)}.",
                "Give each their own name.",
                code="duplicate-player",
            )
