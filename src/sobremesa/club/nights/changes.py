"""An organiser's changes to a night. More are in coming_and_going.py, people.py and need_changes.py."""

import time
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt

from sobremesa.club.entries import refuse_pairs
from sobremesa.club.nights import seating
from sobremesa.club.nights.cards import CardStay, ScoreCard, Total, fitted, known_stays
from sobremesa.club.nights.coming_and_going import Add, Leave, OpenTable
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.need_changes import Pair, SetNeeds
from sobremesa.club.nights.night import NightTable, Screen, Seating, SeatingMethod, read_title
from sobremesa.club.nights.people import Move, Rename, Swap
from sobremesa.club.pad import MOST_PLAYERS, MOST_ROUNDS, Pad
from sobremesa.core.errors import BadInput
from sobremesa.tables.errors import Conflict
from sobremesa.tables.keys import new_key, table_id
from sobremesa.words import _


class GameChange(BaseModel):
    """A change that may name its game, so that two organisers who press one button do not seat two."""

    game: StrictInt | None = Field(None, description="From 1. If it is given, it must be the game meant.")

    def check(self, number: int) -> None:
        if self.game not in (None, number):
            raise Conflict("stale", _("Something just changed. Take another look."))


class Seat(GameChange):
    """Seat the next game. A first game by `standing` or `swiss` follows the order of the list."""

    do: Literal["seat"] = "seat"
    how: SeatingMethod = "mix"

    def apply(self, loaded: LoadedNight) -> None:
        night = loaded.night
        self.check(len(night.games) + 1)
        task, seated = seating.plan(loaded, self.how)
        top = task.tiers[0].people if self.how == "final" else ()
        tables = [loaded.new_table(at, people, people[0] in top) for at, people in enumerate(seated, 1)]
        out = sorted(set(night.present) - set(task.people))
        night.began = night.began if night.games else time.time()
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
            if table.screen and table.screen.over:
                continue
            with loaded.changing(table) as pad:
                if not self.on:
                    pad.stop_after = None
                elif not pad.over:
                    pad.stop_after = max(pad.done + 1, len(pad.scores))


class Totals(BaseModel):
    """Enter a table's totals from its paper card, one for each side. With null, its pad counts again."""

    do: Literal["totals"] = "totals"
    pad: str
    totals: Annotated[list[Total], Field(max_length=MOST_PLAYERS)] | None
    rounds: Annotated[StrictInt, Field(ge=1, le=MOST_ROUNDS)] = 1
    stays: Annotated[list[CardStay], Field(max_length=MOST_PLAYERS)] | None = Field(
        None,
        description="One for each total. With null, whoever is known to have come late or left counts so.",
    )

    def apply(self, loaded: LoadedNight) -> None:
        table = loaded.table(self.pad)
        table.card = None if self.totals is None else self._card(table, loaded.pad(table), self.totals)
        loaded.transaction.bump_version(table.pad)

    def _card(self, table: NightTable, pad: Pad, totals: list[int]) -> ScoreCard:
        if len(totals) != (sides := len(pad.sides)):
            why = _("Table {number} needs {sides} totals.", number=table.number, sides=sides)
            raise BadInput("bad-totals", why)
        stays = fitted(known_stays(table.card, pad), self.rounds) if self.stays is None else self.stays
        if len(stays) != sides:
            raise BadInput("bad-stays", _("“stays” needs one entry for each total."))
        card = ScoreCard(totals=totals, rounds=self.rounds, stays=stays)
        if set(stays) != {CardStay()}:
            refuse_pairs(pad)
            for player, total, stay in zip(pad.players, totals, stays, strict=True):
                stay.check(player.name, card, total if self.stays and not pad.goes_below_zero else None)
        return card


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
            if any(player.joined or player.left for player in loaded.pad(table).players):  # on paper
                raise Conflict("table-begun", _("Table {number} has already started.", number=table.number))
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
    Seat
    | Unseat
    | LastRound
    | Totals
    | OnScreen
    | Adjust
    | Add
    | Leave
    | Rename
    | Move
    | Swap
    | OpenTable
    | SetNeeds
    | Pair,
    Field(discriminator="do"),
]
