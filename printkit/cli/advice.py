"""What to tell the user about the files just written."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from printkit.cli.terminal import strong, styled
from printkit.errors import Report
from printkit.model.settings import Settings
from printkit.press.preflight import Proof


def wrote(path: Path, about: str = "") -> str:
    return f"Wrote {strong(str(path))}{styled(f': {about}') if about else ''}"


def note_doubtful_settings(settings: Settings, proofs: Sequence[Proof], report: Report) -> None:
    if any(settings.back_offset) and settings.sides != "duplex":
        report.notice("The back offset is not used: it moves the backs of duplex sheets only.")
    if settings.qr == "auto" and any(proof.holds("text") for proof in proofs):
        report.notice(
            "The QR codes hold the rule as text. For links to rule pages, add --base-url."
        )
    note_unreachable(settings.base_url, report)


def note_unreachable(base_url: str | None, report: Report) -> None:
    host = urlsplit(base_url or "").hostname or ""
    if host == "127.0.0.1" or {"localhost", "example", "my-club"} & set(host.split(".")):
        report.notice(f"{host} looks like a stand-in.", "Before you print, give your real address.")
