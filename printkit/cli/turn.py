"""roll turn"""

from typing import Annotated

import typer

from printkit import limits
from printkit.cli import roll_options as opt
from printkit.cli.card_text import say_card
from printkit.cli.options import JsonOption
from printkit.cli.terminal import command, reporting, say, say_json, strong
from printkit.model.cards import Card, Deck
from printkit.play.turns import Pile, TurnResult, take_turn, turn_die
from printkit.play.warbands import absent_cards


def turn_json(result: TurnResult) -> dict[str, object]:
    return result._asdict() | {"triggered": result.triggered}


def say_turn(result: TurnResult, deck: Deck, lead: str = "") -> None:
    outcome = strong("Draw a card.") if result.triggered else "No card this turn."
    say(f"{lead}D6: {strong(str(result.die))}. {outcome}")
    if result.reshuffled:
        say("The pile ran out, so the discards were shuffled into a new one.", 2)
    for card in map(deck.by_id, result.discarded):
        say(f"{card.name} is discarded: nobody fields {deck.warbands[card.warband].name}.", 2)
    if result.card:
        say_card(deck.by_id(result.card), 2)


def _say_discards(deck: Deck, absent: list[Card], known: bool) -> None:
    if absent:
        say("If it is one of these, discard it and draw again:", 2)
        for card in absent:
            say(f"{card.name} ({deck.warbands[card.warband].name})", 4)
    elif known:
        say("Whatever you draw stands.", 2)
    elif any(card.warband for card in deck.cards):
        say("If nobody fields its warband, discard it and draw again. -w lists those cards.", 2)


@command(
    "roll turn",
    "roll turn -w skaven -w reikland --die 6",
    "roll turn -w undead -w sisters --draw --turns 8",
)
@opt.deck_options
def turn(
    context: typer.Context,
    warbands: opt.Warbands = None,
    draw: Annotated[bool, typer.Option("--draw", help="Be the deck too: draw and show.")] = False,
    die: opt.Die = None,
    turns: Annotated[
        int, typer.Option(metavar="N", min=1, max=limits.ROLLS, help="Play N turns off one pile.")
    ] = 1,
    seed: opt.Seed = None,
    as_json: JsonOption = False,
) -> None:
    """Roll the tarot's D6 for a Mordheim turn."""
    with reporting() as report:
        deck = opt.open_deck(context, "tarot", report)
        fielded = opt.read_warbands(warbands, deck, report)
        absent = absent_cards(deck, fielded)
        absent_ids = [card.id for card in absent]
        seed = opt.make_seed(seed)
        pile, results = Pile.of(deck, seed), []
        for number in range(turns):
            result = TurnResult(die or turn_die(seed, number))
            if draw:
                result, pile = take_turn(pile, result.die, absent_ids)
            results.append(result)
        if as_json:
            say_json({"seed": seed, "turns": [*map(turn_json, results)], "absent": absent_ids})
            return
        for number, result in enumerate(results, start=1):
            say_turn(result, deck, f"Turn {number}. " if turns > 1 else "")
            if result.triggered and not draw:
                _say_discards(deck, absent, known=fielded is not None)
        say(f"Seed {seed}")
