"""Options that the commands of `roll` share."""

import os
from typing import Annotated

import typer

from printkit import bundled
from printkit.cli.options import CardsOption, open_cards, shared_options
from printkit.cli.terminal import tell
from printkit.errors import InputError, Report, counted, quoted
from printkit.model.cards import Deck, GameKind
from printkit.names import find
from printkit.play.armies import SMALL_ARMY, Army, parse_armies
from printkit.play.deal import Rules, make_rules
from printkit.play.warbands import identify

Seed = Annotated[int | None, typer.Option(metavar="N", help="Repeat an earlier result.")]
DeckOption = Annotated[
    str | None, typer.Option("--deck", metavar="DECK", help="If the cards file has several.")
]
Die = Annotated[int | None, typer.Option(metavar="N", min=1, max=6, help="A real die's result.")]
Warbands = Annotated[
    list[str] | None,
    typer.Option("--warband", "-w", metavar="WARBAND", help="One in the game. Repeat for each."),
]
Armies = Annotated[
    list[str] | None,
    typer.Argument(metavar="NAME=POINTS", help="Two or more armies. Names are optional."),
]
MethodOption = Annotated[
    str | None,
    typer.Option(
        "--method", "-m", metavar="METHOD", help="standard (default), points, d3, d6-1..."
    ),
]
Per = Annotated[int | None, typer.Option(metavar="N", min=1, help="Points a card. Default: 500.")]
Underdog = Annotated[
    bool | None,
    typer.Option(
        "--underdog/--no-underdog", help="A card more for the lowest total. Default: not with dice."
    ),
]
ScenarioOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="From the deck's table. The first army attacks.")
]
Races = Annotated[
    list[str] | None, typer.Option("--race", metavar="NAME=RACE", help="From the deck's table.")
]
Bonuses = Annotated[
    list[str] | None, typer.Option("--bonus", metavar="NAME=+1", help="Cards more or fewer.")
]


deck_options = shared_options(cards=(CardsOption, None), deck=(DeckOption, None))
dealing_options = shared_options(
    per=(Per, None),
    underdog=(Underdog, None),
    scenario=(ScenarioOption, None),
    races=(Races, None),
    bonuses=(Bonuses, None),
)


def make_seed(given: int | None, secret: bool = False) -> int:
    """Short enough to type again or, if it hides hands, too long to search for."""
    if given is not None:
        return given
    return int.from_bytes(os.urandom(16)) if secret else int.from_bytes(os.urandom(4)) % 1_000_000


def open_deck(context: typer.Context, game: GameKind, report: Report) -> Deck:
    """The deck named by --deck, else the one that is meant for this game."""
    cards = context.params["cards"] or context.meta.get("cards")
    name = context.params.get("deck")
    collection = open_cards(cards, report)
    tell(report)
    if name:
        return collection.deck(name)
    decks = collection.decks
    suited = (
        [deck for deck in decks if deck.id == game]
        or [deck for deck in decks if deck.game == game]
        or [deck for deck in decks if cards and not deck.game]
    )
    if len(suited) > 1:
        choices = " or ".join(deck.id for deck in suited)
        raise InputError(f"The deck could be {choices}.", "Choose one with --deck.")
    if suited:
        return suited[0]
    cure = f"Use --deck, or give one of its decks the line `game: {game}`."
    if cards:
        raise InputError(f"{cards} has no {game} deck.", cure)
    report.notice(f"cards.yaml has no {game} deck, so the bundled one is used.", cure)
    return open_cards(bundled.CARDS, report).deck(game)


def read_warbands(names: list[str] | None, deck: Deck, report: Report) -> list[str] | None:
    names = [name for listed in names or () for name in listed.split(",") if name.strip()]
    if len(names) == 1:
        report.notice("Only one warband is named.", "Add -w for each opponent's: theirs count.")
    return [identify(name, deck, report) for name in names] if names else None


def read_rules(context: typer.Context, deck: Deck, method: str | None) -> Rules:
    given = context.params
    return make_rules(deck, method, given["per"], given["underdog"], given["scenario"])


def read_armies(context: typer.Context, report: Report) -> list[Army]:
    arguments, races, bonuses = (context.params[key] for key in ("armies", "races", "bonuses"))
    armies = {army.name: army for army in parse_armies(arguments or [])}

    def owner(pair: str, example: str) -> tuple[str, str]:
        name, equals, value = pair.rpartition("=")
        if not equals or not value.strip():
            raise InputError(f"{quoted(pair)} names no player.", f"Write it as in {example}.")
        return find(name.strip(), armies, lambda key: [key], "player"), value.strip()

    for name, race in (owner(pair, "--race Red=orks") for pair in races or ()):
        armies[name] = armies[name]._replace(race=race)
    for name, bonus in (owner(pair, "--bonus Red=+1") for pair in bonuses or ()):
        try:
            armies[name] = armies[name]._replace(
                bonus=armies[name].bonus + int(bonus.replace("−", "-"))
            )
        except ValueError:
            raise InputError(f"{quoted(bonus)} is not a bonus.", "Write +1 or -2.") from None
    for army in armies.values():
        if army.points and army.points < SMALL_ARMY:
            report.notice(f"{army.name} has only {counted(army.points, 'point')}.")
    return list(armies.values())
