"""roll odds"""

from fractions import Fraction
from typing import Annotated, ClassVar

import typer

from printkit.cli import roll_options as opt
from printkit.cli.dice import Expression, read_expression
from printkit.cli.groups import DiceByDefault, group
from printkit.cli.options import CardsOption, JsonOption
from printkit.cli.terminal import command, reporting, say, say_columns, say_json, strong, styled
from printkit.errors import counted
from printkit.model.cards import Card
from printkit.play.deal import allot
from printkit.play.odds import DealOdds, Odds, any_draw, average, card_drawn, deal_odds, dice_odds
from printkit.play.warbands import absent_cards

_BAR = 24  # characters
_METHODS = ("standard", "points", "d3", "d6-1")

CardOption = Annotated[
    str | None, typer.Option("--card", metavar="CARD", help="The card to ask about.")
]


class _Odds(DiceByDefault):
    homes: ClassVar[dict[str, str]] = {name: f"odds:{name}" for name in ("dice", "turn", "fate")}


odds = group(
    _Odds,
    "Exact odds of dice, tarot draws and Fate deals.",
    "roll odds 2d6",
    "roll odds turn --turns 8 -w skaven -w undead --card tower",
    "roll odds fate Red=1500 Blue=1480",
)


def _percent(chance: Fraction) -> str:
    """Never 0% or 100% for what is merely unlikely or likely."""
    text = f"{float(chance):.1%}"
    return text if chance in (0, 1) else {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


def _row(label: str, chance: Fraction, full: Fraction = Fraction(1)) -> tuple[str, ...]:
    bar = "█" * max(round(_BAR * chance / full), chance > 0)
    return label, styled(bar.ljust(_BAR), fg="cyan"), _percent(chance).rjust(6), str(chance)


def _as_json(outcomes: Odds) -> dict[str, str]:
    return {str(outcome): str(chance) for outcome, chance in outcomes.items()}


@command("roll odds d6-1", "roll odds 4d6kh3 --json", ignore_unknown_options=True)
def dice(expression: Expression, cards: CardsOption = None, as_json: JsonOption = False) -> None:
    """Every outcome of a dice expression. The word `dice` may be left out."""
    with reporting():
        parsed = read_expression(expression)
        outcomes = dice_odds(parsed)
        if as_json:
            say_json({"outcomes": _as_json(outcomes), "average": str(average(outcomes))})
            return
        say(f"{strong(str(parsed))}: average {float(average(outcomes)):.4g}")
        likeliest = max(outcomes.values())
        say_columns([_row(f"{n:>3}", chance, likeliest) for n, chance in outcomes.items()])


@command("roll odds turn --turns 10", "roll odds turn -w skaven -w undead --card tower")
@opt.deck_options
def turn(
    context: typer.Context,
    turns: Annotated[
        int, typer.Option(metavar="N", min=1, max=1000, help="All players' turns together.")
    ] = 8,
    warbands: opt.Warbands = None,
    card: CardOption = None,
    as_json: JsonOption = False,
) -> None:
    """The chance of any draw, and of one card, in some turns."""
    with reporting() as report:
        deck = opt.open_deck(context, "tarot", report)
        absent = absent_cards(deck, opt.read_warbands(warbands, deck, report))
        asked = deck.card(card) if card else None
        chance = card_drawn(asked, turns, deck, absent) if asked else None
        if as_json:
            about_card = {"card": asked and asked.id, "card_drawn": str(chance) if asked else None}
            say_json({"turns": turns, "any_draw": str(any_draw(turns)), **about_card})
            return
        playable = counted(sum(one not in absent for one in deck.pile), "card")
        say(f"In {counted(turns, 'turn')}, with {playable} in play:")
        rows = [_row("At least one draw", any_draw(turns))]
        if asked and chance is not None:
            rows.append(_row(asked.name, chance))
        elif single := next((c for c in deck.cards if c.copies == 1 and c not in absent), None):
            rows.append(_row("Any one given card", card_drawn(single, turns, deck, absent)))
        say_columns(rows, 2)


@command("roll odds fate Red=1500 Blue=1480", "roll odds fate 3000 3000 --card minefield")
@opt.deck_options
@opt.dealing_options
def fate(
    context: typer.Context,
    armies: opt.Armies = None,
    methods: Annotated[
        list[str] | None,
        typer.Option(
            "--method", "-m", metavar="METHOD", help="In place of the four. May be repeated."
        ),
    ] = None,
    card: CardOption = None,
    as_json: JsonOption = False,
) -> None:
    """The dealing methods side by side."""
    with reporting() as report:
        deck = opt.open_deck(context, "fate", report)
        players = opt.read_armies(context, report)
        asked = deck.card(card) if card else next((c for c in deck.cards if c.options), None)
        deals = {
            method: deal_odds(allot(players, opt.read_rules(context, deck, method)), deck, asked)
            for method in methods or _METHODS
        }
        names = [army.name for army in players]
        if as_json:
            by_method = {method: _deal_json(names, deal) for method, deal in deals.items()}
            say_json({"card": asked and asked.id, "methods": by_method})
        else:
            _say_deals(names, deals, asked)


def _deal_json(names: list[str], deal: DealOdds) -> dict[str, object]:
    players = [
        {
            "name": name,
            "hand_sizes": _as_json(hand.sizes),
            "holding": None if hand.holding is None else str(hand.holding),
        }
        for name, hand in zip(names, deal.hands, strict=True)
    ]
    return {"players": players, "short": str(deal.short)}


def _say_deals(names: list[str], deals: dict[str, DealOdds], card: Card | None) -> None:
    def size(sizes: Odds) -> str:
        low, high = min(sizes), max(sizes)
        return str(low) if low == high else f"{low}-{high}, avg {float(average(sizes)):.3g}"

    rows = [["", *map(strong, deals)]]
    for seat, name in enumerate(names):
        rows.append([f"{name}'s cards", *(size(deal.hands[seat].sizes) for deal in deals.values())])
    shorts = [deal.short for deal in deals.values()]
    rows.append(["Deck runs short", *(f"{_percent(p)} ({p})" if p else "never" for p in shorts)])
    say_columns(rows)
    if card:
        say(f"\nHolding at least one {strong(card.name)}:")
        say_columns(
            [
                (method if seat == 0 else "", *_row(names[seat], hand.holding or Fraction(0)))
                for method, deal in deals.items()
                for seat, hand in enumerate(deal.hands)
            ],
            2,
        )
