"""Dice expressions: D3, D6-1, 2d6+1, D66, 3d6+d3, d%, 4d6kh3, 2d6x10."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from printkit import limits
from printkit.errors import InputError, quoted
from printkit.play.chance import Chance

D66 = 66  # two D6, read as tens and units
_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑", "-") | dict.fromkeys("×*", "x"))
_TERM = re.compile(r"([+-])(?:([0-9]*)d([0-9]+|%)(?:k([hl]?)([0-9]+))?(?:x([0-9]+))?|([0-9]+))")
_EXAMPLES = "Write it like D6, D6-1, 2d6+1, D66, 3d6+d3 or 4d6kh3."
_LONGEST = 200


class Term(NamedTuple):
    number: int
    sides: int
    keep: int
    highest: bool = True
    factor: int = 1  # negative to subtract

    @property
    def faces(self) -> Sequence[int]:
        if self.sides == D66:
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        return range(1, self.sides + 1)

    def __str__(self) -> str:
        keep = f"k{'h' if self.highest else 'l'}{self.keep}" if self.keep < self.number else ""
        times = f"x{abs(self.factor)}" if abs(self.factor) > 1 else ""
        number = self.number if self.number > 1 else ""
        return f"{'-' if self.factor < 0 else '+'}{number}D{self.sides}{keep}{times}"


class Roll(NamedTuple):
    dice: tuple[int, ...]  # every die thrown, kept or not
    total: int


class Dice(NamedTuple):
    terms: tuple[Term, ...]
    constant: int = 0

    def __str__(self) -> str:
        constant = f"{self.constant:+}" if self.constant or not self.terms else ""
        return ("".join(map(str, self.terms)) + constant).removeprefix("+")

    @property
    def number(self) -> int:
        return sum(term.number for term in self.terms)

    @property
    def highest(self) -> int:
        ends = (t.factor * t.keep * t.faces[-1 if t.factor > 0 else 0] for t in self.terms)
        return self.constant + sum(ends)

    def roll(self, chance: Chance) -> Roll:
        thrown: list[int] = []
        total = self.constant
        for term in self.terms:
            faces = term.faces
            values = [faces[chance.die(len(faces)) - 1] for _ in range(term.number)]
            total += term.factor * sum(sorted(values, reverse=term.highest)[: term.keep])
            for value in values:
                thrown += divmod(value, 10) if term.sides == D66 else [value]
        return Roll(tuple(thrown), total)


def parse_dice(text: str) -> Dice:
    limits.enforce(len(text), _LONGEST, "characters in a dice expression", "Shorten it.")
    tidy = unicodedata.normalize("NFKC", text).translate(_SIGNS).lower()
    rest = re.sub(r"(?<=[0-9%])([+-])-", _one_sign, "".join(tidy.split()))
    rest = rest if rest.startswith(("+", "-")) else f"+{rest}"
    matches = list(_TERM.finditer(rest))
    # "d6 1" must not become a D61.
    if "".join(match[0] for match in matches) != rest or re.search(r"\d\s+\d", tidy):
        raise InputError(f"{quoted(text)} is not a dice expression.", _EXAMPLES, code="bad-dice")
    terms = tuple(_term(match, text) for match in matches if match[3])
    dice = Dice(terms, sum(int(match[0]) for match in matches if match[7]))
    limits.enforce(dice.number, limits.DICE, "dice", "Roll fewer.")
    largest = max(abs(number) for number in (dice.constant, *(term.factor for term in terms)))
    if largest > limits.POINTS:
        raise InputError(
            f"{quoted(text)} has a number over {limits.POINTS:,}.",
            "Use a smaller one.",
            code="over-limit",
        )
    return dice


def _one_sign(match: re.Match[str]) -> str:
    """2d6 + -1 is 2d6 - 1."""
    return "-" if match[1] == "+" else "+"


def _term(match: re.Match[str], text: str) -> Term:
    sign, count, sides, which, keep, times, _ = match.groups()
    number = int(count or 1)
    faces = 100 if sides == "%" else int(sides)
    term = Term(number, faces, int(keep or number), which != "l", int(sign + (times or "1")))
    limits.enforce(term.sides, limits.SIDES, "sides on a die", "Use a smaller die.")
    if 0 in (term.number, term.sides, term.factor):
        raise InputError(
            f"{quoted(text)} has a zero where dice are counted.", _EXAMPLES, code="bad-dice"
        )
    if not 1 <= term.keep <= term.number:
        message = f"{quoted(text)} keeps {term.keep} of {term.number} dice."
        raise InputError(message, f"Keep from 1 to {term.number}.", code="bad-dice")
    return term
