"""A card in the terminal."""

import typer

from printkit.cli.terminal import strong, styled, styled_spans, wrapped
from printkit.model.cards import Card


def card_lines(card: Card, indent: int = 0, copies: int = 1) -> list[str]:
    kind = "" if card.timing else card.kind  # with a timing, the rule begins with it
    details = ", ".join(filter(None, (card.number, card.subtitle, kind)))
    heading = (
        strong(card.name) + f" x{copies}" * (copies > 1) + styled(f" ({details})") * bool(details)
    )
    return wrapped(heading, indent) + wrapped(styled_spans(card.rule()), indent + 2)


def say_card(card: Card, indent: int = 0) -> None:
    typer.echo("\n".join(card_lines(card, indent)))
