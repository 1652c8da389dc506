"""From a name in a user's file to the file that it means."""

import os
import time
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from printkit import bundled

_PICTURE_ENDINGS = (".svg", ".png", ".jpg", ".jpeg", ".webp")
_SETTLED = 3 * 10**9  # ns: a folder's date may be this coarse, and so miss a newer change


def relative(name: str, folder: Path) -> Path:
    """Files written on Windows or a Mac open anywhere: slashes, case and accent form are free."""
    typed = folder / name.replace("\\", "/")
    return _as_on_disk(typed) or typed


def _as_on_disk(path: Path) -> Path | None:
    """None if there is no such file, or if several are spelled nearly so."""
    if os.path.exists(path):  # noqa: PTH110 - a name may be too long, or hold a null
        return path
    parent = _as_on_disk(path.parent) if path.parent != path else None
    if parent is None:
        return None
    if path.name == "..":
        return parent / path.name
    names = _names_in(parent).get(_folded(path.name), [])
    if len(names) > 1:
        names = [name for name in names if _composed(name) == _composed(path.name)]
    return parent / names[0] if len(names) == 1 else None


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _folded(name: str) -> str:
    return _composed(_composed(name).casefold())


def _names_in(folder: Path) -> dict[str, list[str]]:
    try:
        status = folder.stat()
        settled = abs(time.time_ns() - status.st_mtime_ns) > _SETTLED
        listing = _listing if settled else _listing.__wrapped__
        return listing(folder.absolute(), status.st_mtime_ns)
    except OSError:
        return {}


@lru_cache(maxsize=64)  # each of 10,000 cards may look in a folder of 10,000 pictures
def _listing(folder: Path, _modified: int) -> dict[str, list[str]]:
    names = defaultdict(list)
    for name in os.listdir(folder):  # noqa: PTH208 - a Path for each would be slow
        names[_folded(name)].append(name)
    return names


def _named(name: str, folder: Path, own: Iterable[Path], shipped: Path, suffix: str) -> Path:
    """A name with an ending is a path; a bare one is looked up in `own`, then in `shipped`."""
    path = relative(name, folder)
    if path.suffix or path.parent != folder:
        return path
    candidates = (relative(f"{name}{suffix}", place) for place in own)
    return next(filter(os.path.isfile, candidates), shipped / f"{name.lower()}{suffix}")


def pictures(names: Iterable[str], folder: Path) -> dict[str, Path]:
    return {name: _picture(name, folder) for name in names if name}


def _picture(name: str, folder: Path) -> Path:
    """The user's own, beside their file or in one of their art folders, else a bundled icon."""
    default = _named(name, folder, (), bundled.ART, ".svg")
    suffix = Path(name).suffix.lower()
    if suffix and os.path.isfile(default):  # noqa: PTH113
        return default
    # The dot of "St. George" starts no ending.
    endings = [""] * bool(suffix) + [*_PICTURE_ENDINGS] * (suffix not in _PICTURE_ENDINGS)
    places = map(_as_on_disk, (folder / "art", folder / "layouts" / "art", folder))
    candidates = (
        _as_on_disk(place / (name.replace("\\", "/") + ending))
        for place in places
        if place
        for ending in endings
    )
    own = next((path for path in candidates if path and path.is_file()), default)
    return default if _is_copy(own, default) else own


def _is_copy(own: Path, icon: Path) -> bool:
    """A mere copy of a bundled icon, as in a clone of printkit, keeps its author's credit."""
    try:
        alike = own != icon and own.stat().st_size == icon.stat().st_size
        return alike and own.read_bytes() == icon.read_bytes()
    except OSError:
        return False


def fonts(names: Iterable[str], folder: Path) -> dict[str, Path]:
    shipped = {path.stem: path for path in bundled.FONTS.glob("*.ttf")}
    return {name: shipped.get(name) or relative(name, folder) for name in names}


def layout(name: str, *folders: Path) -> Path:
    """A path is relative to the first folder; a bare name is sought in layouts/ under each."""
    own = [folder / "layouts" for folder in folders]
    return _named(name, folders[0], own, bundled.LAYOUTS, ".yaml")


def parent_layout(name: str, child: Path) -> Path:
    """What `extends` means. A layout that names itself extends the bundled one of that name."""
    own = [] if name == child.stem else [child.parent]
    return _named(name, child.parent, own, bundled.LAYOUTS, ".yaml")
