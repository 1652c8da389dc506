"""Putting a kit, or one part of it, together. All is drawn and checked before any is written."""

from collections.abc import Sequence

from printkit.errors import InputError, Report, counted, quoted
from printkit.kit.boxes import boxes
from printkit.kit.cover import cover_pages
from printkit.kit.decks import marked_decks, reminders
from printkit.kit.manifest import KIT, Options, add_manifest_and_zip
from printkit.kit.paperwork import CARD_STOCK, PAPER, Document, Listing
from printkit.kit.plan import Game
from printkit.kit.reference import reference
from printkit.kit.signs import signs
from printkit.kit.slips import deal_slips
from printkit.names import fold, slug
from printkit.output import Output
from printkit.pdf.writer import write_pdf
from printkit.press.preflight import Preflight, only
from printkit.press.progress import Tracker
from printkit.press.sheets import Sheets
from printkit.site.pages import site_files

_COVER = "cover.pdf"


def add_kit(
    games: Sequence[Game], options: Options, preflight: Preflight, output: Output
) -> list[Listing]:
    """Stage the whole kit. Returns its PDFs, the cover first."""
    report, track = preflight.report, preflight.track
    cards: list[tuple[str, str, Sheets]] = []
    documents: list[Document | None] = []
    for game in track(games, "Planning"):
        with report.catching(game.entry.where):
            deck, count = game.deck, len(game.marks)
            decks = marked_decks(game, game.marks, [face for _, face in game.proof.pile])
            cards += [
                (f"{deck.id}.pdf", f"{counted(count, 'deck')} of {len(deck.pile)} cards", decks),
                (
                    f"{deck.id}-reminders.pdf",
                    f"Reminder cards: {count}",
                    reminders(game, game.marks),
                ),
            ]
            documents += [boxes(game), reference(game)]
    documents += [signs(games), deal_slips(games)]
    names = [name for name, _, _ in cards] + [one.name for one in documents if one]
    _report_name_clashes(games, [*names, _COVER], report)
    styled = [(game.deck, game.proof.designer.layout) for game in games]
    house_rules = {game.deck.id: (game.event.name, game.rulings) for game in games}
    for name, data in site_files(styled, preflight.gallery, house_rules):
        output.add(f"{KIT}site/{name}", data)
    report.stop_on_errors()

    listings = [_add_cards(KIT, *part, output, track) for part in cards]
    listings += [_add_document(document, output, track) for document in documents if document]
    cover = Document(_COVER, "Cover sheet and packing list", PAPER, cover_pages(games, listings))
    listings.insert(0, _add_document(cover, output, track))
    report.stop_on_errors()
    add_manifest_and_zip({one.name: one.pages for one in listings}, options, output)
    return listings


def add_round(games: Sequence[Game], number: int, preflight: Preflight, output: Output) -> Listing:
    slips = deal_slips(games, number)
    preflight.report.stop_on_errors()
    if slips is None:
        last = max((len(game.deals.rounds) for game in games if game.deals), default=0)
        cure = f"Its dealt games have {counted(last, 'round')}; `rounds` in a game sets that."
        raise InputError(f"The event has no slips for round {number}.", cure, code="unknown-round")
    _report_name_clashes(
        games, [slips.name, *(f"{game.deck.id}.pdf" for game in games)], preflight.report
    )
    preflight.report.stop_on_errors()
    for game in games:
        if game.deals and not all(slip.paired for slip in game.deals.rounds.get(number, [])):
            message = (
                f"The {game.deck.id} game has no pairings for round {number}: its slips are blank."
            )
            preflight.report.warn(
                message, "Add them to its pairings file.", game.entry.where, code="no-pairings"
            )
    return _add_document(slips, output, preflight.track)


def add_reprints(
    games: Sequence[Game], table: str, queries: Sequence[str], preflight: Preflight, output: Output
) -> list[Listing]:
    """One table's deck, or just the cards named, outside the kit's folder."""
    seated = _games_at(table, games)
    cards = [query for query in queries if fold(query) not in ("reminder", "reminder card")]
    parts: list[tuple[str, str, Sheets]] = []
    if len(cards) < len(queries):
        for game, mark in seated.values():
            name = f"{game.deck.id}-{slug(mark)}-reminder.pdf"
            parts.append((name, f"The reminder card for {mark}", reminders(game, [mark])))
    if cards or not queries:
        for deck in only([game.deck for game, _ in seated.values()], cards):
            game, mark = seated[deck.id]
            faces = {card.id: face for card, face in game.proof.fronts}
            sheets = marked_decks(game, [mark], [faces[card.id] for card in deck.pile])
            about = f"{counted(sheets.cards, 'card')} for {mark}"
            parts.append((f"{deck.id}-{slug(mark)}.pdf", about, sheets))
    preflight.report.stop_on_errors()
    return [_add_cards("reprint/", *part, output, preflight.track) for part in parts]


def _report_name_clashes(games: Sequence[Game], names: list[str], report: Report) -> None:
    """A deck's PDF is named by its bare id, which may be the name of any other part of the kit."""
    for game in games:
        name = f"{game.deck.id}.pdf"
        if names.count(name) > 1:
            message = f"The deck {game.deck.id} and another part of the kit would both be {name}."
            report.error(message, "Give this deck another id.", game.deck.where, code="name-clash")


def _games_at(table: str, games: Sequence[Game]) -> dict[str, tuple[Game, str]]:
    """The games that have this table, each with its mark, by deck id."""
    wanted = fold(table).replace(" ", "")
    seated = {
        game.deck.id: (game, mark)
        for game in games
        for mark in game.marks
        if wanted in _ways_to_type(mark)
    }
    if not seated:
        ranges = ", ".join(f"{g.deck.id} has {g.marks[0]} to {g.marks[-1]}" for g in games)
        raise InputError(
            f"There is no table {quoted(table)}: {ranges}.",
            "Give 7, or S1 for a spare.",
            code="unknown-table",
        )
    return seated


def _ways_to_type(mark: str) -> tuple[str, ...]:
    word, number = mark.lower().split()
    return word + number, word[0] + number, *([number] if word == "table" else [])


def _add_cards(
    folder: str, name: str, about: str, sheets: Sheets, output: Output, track: Tracker
) -> Listing:
    printed = sheets.print(track)
    output.add(folder + name, printed.data)
    return Listing(
        name, about, CARD_STOCK, printed.pages > printed.sheets, printed.pages, printed.sheets
    )


def _add_document(document: Document, output: Output, track: Tracker) -> Listing:
    name, about, stock, pages, copies = document
    output.add(KIT + name, write_pdf(track(pages, f"Writing {name}"), about))
    return Listing(name, about, stock, False, len(pages), len(pages), copies)
