"""CSV and TSV text to rows."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from printkit import limits
from printkit.errors import InputError, Where
from printkit.load.cells import Row, formula_faults

DELIMITERS = ("\t", ";", ",", "|")


class CsvFile:
    def __init__(self, text: str, path: Path) -> None:
        self._text = text
        self._path = path

    def peek(self, delimiter: str, count: int) -> list[Row]:
        """The first rows, read forgivingly, to see whether this delimiter gives a header."""
        rows: list[Row] = []
        with suppress(InputError):
            for row in islice(self._read(delimiter, strict=False), count):
                rows.append(row)
        return rows

    def rows(self, delimiter: str) -> list[Row]:
        return list(self._read(delimiter, strict=True))

    def _read(self, delimiter: str, strict: bool) -> Iterator[Row]:
        raw: list[str] = []

        def lines() -> Iterator[str]:
            for line in io.StringIO(self._text):
                raw.append(line)
                # Spaces after a closing quote mean nothing, and a strict reader refuses them.
                yield re.sub(rf'(?<!")" +(?={re.escape(delimiter)}|$)', '"', line)

        reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=strict)
        number = filled = seen = 0
        try:
            for number, cells in enumerate(reader, start=1):
                seen += len(cells) + 1
                if seen > limits.TABLE_CELLS or filled > limits.TABLE_ROWS + 100:
                    message = f"The table is too large: the limit is {limits.TABLE_ROWS:,} rows"
                    raise InputError(
                        f"{message} and {limits.TABLE_CELLS:,} cells.",
                        "Split it, or delete its empty rows and columns.",
                        Where(str(self._path)),
                    )
                if any(cells) and any(cells := [cell.strip() for cell in cells]):
                    filled += 1
                    unquoted = re.sub(r'"[^"]*"', '"', "".join(raw))
                    spaced = delimiter == "," and bool(re.search(r"[^\s,\"], [^\s,\"]", unquoted))
                    yield Row(number, cells, formula_faults(cells), spaced)
                raw.clear()
        except csv.Error as error:
            raise self._broken(str(error), len(raw), number + 1) from None

    def _broken(self, reason: str, lines: int, number: int) -> InputError:
        where = Where(str(self._path), number, unit="row")
        if "field limit" in reason and lines == 1:
            return InputError("A cell is far too long.", "Shorten it.", where)
        if "end of data" in reason or lines > 1:
            cure = 'Add the closing " at the end of that cell.'
            return InputError("The quote opened in this row never closes.", cure, where)
        cure = 'Put the whole cell in quotes, and double each " inside it.'
        return InputError("A cell goes on after its closing quote.", cure, where)
