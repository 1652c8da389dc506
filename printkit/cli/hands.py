"""Showing Fate hands, which are secret."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from printkit.cli.card_text import say_card
from printkit.cli.prompts import ask_key
from printkit.cli.terminal import clear_screen, say, strong
from printkit.errors import counted
from printkit.model.cards import Deck


def say_hand(player: str, hand: Sequence[str], deck: Deck) -> None:
    say(f"{strong(player)} holds {counted(len(hand), 'card')}.")
    for card_id in hand:
        say()
        say_card(deck.by_id(card_id), 2)


@contextmanager
def in_secret(player: str) -> Iterator[None]:
    """Wait until only this player is looking, and leave nothing on the screen afterwards."""
    while ask_key(f"\nPass the screen to {strong(player)}, then press Enter."):
        pass
    clear_screen()
    try:
        yield
    finally:
        clear_screen()


def show_in_secret(player: str, show: Callable[[], None]) -> None:
    with in_secret(player):
        show()
        ask_key("\nPress Enter to hide the hand.")
