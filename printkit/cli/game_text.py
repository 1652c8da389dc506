"""A game in words. Nothing here may give away an unplayed card or the seed."""

from pathlib import Path

from printkit.cli.card_text import say_card
from printkit.cli.terminal import notice, say, say_columns, say_json, strong, styled
from printkit.cli.turn import say_turn
from printkit.errors import counted
from printkit.model.cards import Card
from printkit.model.game import Action, Game, Play, Player, Rout, Turn
from printkit.play.game import Table
from printkit.play.turns import TurnResult


def turn_result(turn: Turn) -> TurnResult:
    return TurnResult(turn.die, turn.card, turn.discarded, turn.reshuffled)


def say_last_action(table: Table) -> None:
    action = table.game.actions[-1]
    if isinstance(action, Turn):
        say_turn(
            turn_result(action), table.deck, f"Turn {len(table.turns)}, {strong(action.player)}. "
        )
        if action.card:
            say(styled(_reach(table, action)), 2)
    elif isinstance(action, Play):
        say(f"{strong(action.player)} plays:")
        say_card(_as_played(table, action), 2)
        say(f"{action.player} has {counted(len(table.hands[action.player]), 'card')} left.")
    else:
        say(describe(table, action))
        last = len(table.standing) == 1
        name = strong(table.next_player.name)
        say(f"{name} holds the field." if last else f"Next turn: {name}.")


def _reach(table: Table, turn: Turn) -> str:
    """Whom the card in force can affect."""
    card = table.deck.by_id(turn.card or "")
    lasts = f"In force for {turn.player}'s turn."
    if card.warband:
        names = [player.name for player in table.standing if player.warband == card.warband]
        return f"{lasts} It helps {' and '.join(names) or 'nobody now'}."
    if "one fighter" in f"{card.kind} {card.text}".lower():
        return f"{lasts} It can affect only one of {turn.player}'s fighters."
    return lasts


def _as_played(table: Table, play: Play) -> Card:
    card = table.deck.by_id(play.card)
    chosen = [option.model_dump() for option in card.options if option.name == play.option]
    return Card(**chosen[0], note=f"The whole {card.name} card is spent.") if chosen else card


def describe(table: Table, action: Action) -> str:
    """One line for the log."""

    def name(card: str) -> str:
        return table.deck.by_id(card).name

    if isinstance(action, Rout):
        return f"{action.player} routs."
    if isinstance(action, Play):
        option = f" as {action.option}" if action.option else ""
        return f"{action.player} plays {name(action.card)}{option}."
    drawn = f" and draws {name(action.card)}" if action.card else ""
    discarded = (
        f" (discarded: {', '.join(map(name, action.discarded))})" if action.discarded else ""
    )
    return f"{action.player} rolls {action.die}{drawn}{discarded}."


def say_undone(before: Table, after: Table) -> None:
    for action in reversed(before.game.actions[len(after.game.actions) :]):
        say(f"Undone: {describe(before, action)}")


def say_log(table: Table) -> None:
    for number, action in enumerate(table.game.actions, start=1):
        say(f"{number}. {describe(table, action)}")
    if not table.game.actions:
        say("Nothing has happened yet.")


def _warband(table: Table, player: Player) -> str:
    known = table.deck.warbands.get(player.warband)
    return known.name if known else player.warband


def say_status(table: Table) -> None:
    title, players = strong(table.deck.title), table.game.players
    if table.game.kind == "fate":
        say(f"{title}: {counted(len(table.plays), 'card')} played.")
        held = {name: f"holds {len(hand)}" for name, hand in table.hands.items()}
        say_columns([(strong(p.name), held[p.name], f"({p.working})") for p in players], 2)
        return
    pile = counted(len(table.pile.draw), "card")
    say(f"{title}: {counted(len(table.turns), 'turn')} played, {pile} in the pile.")
    notes = dict.fromkeys(table.routed, "routed") | {table.next_player.name: "next"}
    say_columns([(strong(p.name), _warband(table, p), notes.get(p.name, "")) for p in players], 2)
    if turn := table.in_force:
        say_card(table.deck.by_id(turn.card or ""))
        say(_reach(table, turn), 2)


def say_new_game(game: Game, backup: Path | None, as_json: bool = False) -> None:
    if backup:
        notice(f"The previous game is kept as {backup}")
    if as_json:
        say_json(status_json(Table(game)))
    else:
        say_status(Table(game))


def status_json(table: Table) -> dict[str, object]:
    status: dict[str, object] = {"kind": table.game.kind, "turns": len(table.turns)}
    players = table.game.players
    if table.game.kind == "fate":
        held = [
            {"name": p.name, "points": p.points, "count": len(table.hands[p.name])} for p in players
        ]
        return status | {"players": held, "played": [play.card for play in table.plays]}
    return status | {
        "players": [
            {"name": p.name, "warband": p.warband, "routed": p.name in table.routed}
            for p in players
        ],
        "next": table.next_player.name,
        "card": table.in_force and table.in_force.card,
        "pile": len(table.pile.draw),
    }
