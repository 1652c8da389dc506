"""A kit's manifest and its zip."""

import io
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path

from printkit.output import Output, checksum

KIT = "kit/"
_ZIP_DATE = (2000, 1, 1, 0, 0, 0)  # fixed, so that one event always gives one zip

Options = dict[str, str | bool]  # those given on the command line


def add_manifest_and_zip(pages: Mapping[str, int], options: Options, output: Output) -> None:
    files = [
        {"path": path, "pages": pages.get(path, 0), "sha256": checksum(output.read(KIT + path))}
        for path in sorted(name.removeprefix(KIT) for name in output.names)
    ]
    output.add(
        f"{KIT}manifest.json",
        json.dumps({"version": 1, "options": options, "files": files}, indent=1).encode(),
    )
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(output.names):
            entry = zipfile.ZipInfo(name.removeprefix(KIT), _ZIP_DATE)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, output.read(name), zipfile.ZIP_DEFLATED)
    output.add("kit.zip", packed.getvalue())


def options_of_kit(folder: Path) -> Options:
    """What the kit in this output folder was built with, if there is one."""
    try:
        options = json.loads((folder / KIT / "manifest.json").read_bytes())["options"]
        return {name: value for name, value in options.items() if isinstance(value, str | bool)}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}
