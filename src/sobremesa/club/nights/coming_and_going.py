"""The changes to who is at a night: latecomers, leavers, and those who come back."""

from typing import Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt

from sobremesa.club import entries
from sobremesa.club.nights.cards import known_stays
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.need_changes import People
from sobremesa.club.nights.night import NightTable, PersonId
from sobremesa.club.nights.people import (
    AfterRound,
    ends_by,
    join,
    known,
    present,
    reseat,
    suiting_most,
    with_one_more,
)
from sobremesa.club.nights.seating import more_tables
from sobremesa.club.pad import Pad
from sobremesa.club.usual_needs import follow_roster
from sobremesa.core.moves import Seat
from sobremesa.tables.errors import Conflict
from sobremesa.tables.names import NewName
from sobremesa.words import _


class Add(BaseModel):
    """Add a latecomer, who joins a table of the game in play or waits for the next game."""

    do: Literal["add"] = "add"
    name: NewName
    table: StrictInt | None = None
    after_round: AfterRound = 0

    def apply(self, loaded: LoadedNight) -> None:
        loaded.night.add_people([self.name])
        follow_roster(loaded)
        if self.table is not None:
            join(loaded, len(loaded.night.people) - 1, self.table, self.after_round)


class OpenTable(BaseModel):
    """Seat people who have no seat in the game in play at a new table, or at several if they are many."""

    do: Literal["open"] = "open"
    people: People | None = Field(None, description="With null, everybody who is here and has no seat.")

    def apply(self, loaded: LoadedNight) -> None:
        night, game = loaded.night, loaded.current_game
        if night.finished:
            raise Conflict("no-such-seating", _("The night is finished."))
        waiting = [who for who in night.present if not game.table_of(who)]
        people = waiting if self.people is None else [*{present(night, who): None for who in self.people}]
        if seated := [who for who in people if who not in waiting]:
            raise Conflict("has-a-seat", _("{name} already has a seat.", name=night.people[seated[0]].name))
        first = 1 + max((table.number for table in [*game.tables, *game.vacated.values()]), default=0)
        for number, those in enumerate(more_tables(night, people, first), first):
            game.tables.append(table := loaded.new_table(number, those))
            game.out = [who for who in game.out if who not in those]
            if game.last_round:
                with loaded.changing(table) as pad:
                    pad.stop_after = 1


class Leave(BaseModel):
    """Let a person go home, or with `back` return. Their games so far stand."""

    do: Literal["leave"] = "leave"
    person: StrictInt
    back: StrictBool = False
    after_game: StrictBool = False
    """Whether the game in play still counts for them, as when its paper card has not been typed in yet."""
    after_round: AfterRound = 0

    def apply(self, loaded: LoadedNight) -> None:
        night = loaded.night
        night.people[who := known(night, self.person)].left = not self.back
        if self.after_game or not night.games or (night.finished and not self.after_round):
            return
        if not (table := loaded.current_game.table_of(who)):
            if self.back:
                _take_the_seat_again(loaded, who, self.after_round)
        elif not (self.back or self.after_round or loaded.has_begun(table)):
            _give_up_the_seat(loaded, table, who)
        elif not night.in_pairs:
            with loaded.changing(table) as pad:
                self._mark(table, pad, table.people.index(who))

    def _mark(self, table: NightTable, pad: Pad, seat: Seat) -> None:
        """Write the leaving or the return on whichever counts: the table's card, or its pad."""
        if card := table.card:
            if 0 < self.after_round < card.rounds and not self.back:
                stays = known_stays(card, pad)
                left = max(self.after_round, stays[seat].joined)
                stays[seat] = stays[seat].model_copy(update={"left": left})
                card.stays = stays
        elif self.back:
            _play_on(pad, seat)
        elif not (pad.over or ends_by(pad, self.after_round)):
            entries.Leave(player=seat).apply(pad)
            pad.players[seat].left = max(pad.players[seat].left or 0, self.after_round)


def _play_on(pad: Pad, seat: Seat) -> None:
    """Put a leaver back in a game that is not over, with the worst score of each round that they missed."""
    player = pad.players[seat]
    if player.left is None or (pad.over and seat not in pad.contending):
        return
    for row in pad.scores[player.left : pad.done]:
        row[seat] = pad.worst(score for score in row if score is not None)
    player.left = None


def _give_up_the_seat(loaded: LoadedNight, table: NightTable, who: PersonId) -> None:
    """Take a person off a table. If it would be too small, somebody with no seat takes theirs."""
    night, game = loaded.night, loaded.current_game
    game.vacated[who] = table.model_copy(update={"screen": None}, deep=True)
    people = [other for other in table.people if other != who]
    waiting = [other for other in night.present if not game.table_of(other)]
    if waiting and len(people) not in night.sizes:
        waiting.sort(key=lambda spare: night.people[spare].partner in waiting)  # a fixed pair is parted last
        ways = ([spare if other == who else other for other in table.people] for spare in waiting)
        people = suiting_most(night, table, ways)
    game.out = [other for other in game.out if other not in people]
    reseat(loaded, table, people)


def _take_the_seat_again(loaded: LoadedNight, who: PersonId, after_round: int) -> None:
    """Put a person back at the table that they left before it began, if that can still be."""
    night, game = loaded.night, loaded.current_game
    if not (was := game.vacated.pop(who, None)) or night.finished:
        return
    if not (table := game.numbered(was.number)):
        _set_up_again(loaded, was)
    elif len(table.people) + 1 not in night.sizes:
        if not (after_round or loaded.has_begun(table)) and set(table.people) < set(was.people):
            _take_both_seats_again(loaded, table, was)
    elif not (after_round or loaded.has_begun(table)):
        reseat(loaded, table, with_one_more(night, table, who, was.people.index(who)))
    elif not (table.screen or loaded.results[table.pad].over or ends_by(loaded.pad(table), after_round)):
        join(loaded, who, table.number, after_round)


def _take_both_seats_again(loaded: LoadedNight, table: NightTable, was: NightTable) -> None:
    """Put a pair back at a table that went on without them, if both are free."""
    night, game = loaded.night, loaded.current_game
    if not any(night.people[who].left or game.table_of(who) for who in {*was.people} - {*table.people}):
        reseat(loaded, table, was.people)
        game.out = [who for who in game.out if who not in was.people]


def _set_up_again(loaded: LoadedNight, table: NightTable) -> None:
    """Bring back a table that was broken up, if enough of its people are still without a seat."""
    night, game = loaded.night, loaded.current_game
    table.people = [who for who in table.people if not (night.people[who].left or game.table_of(who))]
    all_over = game.tables and all(loaded.results[each.pad].over for each in game.tables)
    if len(table.people) in night.sizes and not (all_over or game.last_round):
        table.pad = night.new_pad(table.people).create(loaded.transaction, loaded.document.id).id
        game.tables = sorted([*game.tables, table], key=lambda each: each.number)
        game.out = [who for who in game.out if who not in table.people]
