"""Bare `roll game`: single keys at the table. Each step is saved as it is taken."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import typer

from printkit.cli.game_text import say_last_action, say_log, say_new_game, say_status, say_undone
from printkit.cli.hand_code import say_hand_code
from printkit.cli.hands import in_secret, say_hand, show_in_secret
from printkit.cli.prompts import ask_key, choose
from printkit.cli.table_setup import ask_for_game
from printkit.cli.terminal import gathering, say, strong, tell
from printkit.errors import Report
from printkit.model.cards import Deck
from printkit.model.game import Game, Player
from printkit.play.game import Table
from printkit.saves import SavedGame

Keys = dict[str, Callable[[], object]]


class TableMode:
    def __init__(self, saved: SavedGame, context: typer.Context) -> None:
        self._saved, self._context = saved, context
        self._report = Report()

    def run(self) -> None:
        with suppress(KeyboardInterrupt):
            if self._saved.path.exists():
                say_status(self._saved.read())
            else:
                self._attempt(self._new)
            while self._saved.path.exists() and self._step():
                pass
        if self._saved.path.exists():
            say("\nThe game is saved. `roll game` takes it up again.")

    def _step(self) -> bool:
        table = self._saved.read()  # afresh, as another terminal may have moved
        keys: Keys = {
            "u": lambda: say_undone(*self._saved.change(Table.undo)),
            "s": lambda: say_status(table),
            "l": lambda: say_log(table),
            "n": self._new,
        }
        if table.game.kind == "tarot":
            labels = {"Enter": f"{table.next_player.name}'s turn", "1-6": "real die", "r": "rout"}
            keys |= {"": partial(self._turn, None), "r": partial(self._rout, table)}
            keys |= {str(die): partial(self._turn, die) for die in range(1, 7)}
        else:
            labels = {"h": "hand", "c": "QR code", "p": "play"}
            keys |= {"": keys["s"], "p": partial(self._play, table)}
            keys["h"] = partial(self._show, table, partial(say_hand, paged=True))
            keys["c"] = partial(self._show, table, say_hand_code)
        labels |= {"u": "undo", "s": "status", "l": "log", "n": "new", "q": "quit"}
        key = ask_key("\n" + " · ".join(f"{strong(key)} {label}" for key, label in labels.items()))
        if key in keys:
            self._attempt(keys[key])
        return key != "q"

    def _attempt(self, action: Callable[[], object]) -> None:
        with gathering(self._report):
            action()
        tell(self._report)

    def _move(self, move: Callable[[Table], Game]) -> None:
        say_last_action(self._saved.change(move)[1])

    def _new(self) -> None:
        if game := ask_for_game(self._context, self._report):
            say_new_game(game, self._saved.start(game))

    def _turn(self, die: int | None) -> None:
        self._move(lambda table: table.turn(die))

    def _rout(self, table: Table) -> None:
        if name := _which("Who routs?", table.standing):
            self._move(lambda now: now.rout(name))

    def _show(self, table: Table, show: Callable[[str, Sequence[str], Deck], None]) -> None:
        if name := _which("Whose hand?", table.game.players):
            show_in_secret(name, partial(show, name, table.hands[name], table.deck))

    def _play(self, table: Table) -> None:
        name = _which("Who plays?", table.game.players)
        if not name:
            return
        ways = [
            (card.id, option.name if option else None, (option or card).name)
            for card in map(table.deck.by_id, dict.fromkeys(table.hands[name]))
            for option in card.options or [None]
        ]
        with in_secret(name):
            index = choose("Play which?", [label for *_, label in ways])
        if index is not None:
            self._move(lambda now: now.play(name, *ways[index][:2]))


def _which(question: str, players: Sequence[Player]) -> str | None:
    index = choose(question, [player.name for player in players])
    return None if index is None else players[index].name
