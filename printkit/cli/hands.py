"""Showing Fate hands, which are secret."""

import sys
from collections.abc import Callable, Sequence

from printkit.cli.card_text import say_card
from printkit.cli.terminal import clear_screen, say, strong
from printkit.errors import counted
from printkit.model.cards import Deck


def say_hand(player: str, hand: Sequence[str], deck: Deck) -> None:
    say(f"{strong(player)} holds {counted(len(hand), 'card')}.")
    for card_id in hand:
        say()
        say_card(deck.by_id(card_id), 2)


def wait_for_enter(prompt: str) -> None:
    say(prompt)
    if not sys.stdin.readline():
        raise KeyboardInterrupt


def show_in_secret(player: str, show: Callable[[], None]) -> None:
    """Wait until only this player is looking, and leave nothing on the screen afterwards."""
    wait_for_enter(f"\nPass the screen to {strong(player)}, then press Enter.")
    clear_screen()
    try:
        show()
        wait_for_enter("\nPress Enter to hide the hand.")
    finally:
        clear_screen()
