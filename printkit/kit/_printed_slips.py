"""What each slip said when it was last printed, so that a repair leaves no wrong one about."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from pydantic import BaseModel

from printkit.errors import counted
from printkit.kit._tables import in_words
from printkit.kit.plan import Game
from printkit.model.base import Version
from printkit.output import Output

_FILE = ".printkit-slips.json"
_MOST_NAMED = 6

Said = dict[int, dict[int, str]]  # by round and table; blank slips are left out


class _Printed(BaseModel):
    version: Version = 1
    games: dict[str, Said] = {}


def _said(game: Game) -> Said:
    said: Said = {}
    for number, slips in game.deals.rounds.items() if game.deals else ():
        for slip in filter(lambda slip: slip.paired, slips):
            hands = (
                f"{one.army.name} {one.working() if one.open else counted(one.cards, 'card')}"
                for one in slip.shares
            )
            said.setdefault(number, {})[slip.table] = " v ".join(hands)
    for number, listed in game._warband_rounds.items():
        for table, _, players, _ in filter(lambda slip: slip.players, listed):
            said.setdefault(number, {})[table] = " v ".join(
                f"{one.player} ({one.warband})" for one in players
            )
    return said


def record_all(games: Sequence[Game], output: Output) -> None:
    printed = _Printed(games={game.deck.id: _said(game) for game in games})
    output.add(_FILE, printed.model_dump_json().encode())


def compare_and_record(
    games: Sequence[Game], number: int, chosen: Collection[tuple[str, str]] | None, output: Output
) -> None:
    """`chosen` are pairs of a deck's id and a table's mark. None is the whole round."""
    printed = _Printed()
    with suppress(OSError, ValueError):
        printed = _Printed.model_validate_json((output.folder / _FILE).read_bytes())
    for game in games:
        then = printed.games.setdefault(game.deck.id, {}).setdefault(number, {})
        now = _said(game).get(number, {})
        wanted = [
            n
            for n in sorted(then | now)
            if chosen is None or (game.deck.id, f"Table {n}") in chosen
        ]
        changed = [table for table in sorted(then) if then[table] != now.get(table)]
        if reprinted := [table for table in changed if table in wanted]:
            each = [f"table {n} was {then[n]}, and is {now.get(n, 'empty')}" for n in reprinted]
            message = (
                f"Round {number} differs from its last slips: "
                f"{'; '.join(each[:_MOST_NAMED])}{'; ...' * (len(each) > _MOST_NAMED)}."
            )
            game.report.warn(
                message, "Throw the old slips, and their file, away.", code="slips-differ"
            )
        if others := [f"Table {table}" for table in changed if table not in wanted]:
            message = (
                f"Round {number} has also changed at {in_words(others)}, which is not reprinted."
            )
            game.report.warn(
                message, "Add it to --table, or print the whole round.", code="slips-differ"
            )
        kept = {table: words for table, words in then.items() if table not in wanted}
        printed.games[game.deck.id][number] = kept | {n: now[n] for n in wanted if n in now}
    output.add(_FILE, printed.model_dump_json().encode())
