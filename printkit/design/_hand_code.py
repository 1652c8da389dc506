"""A hand of cards as a QR code of plain text."""

from collections import Counter
from collections.abc import Sequence

import qrcode
from qrcode.exceptions import DataOverflowError

from printkit.design.qr import phone_text, rule_payload
from printkit.model.cards import Deck


def hand_code(player: str, hand: Sequence[str], deck: Deck, rules: bool) -> list[list[bool]]:
    """Rows of modules, without the quiet zone. None at all if the text is too long."""
    times = [(deck.by_id(card), f"{n} x " * (n > 1)) for card, n in Counter(hand).items()]
    heading = f"Hand of {player}" + ("" if hand else " is empty")
    if rules:
        text = "\n\n".join([heading, *(n + rule_payload(card) for card, n in times)])
    else:
        text = "\n".join(n + card.name for card, n in times) or heading
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=0)
    code.add_data(phone_text(text), optimize=0)
    try:
        return [[bool(module) for module in row] for row in code.get_matrix()]
    except (DataOverflowError, ValueError):
        return []
