"""The table mode's questions for a new game."""

import typer

from printkit.cli import roll_options as opt
from printkit.cli.prompts import ask_key, ask_line
from printkit.cli.terminal import gathering, say, strong, tell
from printkit.errors import Report
from printkit.model.cards import Deck, GameKind
from printkit.model.game import Game
from printkit.play.armies import parse_armies, parse_points
from printkit.play.deal import make_rules
from printkit.play.game import new_fate_game, new_tarot_game
from printkit.play.warbands import identify

_KINDS: dict[str, GameKind] = {"t": "tarot", "f": "fate"}


def ask_for_game(context: typer.Context, report: Report) -> Game | None:
    """None if the user would rather not start one."""
    key = None
    while key not in (*_KINDS, "q"):
        key = ask_key(
            f"New game: {strong('t')} Mordheim tarot, {strong('f')} Epic Fate, {strong('q')} none"
        )
    if key not in _KINDS:
        return None
    kind = _KINDS[key]
    deck = opt.open_deck(context, kind, report)
    players = _ask_players(kind, deck)
    seed = opt.make_seed(None, secret=True)
    if kind == "tarot":
        return new_tarot_game(deck, players, seed, Report())  # its notices have been shown
    armies = parse_armies(players)
    while True:  # a wrong method should not cost the names
        retry = Report()
        with gathering(retry):
            method = ask_line("Deal by standard, points, d3 or d6-1 (Enter for standard):")
            return new_fate_game(deck, armies, make_rules(deck, method), seed)
        tell(retry)


def _ask_players(kind: GameKind, deck: Deck) -> list[str]:
    players: dict[str, str] = {}
    while True:
        enough = len(players) >= 2
        name = ask_line(f"Player {len(players) + 1}'s name{' (Enter to start)' * enough}:")
        if not name and enough:
            return list(players.values())
        if name.casefold() in players:
            say("That name is taken.")
        elif name:
            players[name.casefold()] = _ask_force(name, kind, deck)


def _ask_force(name: str, kind: GameKind, deck: Deck) -> str:
    """The player as a command line would give them."""
    while True:
        report = Report()
        with gathering(report):
            answer = ask_line("Warband:" if kind == "tarot" else "Points (Enter if dice deal):")
            if kind == "tarot":
                identify(answer, deck, report)
            elif answer:
                parse_points(answer)
            tell(report)
            return f"{name}={answer}" if answer else name
        tell(report)
