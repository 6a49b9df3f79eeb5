"""A club night as it is stored. Its scores are on its tables' pads, which are its child documents."""

import secrets
import time
from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import BaseModel

from sobremesa.api import find_game
from sobremesa.club.documents import DocumentBody
from sobremesa.club.names import read_names
from sobremesa.club.nights.cards import ScoreCard
from sobremesa.club.nights.needs import Needs
from sobremesa.club.pad import Pad
from sobremesa.core import forms
from sobremesa.core.errors import BadInput
from sobremesa.core.game import Game, Standing
from sobremesa.core.options import OneOf, Options
from sobremesa.core.validation import Json, read_line
from sobremesa.tables.errors import Conflict
from sobremesa.words import _

MOST_PEOPLE = 200
MOST_GAMES = 20
LONGEST_TITLE = 80

PersonId = int
"""An index into the night's list of people."""
SeatingMethod = Literal["mix", "standing", "swiss", "final"]


class Person(BaseModel):
    name: str
    left: bool = False
    written: str | None = None
    """The name as it was typed at this night, if the club has corrected it since."""
    partner: PersonId | None = None
    """The other half of a fixed pair."""
    partner_chosen: bool = False
    """Whether `partner` was set at this night, and so no longer follows the roster."""
    member: str | None = None
    """The name under which the roster last had needs or a partner for the person."""
    usual: Needs = Needs()
    """The needs on the club's roster."""
    absent_helpers: list[str] = []
    """The helpers on the roster who are not at this night."""
    tonight: Needs | None = None
    """The needs that were set at this night, in place of the usual ones."""
    set_among: int = 0
    """How many people the night had then. The roster still counts for those who came later."""

    @property
    def needs(self) -> Needs:
        if not (own := self.tonight):
            return self.usual
        beside, apart = (
            tuple(who for who in usual if who >= self.set_among)
            for usual in (self.usual.beside, self.usual.apart)
        )
        return Needs(table=own.table, beside=own.beside or beside, apart=own.apart + apart)


class Screen(BaseModel):
    """A table that plays on screen. Its live table opens once every seat has been taken."""

    table: str
    """The id of the live table."""
    browsers: list[str | None]
    """The hashed key that has taken each seat."""
    portraits: dict[str, str] = {}
    """The face that each of those browsers had saved."""
    opened: bool = False
    seen: int = 0
    """The number of rounds copied to the pad. No round is copied twice, so a correction stands."""
    over: bool = False


class NightTable(BaseModel):
    number: int
    pad: str
    people: list[PersonId]
    """The people at the table, in the order of the pad's players."""
    top: bool = False
    """Whether the table is the final or a semifinal."""
    card: ScoreCard | None = None
    screen: Screen | None = None


class Seating(BaseModel):
    """Who sits where in one game of the night."""

    how: SeatingMethod
    tables: list[NightTable]
    out: list[PersonId] = []
    """The people who were present and had no seat."""
    last_round: bool = False
    vacated: dict[PersonId, NightTable] = {}
    """The table of each person who left before it began, as it was then, so that they can come back to it."""

    @property
    def top(self) -> list[NightTable]:
        return [table for table in self.tables if table.top]

    @property
    def is_final(self) -> bool:
        return len(self.top) == 1

    def table_of(self, who: PersonId) -> NightTable | None:
        return next((table for table in self.tables if who in table.people), None)

    def numbered(self, number: int) -> NightTable | None:
        return next((table for table in self.tables if table.number == number), None)


