"""roll fate"""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

import typer

from printkit.cli import roll_options as opt
from printkit.cli.hands import say_hand, show_in_secret
from printkit.cli.options import JsonOption
from printkit.cli.terminal import (
    command,
    interactive,
    reporting,
    say,
    say_columns,
    say_json,
    strong,
)
from printkit.errors import counted
from printkit.play.deal import (
    Rules,
    Share,
    deal,
)


def share_json(share: Share) -> dict[str, object]:
    return {
        "name": share.army.name,
        "points": share.army.points,
        "count": share.cards,
        "underdog": share.underdog,
        "working": share.working(),
    }


def say_deal(shares: Sequence[Share], rules: Rules) -> None:
    method = f"1 card per {rules.per} points" if rules.method == "points" else rules.method
    say(f"Fate deal: {method}{f', {rules.scenario}' if rules.scenario else ''}")
    rows = [
        (strong(s.army.name), strong(counted(s.cards, "card")), f"({s.working()})") for s in shares
    ]
    say_columns(rows, 2)


@command(
    "roll fate 1500 1480",
    "roll fate Red=1500 Blue=1480 --method points",
    "roll fate Red Blue --method d6-1 --draw",
    "roll fate Red=2000 Blue=1500 --scenario ambush --race Red=eldar",
)
@opt.deck_options
@opt.dealing_options
def fate(
    context: typer.Context,
    armies: opt.Armies = None,
    method: opt.MethodOption = None,
    draw: Annotated[
        bool, typer.Option("--draw", help="Deal too, showing each hand in secret.")
    ] = False,
    reveal: Annotated[
        bool, typer.Option("--reveal", help="Deal, and show all hands at once.")
    ] = False,
    seed: opt.Seed = None,
    as_json: JsonOption = False,
) -> None:
    """Work out how many Fate cards each Epic army gets."""
    with reporting() as report:
        deck = opt.open_deck(context, "fate", report)
        rules = opt.read_rules(context, deck, method)
        secret = draw and not reveal
        seed = opt.make_seed(seed, secret)
        dealt = deal(opt.read_armies(context, report), rules, deck, seed)
        shares = [share for share, _ in dealt]
        if secret and (as_json or not interactive()):
            cure = "Run it in a terminal, add --reveal, or use `roll game new fate`."
            report.notice("The hands are secret, so they are not shown here.", cure)
        if as_json:
            players = [share_json(s) | ({"hand": hand} if reveal else {}) for s, hand in dealt]
            name = str(rules.method).lower()
            say_json({"seed": None if secret else seed, "method": name, "players": players})
            return
        say_deal(shares, rules)
        for share, hand in dealt:
            show = partial(say_hand, share.army.name, hand, deck, paged=not reveal)
            if reveal:
                say()
                show()
            elif draw and interactive():
                show_in_secret(share.army.name, show)
        if secret and interactive():
            say_deal(shares, rules)
        elif not secret:
            say(f"{'' if reveal else 'Shuffle, and deal the cards face down. '}Seed {seed}")
