"""XLSX and ODS files to rows."""

import datetime
import io
import re
import zipfile
from pathlib import Path

from printkit import limits
from printkit.errors import InputError, Where
from printkit.load.cells import FORMULA_FAULT, Row, formula_faults

_DATE_FAULT = (
    "The spreadsheet turned this cell into a date or time.",
    "Format the cell as text and type it again.",
)
_XLSX_CELL = re.compile(
    rb'<(?:\w+:)?c\b([^>]*?\br="([A-Z]+)(\d+)"[^>]*)(?<!/)>(.*?)</(?:\w+:)?c>', re.S
)
_ODS_TAG = re.compile(rb"<table:(table-row|table-cell|covered-table-cell|table)\s?([^>]*)>")
Cell = tuple[int, int]  # row and column, from 0


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(data: bytes, path: Path) -> dict[str, list[Row]]:
    """The rows of each visible sheet."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    where = Where(str(path))
    if not data.startswith(b"PK"):
        message = "This is an old .xls file, or it has a password."
        raise InputError(message, "Save it as XLSX, ODS or CSV, without a password.", where)
    try:
        valueless = _survey(data, where)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {}
        for index, about in enumerate(book.sheets_metadata):
            if about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name)
                grid: list[list[object]] = [[*r] for r in sheet.to_python(skip_empty_area=False)]
                _fill_merged(grid, sheet.merged_cell_ranges or [])
                sheets[about.name] = _rows(grid, valueless.get(index, set()))
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in the Rust reader is no Exception
        message = f"The spreadsheet cannot be read ({error})."
        raise InputError(message, "Save it again as XLSX, ODS or CSV.", where) from None
    return sheets


def _survey(data: bytes, where: Where) -> dict[int, set[Cell]]:
    """Refuse what would exhaust memory; find each sheet's formulas that lack a value.

    The reader allocates every cell up to the farthest one, and gives such formulas as empty.
    """
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(entry.file_size for entry in archive.infolist())
        limits.enforce(unpacked, limits.UNPACKED_BYTES, "bytes once unpacked", "Split it.", where)
        if "content.xml" in archive.namelist():
            return _survey_ods(archive.read("content.xml"), where)
        parts = [n for n in archive.namelist() if re.fullmatch(r"xl/worksheets/[^/]+\.xml", n)]
        parts.sort(key=lambda name: (len(name), name))
        return {n: _survey_xlsx(archive.read(part), where) for n, part in enumerate(parts)}


def _check_reach(rows: int, columns: int, where: Where) -> None:
    cure = "Delete stray cells far below or to the right of the table."
    limits.enforce(rows, limits.TABLE_ROWS + 100, "rows", cure, where)
    limits.enforce(rows * columns, limits.TABLE_CELLS, "cells", cure, where)


def _survey_xlsx(xml: bytes, where: Where) -> set[Cell]:
    valueless = set()
    rows = columns = 0
    limits.enforce(xml.count(b"</c>"), limits.TABLE_CELLS, "cells", "Split the table.", where)
    for match in _XLSX_CELL.finditer(xml):
        attributes, letters, number, content = match.groups()
        column = sum((letter - 64) * 26**n for n, letter in enumerate(reversed(letters)))
        if content and (int(number) > rows or column > columns):
            rows, columns = max(rows, int(number)), max(columns, column)
            _check_reach(rows, columns, where)
        unsaved = b"<f" in content and b't="str"' not in attributes
        if b't="e"' in attributes or (unsaved and not re.search(rb"<v>[^<]", content)):
            valueless.add((int(number) - 1, column - 1))
    return valueless


def _survey_ods(xml: bytes, where: Where) -> dict[int, set[Cell]]:
    valueless: dict[int, set[Cell]] = {}
    row = column = widest = 0
    for match in _ODS_TAG.finditer(xml):
        tag, attributes = match.groups()
        repeated = re.search(rb'-repeated="(\d+)"', attributes)
        count = int(repeated[1]) if repeated else 1
        if tag == b"table" and not attributes.startswith(b"-"):
            valueless[len(valueless)] = set()
            row = widest = 0
        elif tag == b"table-row":
            row, column = row + count, 0
        elif tag != b"table":
            column += count
            has_value = b"value-type" in attributes
            if has_value:
                widest = max(widest, column)
                _check_reach(row, widest, where)
            if b'value-type="error"' in attributes or (
                b":formula=" in attributes and not has_value
            ):
                valueless[len(valueless) - 1].add((row - 1, column - 1))
    return valueless


def _fill_merged(grid: list[list[object]], ranges: list[tuple[Cell, Cell]]) -> None:
    """A cell merged down several rows belongs to each of them."""
    for (top, left), (bottom, _) in ranges:
        for row in grid[top + 1 : bottom + 1]:
            if left < len(row):
                row[left] = grid[top][left]


def _rows(grid: list[list[object]], valueless: set[Cell]) -> list[Row]:
    rows = []
    width = max((column + 1 for _, column in valueless), default=0)
    for index, values in enumerate(grid):
        cells = [_as_text(value) for value in values] + [""] * (width - len(values))
        if any(cells):
            faults = formula_faults(cells)
            for column, value in enumerate(values + [""] * (width - len(values))):
                if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
                    faults[column] = _DATE_FAULT
                elif (index, column) in valueless:
                    faults[column] = FORMULA_FAULT
            rows.append(Row(index + 1, cells, faults))
    return rows


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value).strip()
