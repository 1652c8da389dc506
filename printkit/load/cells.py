"""A row of a table, whatever file it came from."""

import re
from collections.abc import Mapping
from typing import NamedTuple

SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!)|Err:\d{3}")
FORMULA_FAULT = (
    "The cell holds a formula that has an error or no saved value.",
    "Mend it in your spreadsheet and save. Type ' before a text that starts with + or =.",
)


class Row(NamedTuple):
    number: int
    cells: list[str]
    faults: Mapping[int, tuple[str, str]]  # column -> why its cell cannot be used, and the cure
    spaced_comma: bool = False  # an unquoted ", " as in a sentence


def column_letter(index: int) -> str:
    rest, last = divmod(index, 26)
    return (column_letter(rest - 1) if rest else "") + chr(ord("A") + last)


def formula_faults(cells: list[str]) -> dict[int, tuple[str, str]]:
    return {n: FORMULA_FAULT for n, cell in enumerate(cells) if SPREADSHEET_ERROR.fullmatch(cell)}
