"""The table mode's questions for a new game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from printkit import api
from printkit.cli.game_text import say_status
from printkit.cli.prompts import ask_key, ask_line
from printkit.cli.running import attempt, tell
from printkit.cli.terminal import (
    say,
    strong,
)
from printkit.errors import InputError
from printkit.model.cards import Deck, GameKind
from printkit.play.armies import parse_points

T = TypeVar("T")

_KINDS: dict[str, GameKind] = {"t": "tarot", "f": "fate"}


def start_game(game: api.SavedGame, cards: Path | None) -> api.Result:
    key = None
    while key not in (*_KINDS, "q"):
        key = ask_key(
            f"New game: {strong('t')} Mordheim tarot, {strong('f')} Epic Fate, {strong('q')} none"
        )
    if key not in _KINDS:
        return api.Result()
    opened = api.list_decks(cards=cards, game=_KINDS[key])
    tell(opened.problems)
    (deck,) = opened.decks
    if key == "t":
        status = game.new_tarot(_ask_players(partial(_ask_warband, deck)), deck=deck)
        told = "warband-without-card"  # as each was typed
        return say_status(
            replace(status, problems=tuple(p for p in status.problems if p.code != told))
        )
    armies = _ask_players(_ask_points)
    *methods, last = api.USUAL_METHODS
    question = f"Deal by {', '.join(methods)} or {last} (Enter for {methods[0]}):"
    # A wrong method should not cost the names.
    while not attempt(
        lambda: say_status(game.new_fate(armies, method=ask_line(question), deck=deck))
    ):
        pass
    return api.Result()


def _ask_players(ask_force: Callable[[], T]) -> dict[str, T]:
    players: dict[str, T] = {}
    while True:
        enough = len(players) >= 2
        name = ask_line(f"Player {len(players) + 1}'s name{' (Enter to start)' * enough}:")
        if not name and enough:
            return players
        if name.casefold() in map(str.casefold, players):
            say("That name is taken.")
        elif name:
            players[name] = ask_force()


def _ask_warband(deck: Deck) -> str:
    while True:
        answer = ask_line("Warband:")
        if attempt(partial(api.warband, answer, deck=deck)):
            return answer


def _ask_points() -> int | None:
    while answer := ask_line("Points (Enter if dice deal):"):
        try:
            return parse_points(answer)
        except InputError as error:
            tell([error.problem])
    return None
