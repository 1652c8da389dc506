"""A copy of a file that the user has dropped, in the folder where a cards file can name it."""

import re
from pathlib import Path, PurePosixPath
from typing import Literal

from printkit import limits
from printkit._editing._numbered import numbered
from printkit.errors import InputError, Where
from printkit.output import write_atomically
from printkit.reading import _check_confined, _check_size

Kind = Literal["art", "font", "table"]

FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
TABLE_ENDINGS = (".csv", ".tsv", ".xlsx", ".ods", ".xlsm", ".txt")
_HOMES = {"art": "art", "font": "fonts", "table": ""}
_ENDINGS = {
    "art": (".png", ".jpg", ".jpeg", ".webp", ".svg"),
    "font": FONT_ENDINGS,
    "table": (*TABLE_ENDINGS, ".xls"),  # whose reader says how to convert it
}
_LIMITS = {"art": limits.IMAGE_BYTES, "font": limits.FONT_BYTES, "table": limits.FILE_BYTES}
LARGEST = max(_LIMITS.values())


def keep(folder: Path, kind: Kind, name: str, data: bytes) -> tuple[Path, bool]:
    """Never over another file. Also returns whether this one is new."""
    typed = PurePosixPath(name.replace("\\", "/"))
    ending, where = typed.suffix.lower(), Where(typed.name)
    if ending not in _ENDINGS[kind]:
        cure = f"Use one of {', '.join(_ENDINGS[kind])}."
        raise InputError(
            "printkit does not take this kind of file here.", cure, where, code="bad-file-name"
        )
    _check_size(len(data), limits.FILE_BYTES if ending == ".svg" else _LIMITS[kind], where)
    stem = re.sub(r"[^\w ()+-]+", "-", typed.stem).strip(" -")[:60] or kind
    if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem):  # devices, on Windows
        stem += "-1"
    home = folder / _HOMES[kind]
    _check_confined(home)
    taken = {path.name.casefold(): path for path in home.iterdir()} if home.is_dir() else {}
    for candidate in numbered(stem):
        path = home / f"{candidate}{ending}"
        there = taken.get(path.name.casefold())
        if there is None:
            break
        if (
            there.is_file()
            and not there.is_symlink()
            and there.stat().st_size == len(data)
            and there.read_bytes() == data
        ):
            return there, False
    home.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)
    return path, True
