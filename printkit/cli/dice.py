"""roll dice"""

from typing import Annotated

import typer

from printkit import limits
from printkit.cli import roll_options as opt
from printkit.cli.options import CardsOption, JsonOption
from printkit.cli.terminal import command, reporting, say, say_json, strong
from printkit.play.chance import Chance
from printkit.play.dice import Dice, parse_dice

Expression = Annotated[
    list[str], typer.Argument(metavar="EXPR", help="D3, D6-1, 2d6+1, D66, 3d6+d3, 4d6kh3...")
]


def read_expression(words: list[str]) -> Dice:
    # Unknown options are let through for the sake of "d6 -1", so real ones are caught here.
    for word in words:
        if word.startswith("--"):
            raise typer.BadParameter(f"No such option: {word}")
    return parse_dice(" ".join(words))


@command("roll dice 2d6+1", "roll d6-1", "roll 4d6kh3 --times 6", ignore_unknown_options=True)
def dice(
    expression: Expression,
    times: Annotated[int, typer.Option(metavar="N", min=1, help="Roll it N times.")] = 1,
    seed: opt.Seed = None,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Roll dice. `roll d6-1` is short for `roll dice d6-1`."""
    with reporting():
        parsed = read_expression(expression)
        limits.enforce(times, limits.ROLLS, "rolls", "Lower --times.")
        limits.enforce(times * parsed.number, limits.DICE_IN_ALL, "dice in all", "Lower --times.")
        seed = opt.make_seed(seed)
        chance = Chance(seed, "dice")
        rolls = [parsed.roll(chance) for _ in range(times)]
        if as_json:
            say_json({"seed": seed, "rolls": [roll._asdict() for roll in rolls]})
            return
        for roll in rolls:
            plain = roll.dice in ((), (roll.total,))
            thrown = "" if plain else f" (rolled {', '.join(map(str, roll.dice))})"
            say(f"{parsed}: {strong(str(roll.total))}{thrown}")
        say(f"Seed {seed}")
