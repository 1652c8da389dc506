"""An output folder as the release left it, after the commands in BUILT_BY."""

import shutil
from pathlib import Path

from released.cases import HERE, KIT_OPTIONS

BUILT_BY = (
    "printkit render --cards club.yaml --qr none",
    f"printkit kit event.yaml {KIT_OPTIONS}",
)


def keep(target):
    """Without kit/, as kit.zip holds the same files."""
    shutil.copytree("out", target, ignore=shutil.ignore_patterns("kit"))


def restore():
    shutil.copytree(HERE / "folder", "out")
    shutil.unpack_archive(Path("out/kit.zip"), "out/kit")
