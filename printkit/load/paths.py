"""From a name in a user's file to the file that it means."""

import os
from collections.abc import Iterable
from pathlib import Path

from printkit import bundled


def relative(name: str, folder: Path) -> Path:
    return folder / name.replace("\\", "/")  # files written on Windows open anywhere


def _named(name: str, folder: Path, own: Iterable[Path], shipped: Path, suffix: str) -> Path:
    """A name with an ending is a path; a bare one is looked up in `own`, then in `shipped`."""
    path = relative(name, folder)
    if path.suffix or path.parent != folder:
        return path
    candidates = (place / f"{name}{suffix}" for place in own)
    return next(filter(os.path.isfile, candidates), shipped / f"{name.lower()}{suffix}")


def pictures(names: Iterable[str], folder: Path) -> dict[str, Path]:
    return {name: _picture(name, folder) for name in names if name}


def _picture(name: str, folder: Path) -> Path:
    """As named if it is there, else in one of the user's art folders, else a bundled icon."""
    path = relative(name, folder)
    endings = [""] if path.suffix else [".svg", ".png", ".jpg", ".jpeg"]
    places = (folder, folder / "art", folder / "layouts" / "art")[not path.suffix :]
    candidates = (relative(name + ending, place) for place in places for ending in endings)
    default = _named(name, folder, (), bundled.ART, ".svg")
    own = next(filter(os.path.isfile, candidates), default)
    # A mere copy of a bundled icon, as in a clone of printkit, keeps its author's credit.
    is_copy = own != default and default.exists() and own.read_bytes() == default.read_bytes()
    return default if is_copy else own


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
