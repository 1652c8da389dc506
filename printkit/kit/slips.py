"""Deal slips: one for each table in each round."""

from collections.abc import Sequence

from printkit.design.board import Board, bold
from printkit.design.typeset import Style
from printkit.errors import InputError
from printkit.impose.grid import fill_sheets
from printkit.kit.deals import Slip, look_up_table, method_in_words
from printkit.kit.paperwork import CENTRED, PAGE_MARGIN, PALE, PAPER, Document, draw_look_up
from printkit.kit.plan import Game
from printkit.model.geometry import Box
from printkit.model.marks import BLACK, GREY, Mark, Page
from printkit.play._methods import method_of
from printkit.play.deal import Share

_HEAD, _PLAYER, _FOOT = 16.0, 14.5, 19.5  # mm
_COUNT_BOX = 11.0
_SMALL = Style(size=8, leading=1.08)


def deal_slips(games: Sequence[Game], only_round: int | None = None) -> Document | None:
    """Each round starts a page of its own, so that no round's slips depend on another's."""
    rounds = [
        (number, game, slips)
        for game in games
        if game.deals
        for number, slips in game.deals.rounds.items()
        if only_round in (None, number)
    ]
    pages = [page for number, game, slips in rounds for page in _pages(game, number, slips)]
    name = f"deal-slips-round-{only_round}.pdf" if only_round else "deal-slips.pdf"
    about = f"Deal slips: {sum(len(slips) for *_, slips in rounds)}"
    return Document(name, about, PAPER, pages) if pages else None


def _pages(game: Game, number: int, slips: list[Slip]) -> list[Page]:
    area = game.event.paper.box.inset(PAGE_MARGIN)
    height = _HEAD + _FOOT + _PLAYER * max((len(slip.shares) for slip in slips), default=2)
    columns, rows = max(1, int(area.width / 90)), int(area.height / height)
    if not rows:
        raise InputError(
            f"A table in round {number} has too many players for a slip.",
            "Split it.",
            code="over-limit",
        )
    width = area.width / columns
    pages = []
    for sheet in fill_sheets(slips, columns * rows):
        marks: list[Mark] = []
        for index, slip in enumerate(sheet):
            row, column = divmod(index, columns)
            box = Box.at(area.left + column * width, area.top + row * height, width, height)
            marks += _slip(game, number, slip, box)
        pages.append(Page(game.event.paper, marks))
    return pages


def _slip(game: Game, number: int, slip: Slip, box: Box) -> list[Mark]:
    board, area = game.board(), box.inset(3)
    board.rect(box, stroke=GREY, width=0.15)
    place = board.text(bold(f"Round {number} · Table {slip.table}"), area.rows(0, 5.5), Style(13))
    title = Style(10, game.accent, title=True, align="right", valign="middle", leading=1)
    board.text(game.deck.title, area.rows(-0.5, 6)._replace(left=place.right + 2), title)
    about = " · ".join(filter(None, (game.event.name, slip.rules.scenario)))
    board.text(about, area.rows(5.7, _HEAD - 9), _SMALL._replace(valign="middle"))
    for seat, share in enumerate(slip.shares):
        row = area.rows(_HEAD - 3 + seat * _PLAYER, _PLAYER)
        board.line((row.left, row.top, row.right, row.top), 0.2, game.accent)
        own = board.blank(slip.seats[seat].where if slip.paired else None)
        _player(own, share, slip, row._replace(top=row.top + 0.8))
        board.marks += own.marks
    foot = area._replace(top=area.bottom - _FOOT + 3)
    board.line((foot.left, foot.top, foot.right, foot.top), 0.2, game.accent)
    words = method_in_words(slip.rules)
    if slip.paired:
        if any(share.army.race for share in slip.shares):
            words += " Races differ as shown."
        words += "\nShuffle, deal face down, and keep your hand secret."
    else:
        draw_look_up(
            board, look_up_table(slip.rules, game.entry.max_points), foot.rows(foot.height - 7, 7)
        )
        foot = foot._replace(bottom=foot.bottom - 7.3)
    board.text(words, foot._replace(top=foot.top + 0.8), _SMALL._replace(valign="middle"))
    return board.marks


def _player(board: Board, share: Share, slip: Slip, row: Box) -> None:
    def write_in(right: float, label: str, value: str) -> float:
        cell = Box(right - _COUNT_BOX, row.top + 0.5, right, row.top + 9.5)
        board.rect(cell, fill=PALE if value else None, stroke=BLACK)
        board.text(bold(value), cell.inset(0.5), CENTRED._replace(size=18))
        board.text(label, cell.rows(cell.height + 0.3, 3), CENTRED._replace(size=7))
        return cell.left - 1.5

    known = slip.paired and not share.open
    right = write_in(row.right, "cards", str(share.cards) if known else "")
    if share.open:
        right = write_in(right, "roll", "")
    name, details = (
        row._replace(right=right).rows(0, 6.6),
        row._replace(right=right, top=row.top + 6.8),
    )
    if slip.paired:
        board.text(bold(share.army.name), name, Style(12, valign="middle", leading=1))
        army = share.army
        facts = [
            army.race,
            f"{army.points} points"
            if army.points and not method_of(share.method).by_points
            else "",
        ]
        board.text(" · ".join(filter(None, (*facts, share.working()))), details, _SMALL)
        return
    board.line((name.left, name.bottom + 1.5, name.right, name.bottom + 1.5), 0.15, GREY)
    worked = share.working() if method_of(share.method).rolls else ""
    role = "" if worked else "".join(who for _, who in share.extras)
    hint = " · ".join(filter(None, ("Name and points", role, worked)))
    board.text(hint, details._replace(top=details.top + 1.8), _SMALL._replace(size=7))
