"""From a name in a user's file to the file that it means."""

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
    candidates = (place / f"{name}{suffix}" for place in own if len(name) < 200)
    return next(filter(Path.is_file, candidates), shipped / f"{name.lower()}{suffix}")


def pictures(names: Iterable[str], folder: Path) -> dict[str, Path]:
    own = (folder / "art", folder / "layouts" / "art")
    return {name: _named(name, folder, own, bundled.ART, ".svg") for name in names if name}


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
