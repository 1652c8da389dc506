"""Writing results: all of them or none, and never over a file that is not ours."""

import hashlib
import json
import os
import signal
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from printkit.errors import InputError, Where

LEDGER = ".printkit.json"
_NEW, _OLD = "printkit-new", "printkit-old"

Ledger = dict[str, list[str]]  # path -> checksums of what we wrote there


class _Staged(NamedTuple):
    offset: int
    length: int
    checksum: str


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def write_atomically(path: Path, data: bytes) -> None:
    temporary = _beside(path, _NEW)
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


class Output:
    """Files bound for one folder, which stays untouched until `commit`.

    A ledger there lists what printkit wrote. Any other file, or one edited since, is the user's.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._spool = tempfile.TemporaryFile()  # noqa: SIM115 - closed by __exit__
        self._staged: dict[str, _Staged] = {}

    def __enter__(self) -> "Output":
        return self

    def __exit__(self, *_: object) -> None:
        self._spool.close()

    @property
    def names(self) -> list[str]:
        return list(self._staged)

    def add(self, name: str, data: bytes) -> None:
        if not _stays_inside(name):
            raise InputError(f"{name} would lie outside {self.folder}.", "Rename the deck or card.")
        if name in self._staged:
            raise InputError(f"Two files would both be called {name}.", "Rename the deck or card.")
        self._staged[name] = _Staged(self._spool.seek(0, os.SEEK_END), len(data), checksum(data))
        self._spool.write(data)

    def read(self, name: str) -> bytes:
        self._spool.seek(self._staged[name].offset)
        return self._spool.read(self._staged[name].length)

    def commit(self, sweep: Sequence[str] = ()) -> list[str]:
        """Put the files in place. Remove, and return, our older files under `sweep` prefixes."""
        ledger = self._read_ledger()
        self._refuse_foreign_files(ledger)
        swept = [
            name for name in ledger if name not in self._staged and name.startswith(tuple(sweep))
        ]
        stale = [name for name in swept if self._checksum_on_disk(name) in ledger[name]]
        fresh = {name: [staged.checksum] for name, staged in self._staged.items()}
        with _uninterrupted():
            self.folder.mkdir(parents=True, exist_ok=True)
            # Claim old and new contents alike first, so that a power cut disowns neither.
            self._write_ledger(ledger | {n: ledger.get(n, []) + fresh[n] for n in fresh})
            self._swap_in()
            for name in stale:
                self._remove(name)
            self._write_ledger({n: ledger[n] for n in ledger.keys() - swept} | fresh)
        return stale

    def _swap_in(self) -> None:
        paths = {name: self.folder / name for name in self._staged}
        with ExitStack() as cleanup, ExitStack() as rollback:
            for name, path in paths.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                for leftover in (_beside(path, _NEW), _beside(path, _OLD)):
                    leftover.unlink(missing_ok=True)
                    cleanup.callback(leftover.unlink, missing_ok=True)
                _beside(path, _NEW).write_bytes(self.read(name))
            for path in paths.values():
                if path.exists():
                    path.replace(_beside(path, _OLD))
                    rollback.callback(_beside(path, _OLD).replace, path)
                else:
                    rollback.callback(path.unlink, missing_ok=True)
                _beside(path, _NEW).replace(path)
            rollback.pop_all()

    def _refuse_foreign_files(self, ledger: Ledger) -> None:
        for name, staged in self._staged.items():
            path = self.folder / name
            ours = [staged.checksum, *ledger.get(name, [])]
            if os.path.lexists(path) and self._checksum_on_disk(name) not in ours:
                story = "has been edited" if name in ledger else "was not written by printkit"
                raise InputError(
                    f"This file {story}, so it will not be overwritten.",
                    "Move or delete it, or choose another folder with --out.",
                    Where(str(path)),
                )

    def _checksum_on_disk(self, name: str) -> str | None:
        path = self.folder / name
        return checksum(path.read_bytes()) if path.is_file() and not path.is_symlink() else None

    def _remove(self, name: str) -> None:
        (self.folder / name).unlink()
        with suppress(OSError):  # stops at the first folder that still holds something
            for parent in PurePosixPath(name).parents[:-1]:
                (self.folder / parent).rmdir()

    def _read_ledger(self) -> Ledger:
        try:
            files = json.loads((self.folder / LEDGER).read_bytes())["files"]
            return {name: list(sums) for name, sums in files.items() if _stays_inside(name)}
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return {}  # then every file counts as the user's, which is the safe side

    def _write_ledger(self, ledger: Ledger) -> None:
        text = json.dumps({"version": 1, "files": ledger}, sort_keys=True)
        write_atomically(self.folder / LEDGER, text.encode())


def _stays_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f".{path.name}.{suffix}")


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C and polite kills back until the block is done."""
    held: list[int] = []
    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                previous = signal.signal(number, lambda caught, _: held.append(caught))
                restore.callback(signal.signal, number, previous)
        yield
    if held:
        signal.raise_signal(held[0])
