"""roll game"""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, ClassVar

import typer

from printkit.cli import roll_options as opt
from printkit.cli.game_text import (
    say_last_action,
    say_log,
    say_new_game,
    say_status,
    say_undone,
    status_json,
    turn_result,
)
from printkit.cli.groups import LazyGroup, group
from printkit.cli.hands import say_hand
from printkit.cli.options import CardsOption, JsonOption, shared_options
from printkit.cli.terminal import command, interactive, notice, reporting, say_json
from printkit.cli.turn import turn_json
from printkit.model.game import Game, Turn
from printkit.play.game import Table, new_fate_game, new_tarot_game
from printkit.saves import SavedGame

GameOption = Annotated[
    Path | None,
    typer.Option(
        "--game", metavar="FILE", help="The saved game. Default: ROLL_GAME, else your state folder."
    ),
]
_IgnoredCards = Annotated[
    Path | None,
    typer.Option("--cards", metavar="FILE", help="Not used: a game keeps its own deck."),
]
_game_options = shared_options(
    path=(GameOption, None), cards=(_IgnoredCards, None), as_json=(JsonOption, False)
)
Name = Annotated[str, typer.Argument(metavar="NAME", help="A player, or part of the name.")]


class _Game(LazyGroup):
    homes: ClassVar[dict[str, str]] = {
        name: f"game:{name}"
        for name in ("new", "turn", "rout", "hand", "play", "undo", "status", "log")
    }


class _New(LazyGroup):
    homes: ClassVar[dict[str, str]] = {"tarot": "game:new_tarot", "fate": "game:new_fate"}


def _saved(context: typer.Context) -> SavedGame:
    """--game may stand before or after the subcommand."""
    path = context.params.get("path") or context.meta.get("game")
    return SavedGame(Path(path) if path else None)


def _at_the_table(
    context: typer.Context, path: GameOption = None, cards: CardsOption = None
) -> None:
    context.meta.update(game=path, cards=cards)
    if context.invoked_subcommand:
        return
    with reporting():
        if interactive():
            from printkit.cli.table_mode import TableMode

            TableMode(_saved(context), context).run()
        else:
            notice("The table mode needs a terminal; `roll game --help` lists the commands.")
            say_status(_saved(context).read())


game = group(
    _Game,
    "Be the deck for a whole game. Alone, it starts the interactive table mode.",
    "roll game",
    "roll game new tarot Red=skaven Blue=reikland",
    "roll game turn",
    callback=_at_the_table,
)
new = group(
    _New,
    "Start a game. The previous one is kept as a backup.",
    "roll game new tarot Red=skaven Blue=reikland",
    "roll game new fate Red=1500 Blue=1480 --method points",
)


def _move(context: typer.Context, move: Callable[[Table], Game]) -> None:
    with reporting():
        _, table = _saved(context).change(move)
        action = table.game.actions[-1]
        if not context.params["as_json"]:
            say_last_action(table)
        elif isinstance(action, Turn):
            say_json({"player": action.player, **turn_json(turn_result(action))})
        else:
            say_json(action.model_dump())


@command("roll game new tarot Red=skaven Blue=reikland Green=orcs")
@opt.deck_options
def new_tarot(
    context: typer.Context,
    players: Annotated[list[str], typer.Argument(metavar="NAME=WARBAND", help="In turn order.")],
    seed: opt.Seed = None,
    path: GameOption = None,
    as_json: JsonOption = False,
) -> None:
    """Start a Mordheim game."""
    with reporting() as report:
        deck = opt.open_deck(context, "tarot", report)
        fresh = new_tarot_game(deck, players, opt.make_seed(seed, secret=True), report)
        say_new_game(fresh, _saved(context).start(fresh), as_json)


@command("roll game new fate Red=1500 Blue=1480 --method points", "roll game new fate Ann Bo -m d3")
@opt.deck_options
@opt.dealing_options
def new_fate(
    context: typer.Context,
    armies: opt.Armies = None,
    method: opt.MethodOption = None,
    seed: opt.Seed = None,
    path: GameOption = None,
    as_json: JsonOption = False,
) -> None:
    """Start an Epic game, and deal secret hands."""
    with reporting() as report:
        deck = opt.open_deck(context, "fate", report)
        rules = opt.read_rules(context, deck, method)
        players = opt.read_armies(context, report)
        fresh = new_fate_game(deck, players, rules, opt.make_seed(seed, secret=True))
        say_new_game(fresh, _saved(context).start(fresh), as_json)


@command("roll game turn", "roll game turn --die 6")
@_game_options
def turn(context: typer.Context, die: opt.Die = None) -> None:
    """Take the next player's turn."""
    _move(context, lambda table: table.turn(die))


@command("roll game rout Red")
@_game_options
def rout(context: typer.Context, name: Name) -> None:
    """Take a player out; their warband then counts as absent."""
    _move(context, lambda table: table.rout(name))


@command("roll game play Red minefield", "roll game play Blue counter --as psychic")
@_game_options
def play(
    context: typer.Context,
    name: Name,
    card: Annotated[list[str], typer.Argument(metavar="CARD", help="Its name, or part of it.")],
    option: Annotated[
        str | None, typer.Option("--as", metavar="OPTION", help="Which half of an either/or card.")
    ] = None,
) -> None:
    """Reveal a Fate card and discard it."""
    _move(context, lambda table: table.play(name, " ".join(card), option))


@command("roll game hand Red", "roll game hand Blue --qr")
@_game_options
def hand(
    context: typer.Context,
    name: Name,
    qr: Annotated[bool, typer.Option("--qr", help="As a QR code for a phone.")] = False,
) -> None:
    """Show one player's Fate cards."""
    with reporting():
        table = _saved(context).read()
        player, held = table.hand(name)
        if context.params["as_json"]:
            say_json({"player": player, "hand": held})
        elif qr:
            from printkit.cli.hand_code import say_hand_code

            say_hand_code(player, held, table.deck)
        else:
            say_hand(player, held, table.deck)


@command("roll game undo", "roll game undo 3")
@_game_options
def undo(
    context: typer.Context,
    steps: Annotated[int, typer.Argument(metavar="STEPS", min=1, help="How many.")] = 1,
) -> None:
    """Step back. Taking a turn again gives the same result."""
    with reporting():
        before, after = _saved(context).change(lambda table: table.undo(steps))
        if context.params["as_json"]:
            say_json(status_json(after))
        else:
            say_undone(before, after)


@command("roll game status")
@_game_options
def status(context: typer.Context) -> None:
    """Show where the game stands."""
    with reporting():
        table = _saved(context).read()
        if context.params["as_json"]:
            say_json(status_json(table))
        else:
            say_status(table)


@command("roll game log")
@_game_options
def log(context: typer.Context) -> None:
    """List all that has happened."""
    with reporting():
        table = _saved(context).read()
        if context.params["as_json"]:
            say_json({"log": [action.model_dump() for action in table.game.actions]})
        else:
            say_log(table)
