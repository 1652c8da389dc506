"""Faults in a roster, told when the kit is built and not first on the morning of the event."""

from dataclasses import replace

from printkit.errors import Report, quoted
from printkit.kit._table_names import known_name
from printkit.kit._warband_rounds import fielded
from printkit.kit.plan import Game
from printkit.load._entrants import Entrant, read_roster
from printkit.load.pairings import _check_points, _seat
from printkit.play._methods import method_of


def warn_of_roster(game: Game) -> None:
    """Nothing is an error yet, as that player may never be paired."""
    found, entrants = Report(), []
    with found.catching(game.entry.where):
        for typed in read_roster(game.entry, found).values():
            with found.catching(typed.where):
                entrants.append(
                    _seat(typed if game.deals else replace(typed, points=""), typed.player)
                )
    all_warbands = not _is_shared(game) and any(one.warband or one.faction for one in entrants)
    for one in entrants:
        with found.catching(one.where):
            if game.deals:
                _check_army(one, entrants, game, found)
            elif game.deck.game == "tarot" and (one.warband or all_warbands):
                fielded(one, game.deck, found)
    for problem in found.problems:
        if problem.level != "notice":
            game.report.add(problem._replace(level="warning"))


def _is_shared(game: Game) -> bool:
    """Then an empty cell, or an army, may be that of a player of the other game."""
    return sum(entry.players == game.entry.players for entry in game.event.games) > 1


def _check_army(one: Entrant, everyone: list[Entrant], game: Game, report: Report) -> None:
    assert game.deals
    rules = game.deals.rules
    _check_points(one, game.entry, report)
    is_gap = not one.points and any(other.points for other in everyone) and not _is_shared(game)
    if is_gap and (rules.underdog or method_of(rules.method).by_points):
        cure = "Give them here, or in each round's pairings."
        report.warn(f"{quoted(one.player)} has no points.", cure, one.where, code="points-needed")
    known_name(one.race, rules.tables.races, "race", one.source("race"), report)
