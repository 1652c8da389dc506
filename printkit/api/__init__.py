"""printkit for programs: a function for each command, and an object for a saved game.

Keywords are named as the flags are. Results are frozen, bad input raises `Refused`, and nothing
prints, prompts or exits. A job's module loads when it is first used, so that dealing a hand needs
no PDF library.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from printkit.api._browse import (
        Decks as Decks,
        ShownCard as ShownCard,
        list_decks as list_decks,
        show as show,
    )
    from printkit.api._calibrate import Calibration as Calibration, calibrate as calibrate
    from printkit.api._card_preview import CardPreview as CardPreview
    from printkit.api._columns import (
        Column as Column,
        SheetColumns as SheetColumns,
        columns as columns,
    )
    from printkit.api._deals import (
        RoundDeals as RoundDeals,
        SeatedPlayer as SeatedPlayer,
        TableDeal as TableDeal,
        deals as deals,
    )
    from printkit.api._dice import Rolls as Rolls, dice as dice
    from printkit.api._export import (
        EXPORT_TARGETS as EXPORT_TARGETS,
        Exported as Exported,
        ExportedDeck as ExportedDeck,
        export as export,
    )
    from printkit.api._fate import Deal as Deal, DealtPlayer as DealtPlayer, fate as fate
    from printkit.api._game import SavedGame as SavedGame
    from printkit.api._game_results import (
        GameStatus as GameStatus,
        Hand as Hand,
        LogEntry as LogEntry,
        Move as Move,
        Seat as Seat,
    )
    from printkit.api._init import Started as Started, init as init
    from printkit.api._job import Refused as Refused, Result as Result, Step as Step
    from printkit.api._kit import Kit as Kit, kit as kit
    from printkit.api._odds import (
        DiceOdds as DiceOdds,
        FateOdds as FateOdds,
        MethodOdds as MethodOdds,
        PlayerOdds as PlayerOdds,
        TurnOdds as TurnOdds,
        dice_odds as dice_odds,
        fate_odds as fate_odds,
        odds as odds,
        turn_odds as turn_odds,
    )
    from printkit.api._pictures import (
        SheetPictures as SheetPictures,
        sheet_pictures as sheet_pictures,
    )
    from printkit.api._preview import Previewed as Previewed, preview as preview
    from printkit.api._printing import Written as Written
    from printkit.api._project import (
        LARGEST_UPLOAD as LARGEST_UPLOAD,
        Project as Project,
        Saved as Saved,
    )
    from printkit.api._reference import References as References, reference as reference
    from printkit.api._render import (
        Checked as Checked,
        DeckSheets as DeckSheets,
        PrintedDeck as PrintedDeck,
        Rendered as Rendered,
        check as check,
        problem_json as problem_json,
        render as render,
    )
    from printkit.api._site import (
        SiteFolder as SiteFolder,
        WrittenSite as WrittenSite,
        site as site,
    )
    from printkit.api._turn import (
        KnownWarband as KnownWarband,
        Turns as Turns,
        turn as turn,
        warband as warband,
    )
    from printkit.api._watch import watch as watch
    from printkit.errors import Problem as Problem, Where as Where
    from printkit.play._methods import USUAL_METHODS as USUAL_METHODS
    from printkit.play.armies import Army as Army
    from printkit.play.turns import TurnResult as TurnResult

_HOMES = {
    "api._job": "Refused Result Step",
    "api._browse": "Decks ShownCard list_decks show",
    "api._columns": "Column SheetColumns columns",
    "api._printing": "Written",
    "api._render": "Checked DeckSheets PrintedDeck Rendered check problem_json render",
    "api._preview": "Previewed preview",
    "api._reference": "References reference",
    "api._pictures": "SheetPictures sheet_pictures",
    "api._deals": "RoundDeals SeatedPlayer TableDeal deals",
    "api._project": "LARGEST_UPLOAD Project Saved",
    "api._card_preview": "CardPreview",
    "api._watch": "watch",
    "api._site": "SiteFolder WrittenSite site",
    "api._calibrate": "Calibration calibrate",
    "api._init": "Started init",
    "api._export": "EXPORT_TARGETS Exported ExportedDeck export",
    "api._kit": "Kit kit",
    "api._dice": "Rolls dice",
    "api._turn": "KnownWarband Turns turn warband",
    "api._fate": "Deal DealtPlayer fate",
    "api._odds": "DiceOdds FateOdds MethodOdds PlayerOdds TurnOdds "
    "dice_odds fate_odds odds turn_odds",
    "api._game": "SavedGame",
    "api._game_results": "GameStatus Hand LogEntry Move Seat",
    "errors": "Problem Where",
    "play.armies": "Army",
    "play.turns": "TurnResult",
    "play._methods": "USUAL_METHODS",
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names.split()}


if not TYPE_CHECKING:  # a type checker must still refuse a name that is not there
    __all__ = sorted(_HOME_OF)

    def __getattr__(name):
        if name not in _HOME_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"printkit.{_HOME_OF[name]}"), name)

    def __dir__():
        return __all__