class Night(DocumentBody):
    kind = "night"

    title: str
    date: float
    game: str
    rulebook: str
    options: Json
    """The options that all tables share. The rest, such as the size of a hand, follow a table's size."""
    size: int
    """The number of people wanted at a table."""
    rated: bool = False
    people: list[Person] = []
    games: list[Seating] = []
    finished: bool = False
    seed: int = 0
    zone: str | None = None
    """The time zone in which the night is held, if its organiser's device said."""
    began: float | None = None
    """When its first game was seated. The night may have been made days before."""

    @classmethod
    def new(cls, title: str, game: str, rulebook: str | None, options: Options, size: int) -> Self:
        found = find_game(game)
        rules = found.house_rules
        book = rules.rulebook(rulebook)
        settled = rules.settle(book, size, options)
        if not found.has_score_pad:
            raise BadInput("no-pad", _("This game needs no score pad."))
        shared = {each.name for each in rules.options if each.handy or isinstance(each, OneOf)} | set(options)
        night = cls(
            title=read_title(title),
            date=time.time(),
            game=found.name,
            rulebook=book.name,
            options={name: value for name, value in settled.items() if name in shared},
            size=size,
            seed=secrets.randbits(32),
        )
        night.resize(size)
        return night

    @property
    def game_rules(self) -> Game[Any]:
        return find_game(self.game)

    @property
    def tables(self) -> list[NightTable]:
        """The tables of all its games, the earliest first."""
        return [table for game in self.games for table in game.tables]

    @property
    def sizes(self) -> range:
        """The sizes of table at which the night's rules can be played unchanged."""
        fitting = [seats for seats in self.game_rules.house_rules.seats if seats > 1 and self._fits(seats)]
        return range(fitting[0], fitting[-1] + 1, fitting[1] - fitting[0] if fitting[1:] else 1)

    def _fits(self, seats: int) -> bool:
        rules = self.game_rules.house_rules
        book = rules.rulebook(self.rulebook)
        settled = rules.settle(book, seats, forms.fitted(rules, book, seats, self.options))
        return all(settled[name] == value for name, value in self.options.items())

    def options_for(self, seats: int) -> Json:
        """Every option's value at a table of this size."""
        rules = self.game_rules.house_rules
        return rules.settle(rules.rulebook(self.rulebook), seats, self.options)

    def sides(self, seats: int) -> list[list[int]]:
        return self.game_rules.sides(self.options_for(seats), seats)

    @property
    def in_pairs(self) -> bool:
        return len(self.sides(self.size)) < self.size

    @property
    def goes_below_zero(self) -> bool:
        start = Standing[Any](self.size, self.options_for(self.size), [], None)
        return (self.game_rules.briefing(start).going_out or 0) < 0

    @property
    def present(self) -> list[PersonId]:
        return [who for who, person in enumerate(self.people) if not person.left]

    @property
    def needs(self) -> dict[PersonId, Needs]:
        """The needs of those who have any."""
        everybody = ((who, person.needs) for who, person in enumerate(self.people))
        return {who: own for who, own in everybody if own.table or own.beside or own.apart}

    @property
    def partners(self) -> dict[PersonId, PersonId]:
        """The fixed pairs, each both ways round."""
        return {who: person.partner for who, person in enumerate(self.people) if person.partner is not None}

    def names(self, people: Sequence[PersonId]) -> list[str]:
        return [self.people[who].name for who in people]

    def resize(self, size: int) -> None:
        if size not in (sizes := self.sizes):
            why = _("With these rules a table seats {least} to {most}.", least=sizes[0], most=sizes[-1])
            raise BadInput("bad-seats", why)
        self.size = size

    def set_rated(self, rated: bool, club: str | None) -> None:
        if rated and not club:
            raise BadInput("no-club", _("Only a club's night can count for ratings."))
        if rated != self.rated and self.games:
            raise Conflict("started", _("That can't be changed once the game has started."))
        self.rated = rated

    def add_people(self, names: Sequence[str]) -> None:
        if len(self.people) + len(names) > MOST_PEOPLE:
            raise BadInput("too-many-names", _("A club night is for up to {most} people.", most=MOST_PEOPLE))
        known = [person.name for person in self.people]
        self.people += [Person(name=name) for name in read_names([*known, *names])[len(known) :]]

    def new_pad(self, people: Sequence[PersonId]) -> Pad:
        return Pad.new(self.game, self.rulebook, self.options, self.names(people))


def read_title(title: str) -> str:
    return read_line(title, _("A title"), LONGEST_TITLE, "bad-title")
