"""A night with its pads at hand, for the length of one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from sobremesa.club.nights.night import Night, NightTable, Seating
from sobremesa.club.nights.outcome import Outcome, outcome
from sobremesa.club.pad import Pad
from sobremesa.storage.papers import Drawer, Paper
from sobremesa.tables.errors import Conflict, NotFound
from sobremesa.words import _


@dataclass
class Evening:
    night: Night
    paper: Paper
    drawer: Drawer

    @classmethod
    def read(cls, drawer: Drawer, paper: Paper) -> Self:
        """For a reader, who has no lock: it reads again if the night was reseated in between."""
        while True:
            evening = cls(Night.of(paper), paper, drawer)
            evening.papers  # noqa: B018
            if (paper := Night.paper(drawer, paper.id)).body == evening.paper.body:
                return evening

    @cached_property
    def papers(self) -> dict[str, Paper]:
        return {paper.id: paper for paper in self.drawer.under(self.paper.id)}

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        """By pad, as they were when first asked for."""
        return {table.pad: self.outcome(table) for game in self.night.games for table in game.tables}

    def outcome(self, table: NightTable) -> Outcome:
        return outcome(table, self.pad(table))

    def pad(self, table: NightTable) -> Pad:
        return Pad.of(self.papers[table.pad])

    def write(self, table: NightTable, pad: Pad) -> None:
        pad.earlier = []  # the table must not undo what the night has done
        pad.write_on(self.drawer, self.papers[table.pad])

    @contextmanager
    def changing(self, table: NightTable) -> Iterator[Pad]:
        yield (pad := self.pad(table))
        if pad != self.pad(table):
            self.write(table, pad)

    @property
    def game(self) -> Seating:
        """The one being played."""
        if not self.night.games:
            raise Conflict("not-seated", _("No game has been seated yet."))
        return self.night.games[-1]

    def table(self, pad: str) -> NightTable:
        return find_table(self.night, pad)[1]

    def has_begun(self, table: NightTable) -> bool:
        return bool(table.card or (table.screen and all(table.screen.browsers)) or self.pad(table).scores)

    def require_not_begun(self, table: NightTable) -> None:
        if self.has_begun(table):
            raise Conflict("table-begun", _("Table {number} has already begun.", number=table.number))


def find_table(night: Night, pad: str) -> tuple[int, NightTable]:
    """With its game's number, from 1."""
    for number, game in enumerate(night.games, 1):
        for table in game.tables:
            if table.pad == pad:
                return number, table
    raise NotFound("no-such-table", _("There is no such table. It may have been deleted."))
