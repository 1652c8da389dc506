"""A hand as a QR code in the terminal, to take away on a phone."""

import shutil
import sys
from collections import Counter
from collections.abc import Sequence

import qrcode
import typer
from qrcode.exceptions import DataOverflowError

from printkit.cli.terminal import notice, styled
from printkit.design.qr import phone_text, rule_payload
from printkit.errors import InputError
from printkit.model.cards import Deck
from printkit.model.marks import QUIET_ZONE

_SPARE_ROWS = 3  # for a notice and a prompt
_BLOCKS = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}


def say_hand_code(player: str, hand: Sequence[str], deck: Deck) -> None:
    """The whole rules if the window has room for such a code, else just the names."""
    counts = Counter(hand).items()
    times = [(deck.by_id(card), f"{count} x " if count > 1 else "") for card, count in counts]
    heading = f"Hand of {player}" + ("" if hand else " is empty")
    rules = _lines("\n\n".join([heading, *(n + rule_payload(card) for card, n in times)]))
    listed = "\n".join(n + card.name for card, n in times) or heading
    names = _lines(listed)
    if not _fits(names):
        names = _lines(listed, border=2)
    if not names:
        raise InputError("This hand is too large for one QR code.", "Show it without --qr.")
    shown = rules if rules and _fits(rules) else names
    for line in shown:
        # Fixed colours: a code must be dark on light whatever the terminal's theme.
        typer.echo(styled(line, fg="bright_white", bg="black"))
    if not _fits(shown):
        notice(f"To see the whole code, make the window {_window_for(names)}.")
    elif shown is names:
        more = f" For the rules, make the window {_window_for(rules)}." if rules else ""
        notice(f"Names only.{more}")


def _fits(lines: list[str]) -> bool:
    columns, rows = shutil.get_terminal_size()
    return not sys.stdout.isatty() or (
        len(lines) + _SPARE_ROWS <= rows and all(len(line) <= columns for line in lines)
    )


def _window_for(lines: list[str]) -> str:
    return f"{max(80, len(lines[0]))} x {len(lines) + _SPARE_ROWS}"


def _lines(text: str, border: int = QUIET_ZONE) -> list[str]:
    """Two rows of modules to a line, with the light ones drawn. Empty if the text is too long."""
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=border)
    code.add_data(phone_text(text), optimize=0)
    try:
        rows = [[bool(module) for module in row] for row in code.get_matrix()]
    except (DataOverflowError, ValueError):
        return []
    rows.append([False] * len(rows))  # a code's side is odd
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(_BLOCKS[dark] for dark in zip(*pair, strict=True)) for pair in pairs]
