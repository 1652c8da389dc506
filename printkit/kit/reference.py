"""A game's reference sheet: procedure, dealing, rulings and every card, on one page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.design.board import Board, bold
from printkit.design.faces import Designer
from printkit.design.fields import roman
from printkit.design.fonts import Family
from printkit.design.qr import make_code
from printkit.design.typeset import Style
from printkit.errors import Report, quoted
from printkit.kit._deal_notes import deal_notes
from printkit.kit.deals import points_table
from printkit.kit.decks import procedure
from printkit.kit.paperwork import PAGE_MARGIN, PAPER, Document, draw_look_up
from printkit.kit.plan import Game
from printkit.markup import Span, parse
from printkit.model._tarot_names import MARSEILLE_NOTE, OTHER_NAMES, SWAPPED
from printkit.model.cards import Card
from printkit.model.geometry import POINT, Box
from printkit.model.layout import SMALLEST_TEXT, accent_color
from printkit.model.marks import BLACK, Face, Page
from printkit.play._deal_words import method_in_words, race_in_words
from printkit.play._methods import method_of
from printkit.play.deal import make_rules

_HEADER, _FOOTER, _GUTTER = 23.0, 4.0, 6.0  # mm
_SIZES = [quarters / 4 for quarters in range(11 * 4, int(SMALLEST_TEXT * 4) - 1, -1)]
_ICON = 2.2  # ems
_OFTEN_RENAMED = ("the-magician", "the-high-priestess", "the-hierophant", "strength", "the-tower")


class _Block(NamedTuple):
    """Something that is not split between columns."""

    spans: Sequence[Span]
    heading: bool = False
    card: Card | None = None  # whose art stands at the left
    beneath: Callable[[Board, Box], None] | None = None  # drawn in 8 mm under the text
    designer: Designer | None = None  # the card's, whose colours its art takes
    family: Family | None = None  # where the sheet's own fonts lack a letter


def reference(game: Game) -> Document:
    blocks = _blocks(game)
    area = game.event._paperwork.box.inset(PAGE_MARGIN)
    body = area._replace(top=area.top + _HEADER, bottom=area.bottom - _FOOTER)
    half = body._replace(right=body.centre[0] - _GUTTER / 2)
    columns = (half, half.moved(half.width + _GUTTER, 0))
    for size in _SIZES:
        places = _flow(game, blocks, half, size)
        if places[-1][0] < len(columns):
            break
    else:
        message = f"The reference sheet for {game.deck.id} needs more than one page."
        game.report.warn(
            message,
            "Shorten the rulings, or choose a larger paper.",
            game.entry.where,
            code="paperwork-too-long",
        )
    boards = [game.board() for _ in range(places[-1][0] // 2 + 1)]
    for block, (column, top, height) in zip(blocks, places, strict=True):
        box = columns[column % 2].rows(top, min(height, half.height))
        _draw(game, boards[column // 2], block, box, size)
    for board in boards:
        _frame(game, board, area)
    pages = [Page(game.event._paperwork, board.marks) for board in boards]
    return Document(
        f"{game.deck.id}-reference.pdf", "Reference sheet", PAPER, pages, len(game.tables)
    )


def _blocks(game: Game) -> list[_Block]:
    def section(heading: str, blocks: list[_Block]) -> list[_Block]:
        return [_Block(bold(heading), heading=True), *blocks] if blocks else []

    deck, dealing = game.deck, []
    if game.deals:
        rules = game.deals.rules
        first, *notes = deal_notes(game)
        table = points_table(rules, game.entry.max_points)
        unused = ", which is not today's method" * (not method_of(rules.method).by_points)
        dealing = [
            _Block(bold(first)),
            *(_Block([Span(note)]) for note in notes),
            _Block(
                [Span(f"Dealing by points{unused}:")],
                beneath=lambda board, box: draw_look_up(board, table, box),
            ),
        ]
    suggested = [parse(ruling) for ruling in deck.rulings]
    suggested += [[*bold(f"{c.name}: "), *parse(text)] for c in deck.cards for text in c.rulings]
    swapped = SWAPPED.items() <= {card.id: card.number for card in deck.cards}.items()
    return [
        *section("How to play", [*map(_Block, procedure(game))]),
        *section("Today's deal", dealing),
        *section(
            "Scenarios and races, if you agree to use them", [] if game.deals else _tables(game)
        ),
        *section("The organiser's rulings", [_Block(parse(ruling)) for ruling in game.rulings]),
        *section("Suggested rulings", [*map(_Block, suggested)]),
        *section("The cards", [_card_block(game, *front) for front in game.proof.fronts]),
        *[_Block([Span(MARSEILLE_NOTE, italic=True)])] * (swapped and _for_a_real_deck(game)),
    ]


def _for_a_real_deck(game: Game) -> bool:
    """With no event, the sheet is for somebody who owns a tarot, and has none of our cards."""
    return not game.event.name


def _tables(game: Game) -> list[_Block]:
    deck = game.deck
    lines = {
        name: method_in_words(make_rules(deck, scenario=name)) for name in deck.dealing.scenarios
    }
    per = make_rules(deck).per
    races = [
        f"{name} {words}"
        for name, race in deck.dealing.races.items()
        if (words := race_in_words(race, per))
    ]
    lines |= {"Races": f"{'; '.join(races)}."} if races else {}
    return [_Block([*bold(f"{name}. "), Span(words)]) for name, words in lines.items()]


def _card_block(game: Game, card: Card, face: Face) -> _Block:
    main, own = game.proof.designer, game.proof._own(face.drawing).designer
    if not card.fields and own is main:
        return _Block(_entry(game, card), card=card, designer=own)
    family = main.family if _can_set(_entry(game, card), main.family) else own.family
    legible = {
        label: value
        for label, value in card.fields.items()
        if _can_set(_field(label, value), family)
    }
    # A column that no card prints must not stop the kit.
    for label in (label for label in card.fields if label not in legible):
        game.report.warn(
            f"The reference sheet leaves out {quoted(label)}, whose letters no font can print.",
            "Change it, or add a font that has them to the deck's `fonts`.",
            card.where,
            code="field-not-printed",
        )
    spans = _entry(game, card.model_copy(update={"fields": legible}))
    return _Block(spans, card=card, designer=own, family=family)


def _can_set(spans: list[Span], family: Family) -> bool:
    trial = Report()
    Board(family, trial).paragraphs(spans, Style(SMALLEST_TEXT))
    return not trial.errors


def _field(label: str, value: str) -> list[Span]:
    return [Span(f"{label}: ", italic=True), *parse(value)]


def _entry(game: Game, card: Card) -> list[Span]:
    """In one paragraph. A warband's standard note is left to the procedure."""
    if card.note == game.deck.warband_note and game.deck.how_to_play:
        card = card.model_copy(update={"note": ""})
    number = roman(card.number) if game.deck.game == "tarot" else card.number
    others = (
        OTHER_NAMES.get(card.id, ()) if card.id in _OFTEN_RENAMED and _for_a_real_deck(game) else ()
    )
    name = " ".join(
        filter(
            None,
            (
                number,
                card.name,
                f"({others[0]})" if others else "",
                f"×{card.copies}" * (card.copies > 1),
            ),
        )
    )
    parts = [*(_field(*field) for field in card.fields.items() if field[1]), card.rule()]
    spans = [span for part in parts if part for span in (Span(" · "), *part)][1:]
    return [*bold(f"{name}. "), *(one._replace(text=one.text.replace("\n", " ")) for one in spans)]


