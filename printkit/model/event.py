"""A tournament."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from printkit import limits
from printkit.errors import NOWHERE, Where
from printkit.model.base import Line, Model, Origin, Texts, Version
from printkit.model.settings import AnyCase, Millimetres, Settings

Order = Literal["stack", "plain"]


class EventGame(Model):
    deck: Line = Field(min_length=1, description="tarot, fate or a deck of your cards file.")
    tables: int = Field(ge=1, le=limits.TABLES)
    first_table: int = Field(1, ge=1, le=8999, description="Its tables are numbered from here.")
    spares: int = Field(0, ge=0, le=limits.TABLES, description="Decks beyond one for each table.")
    rounds: int | None = Field(None, ge=1, le=limits.ROUNDS, description="Default: 3.")
    method: Line = Field("", description="standard, points, or dice such as d6-1.")
    per: int | None = Field(None, ge=1, description="Points for each card. Default: 500.")
    underdog: bool | None = Field(None, description="One more card for the lowest total.")
    scenario: Line = Field("", description="For tables whose pairings name none.")
    max_points: int = Field(3000, ge=1, le=limits.POINTS, description="The largest army allowed.")
    pairings: Line = Field("", description="A spreadsheet: round, table, player, points.")
    rulings: Texts = Field((), description="The organiser's rulings for this game.")
    suggested_rulings: bool = Field(True, description="Print the deck's suggestions as well.")
    where: Origin = NOWHERE

    @property
    def table_numbers(self) -> range:
        return range(self.first_table, self.first_table + self.tables)


class Event(Settings):
    """A tournament, for printkit kit."""

    version: Version = 1
    name: Line = Field(min_length=1, description="Printed on every card.")
    date: Line = Field("", description="Printed as typed.")
    cards: Line = Field("", description="A cards file. Default: cards.yaml beside this one.")
    seed: int | None = Field(None, description="With one, dice methods are rolled in advance.")
    order: Annotated[Order, AnyCase] = Field("stack", description="Cut-and-stack, or plain.")
    thickness: Millimetres = Field(0.32, ge=0.05, le=3, description="Of one card, in mm.")
    sleeves: bool = Field(False, description="Make the boxes large enough for sleeved cards.")
    rulings: Texts = Field((), description="The organiser's rulings for every game.")
    games: tuple[EventGame, ...] = Field(min_length=1)
    where: Origin = NOWHERE


class Seat(NamedTuple):
    """A row of the pairings."""

    player: str
    points: int | None
    race: str
    scenario: str
    where: Where


Pairings = dict[tuple[int, int], list[Seat]]  # by round and table
