"""A card in the terminal."""

from printkit.cli.terminal import say, strong, styled, styled_spans
from printkit.model.cards import Card


def say_card(card: Card, indent: int = 0) -> None:
    details = ", ".join(
        filter(None, (card.number, card.subtitle, "" if card.timing else card.kind))
    )
    say(strong(card.name) + styled(f" ({details})" if details else ""), indent)
    say(styled_spans(card.rule()), indent + 2)
