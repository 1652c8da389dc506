"""Files for a user to start from."""

import os
from dataclasses import dataclass
from pathlib import Path

from printkit.api._job import PathLike, Result, job, noted
from printkit.errors import InputError, Where
from printkit.output import Output, write_atomically
from printkit.starter.files import deck_files, event_files


@dataclass(frozen=True, kw_only=True)
class Started(Result):
    files: tuple[Path, ...]  # the one to edit first


def init(folder: PathLike = ".", *, blank: bool = False, event: bool = False) -> Started:
    """Write an editable copy of the decks and layouts, a small deck, or an event file."""
    with job() as report, Output(Path(folder)) as output, output._turn():
        texts = event_files() if event else deck_files(blank)
        files: list[Path] = []
        for name, text in texts.items():
            path = Path(folder, name)
            if not os.path.lexists(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, text.encode())
                files.append(path)
            elif files:
                report.notice("Kept as it is.", where=Where(str(path)), code="file-kept")
            else:
                message = "This file exists, and init never overwrites."
                cure = "Edit it, or name a new folder, as in `printkit init my-cards`."
                raise InputError(message, cure, Where(str(path)), code="file-in-the-way")
        return Started(files=tuple(files), problems=noted(report))
