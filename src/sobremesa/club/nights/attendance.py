"""The changes to who is at a night: latecomers, leavers, and those who come back."""

from typing import Literal

from pydantic import BaseModel, StrictBool, StrictInt

from sobremesa.club import entries
from sobremesa.club.nights.cards import known_stays
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import NightTable, PersonId
from sobremesa.club.nights.people import AfterRound, ends_by, join, known, reseat
from sobremesa.club.pad import Pad
from sobremesa.core.moves import Seat
from sobremesa.tables.names import NewName


class Add(BaseModel):
    """Add a latecomer, who joins a table of the game in play or waits for the next game."""

    do: Literal["add"] = "add"
    name: NewName
    table: StrictInt | None = None
    after_round: AfterRound = 0

    def apply(self, loaded: LoadedNight) -> None:
        loaded.night.add_people([self.name])
        if self.table is not None:
            join(loaded, len(loaded.night.people) - 1, self.table, self.after_round)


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
    waiting = (other for other in night.present if not game.table_of(other))
    spare = next(waiting, None) if len(table.people) == night.sizes[0] else None
    people = [spare if other == who else other for other in table.people]
    game.out = [other for other in game.out if other != spare]
    reseat(loaded, table, [other for other in people if other is not None])


def _take_the_seat_again(loaded: LoadedNight, who: PersonId, after_round: int) -> None:
    """Put a person back at the table that they left before it began, if that can still be."""
    night, game = loaded.night, loaded.current_game
    if not (was := game.vacated.pop(who, None)) or night.finished:
        return
    if not (table := game.numbered(was.number)):
        _set_up_again(loaded, was)
    elif len(table.people) == night.sizes[-1]:
        return
    elif not (after_round or loaded.has_begun(table)):
        seat = was.people.index(who)
        reseat(loaded, table, [*table.people[:seat], who, *table.people[seat:]])
    elif not (table.screen or loaded.results[table.pad].over or ends_by(loaded.pad(table), after_round)):
        join(loaded, who, table.number, after_round)


def _set_up_again(loaded: LoadedNight, table: NightTable) -> None:
    """Bring back a table that was broken up, if enough of its people are still without a seat."""
    night, game = loaded.night, loaded.current_game
    table.people = [who for who in table.people if not (night.people[who].left or game.table_of(who))]
    all_over = game.tables and all(loaded.results[each.pad].over for each in game.tables)
    if len(table.people) >= night.sizes[0] and not (all_over or game.last_round):
        table.pad = night.new_pad(table.people).create(loaded.transaction, loaded.document.id).id
        game.tables = sorted([*game.tables, table], key=lambda each: each.number)
        game.out = [who for who in game.out if who not in table.people]
