"""The changes that an organiser can make to a night. Those to who is there, and where, are in people.py."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt

from sobremesa.club.nights import seating
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import NightTable, ScoreCard, Screen, Seating, SeatingMethod, read_title
from sobremesa.club.nights.people import Add, Leave, Move, Rename, Swap
from sobremesa.club.pad import MOST_PLAYERS, MOST_ROUNDS
from sobremesa.core.errors import BadInput
from sobremesa.tables.errors import Conflict
from sobremesa.tables.keys import new_key, table_id
from sobremesa.words import _

HIGHEST_TOTAL = 99_999

Total = Annotated[StrictInt, Field(ge=-HIGHEST_TOTAL, le=HIGHEST_TOTAL)]


class GameChange(BaseModel):
    """A change that may name its game, so that two organisers who press one button do not seat two."""

    game: StrictInt | None = Field(None, description="From 1. If it is given, it must be the game meant.")

    def check(self, number: int) -> None:
        if self.game not in (None, number):
            raise Conflict("stale", _("The night changed just before that. Have another look."))


class Seat(GameChange):
    """Seat the next game. A first game by `standing` follows the order of the list."""

    do: Literal["seat"] = "seat"
    how: SeatingMethod = "mix"

    def apply(self, loaded: LoadedNight) -> None:
        night = loaded.night
        self.check(len(night.games) + 1)
        plan, tables = seating.plan(loaded, self.how), []
        for number, people in enumerate(plan.tables, 1):
            document = night.new_pad(people).create(loaded.transaction, loaded.document.id)
            tables.append(NightTable(number=number, pad=document.id, people=people, top=number <= plan.top))
        seated = {who for people in plan.tables for who in people}
        out = [who for who in night.present if who not in seated]
        night.games.append(Seating(how=self.how, tables=tables, out=out))


class Unseat(GameChange):
    """Take back the latest seating, if no table has begun."""

    do: Literal["unseat"] = "unseat"

    def apply(self, loaded: LoadedNight) -> None:
        self.check(len(loaded.night.games))
        for table in loaded.current_game.tables:
            loaded.require_not_begun(table)
        for table in loaded.night.games.pop().tables:
            loaded.transaction.delete(table.pad)
        loaded.night.seed += 100  # so that the next mix is another


class LastRound(GameChange):
    """Let each table finish the round that it is in, and stop."""

    do: Literal["last-round"] = "last-round"
    on: StrictBool = True

    def apply(self, loaded: LoadedNight) -> None:
        self.check(len(loaded.night.games))
        if loaded.current_game.last_round == self.on:
            return
        loaded.current_game.last_round = self.on
        for table in loaded.current_game.tables:
            if not (table.screen and table.screen.over):
                with loaded.changing(table) as pad:
                    pad.stop_after = max(pad.done + 1, len(pad.scores)) if self.on and not pad.over else None


class Totals(BaseModel):
    """Enter a table's totals from its paper card, one for each side. With null, its pad counts again."""

    do: Literal["totals"] = "totals"
    pad: str
    totals: Annotated[list[Total], Field(max_length=MOST_PLAYERS)] | None
    rounds: Annotated[StrictInt, Field(ge=1, le=MOST_ROUNDS)] = 1

    def apply(self, loaded: LoadedNight) -> None:
        table = loaded.table(self.pad)
        if self.totals is not None and len(self.totals) != (sides := len(loaded.pad(table).sides)):
            why = _("Table {number} needs {sides} totals.", number=table.number, sides=sides)
            raise BadInput("bad-totals", why)
        table.card = None if self.totals is None else ScoreCard(totals=self.totals, rounds=self.rounds)
        loaded.transaction.bump_version(table.pad)


class OnScreen(BaseModel):
    """Let a table play on screen, or go back to its pad. The rounds that it has finished stay."""

    do: Literal["screen"] = "screen"
    pad: str
    on: StrictBool = True

    def apply(self, loaded: LoadedNight) -> None:
        table = loaded.table(self.pad)
        if not self.on:
            table.screen = None
        elif not table.screen:
            loaded.require_not_begun(table)
            table.screen = Screen(table=table_id(new_key()), browsers=[None] * len(table.people))
        loaded.transaction.bump_version(table.pad)


class Adjust(BaseModel):
    """Change the night's settings that are given. A new `size` is for games yet to be seated."""

    do: Literal["set"] = "set"
    title: str | None = None
    size: StrictInt | None = None
    rated: StrictBool | None = None
    finished: StrictBool | None = None

    def apply(self, loaded: LoadedNight) -> None:
        night = loaded.night
        if self.title is not None:
            night.title = read_title(self.title)
        if self.size is not None:
            night.resize(self.size)
        if self.rated is not None:
            night.set_rated(self.rated, loaded.document.parent)
        if self.finished is not None:
            night.finished = self.finished


Change = Annotated[
    Seat | Unseat | LastRound | Totals | OnScreen | Adjust | Add | Leave | Rename | Move | Swap,
    Field(discriminator="do"),
]