def _board_for(game: Game, block: _Block) -> Board:
    return Board(block.family, game.report, game.entry.where) if block.family else game.board()


def _style(game: Game, block: _Block, size: float) -> Style:
    if block.heading:
        return Style(size * 1.25, game.accent, valign="bottom")
    return Style(size, leading=1.13)


def _indent(block: _Block, size: float) -> float:
    return (_ICON + 0.5) * size * POINT if block.card else 0


def _flow(
    game: Game, blocks: list[_Block], column: Box, size: float
) -> list[tuple[int, float, float]]:
    """Each block's column, top and height."""
    em = size * POINT
    heights = []
    for block in blocks:
        board, style = _board_for(game, block), _style(game, block, size)
        text = board.paragraphs(block.spans, style).height(
            column.width - _indent(block, size), style.size
        )
        extra = 0.7 * em * block.heading + 9 * bool(block.beneath)
        heights.append(min(max(text + extra, _ICON * em * bool(block.card)), column.height))
    places, number, top = [], 0, 0.0
    for index, height in enumerate(heights):
        kept_together = sum(heights[index : index + 1 + blocks[index].heading])
        if top and top + kept_together + em / 2 > column.height:
            number, top = number + 1, 0
        places.append((number, top, height))
        top += height + 0.45 * em
    return places


def _draw(game: Game, board: Board, block: _Block, box: Box, size: float) -> None:
    words = _board_for(game, block)
    words.text(
        block.spans, box._replace(left=box.left + _indent(block, size)), _style(game, block, size)
    )
    board.marks += words.marks
    if block.heading:
        board.line((box.left, box.bottom + 0.3, box.right, box.bottom + 0.3), 0.2, game.accent)
    if block.beneath:
        block.beneath(board, box._replace(top=box.bottom - 8))
    if (card := block.card) and (art := card.first_art):
        designer, side = block.designer or game.proof.designer, _ICON * size * POINT
        tile, color = (
            Box.at(box.left, box.top, side, side),
            BLACK if game.event.mono else accent_color(designer.layout, card.kind),
        )
        board.marks += designer.easel.draw(card.files[art], tile, color, card.where)


def _frame(game: Game, board: Board, area: Box) -> None:
    header = area.rows(0, _HEADER - 1)
    if game.event.base_url:
        square = header._replace(left=header.right - header.height)
        if code := make_code(f"{game.event.base_url}{game.deck.id}/", square):
            board.marks.append(code)
            label = square._replace(left=square.left - 16, right=square.left)
            board.text("All the rules", label, Style(8, align="right", valign="middle"))
            header = header._replace(right=label.left - 2)
        else:
            game.report.error(
                "The base URL is too long to scan.",
                "Shorten it.",
                game.event.where,
                code="link-too-long",
            )
    board.text(
        game.deck.title, header.rows(0, 12), Style(26, game.accent, title=True, valign="middle")
    )
    board.text(game.occasion, header.rows(12.5, 9), Style(11, leading=1.1))
    credit = ". ".join(filter(None, (game.deck.tag, game.proof._credit)))
    board.text(credit, area._replace(top=area.bottom - 3), Style(6.5, valign="bottom", smallest=4))
