"""The changes to who is at a night, and where: latecomers, leavers, seats and names."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, StrictBool, StrictInt

from sobremesa.club import entries
from sobremesa.club.names import read_names
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import Night, NightTable, PersonId
from sobremesa.core.errors import BadInput
from sobremesa.tables.errors import Conflict
from sobremesa.words import _


def _known(night: Night, who: PersonId) -> PersonId:
    if who not in range(len(night.people)):
        raise BadInput("no-such-person", _("There is no such person at this club night."))
    return who


def _present(night: Night, who: PersonId) -> PersonId:
    if (person := night.people[_known(night, who)]).left:
        raise Conflict("has-left", _("{name} has left.", name=person.name))
    return who


def _reseat(loaded: LoadedNight, table: NightTable, people: Sequence[PersonId]) -> None:
    """Give a table other people, or break it up if too few. Its pad's id stays, and so its printed code."""
    loaded.require_not_begun(table)
    if len(people) < loaded.night.sizes[0]:
        loaded.current_game.tables.remove(table)
        loaded.current_game.out += [who for who in people if not loaded.night.people[who].left]
        loaded.transaction.delete(table.pad)
        return
    pad = loaded.night.new_pad(people)
    pad.stop_after = loaded.pad(table).stop_after
    loaded.save_pad(table, pad)
    if table.screen:
        taken = dict(zip(table.people, table.screen.browsers, strict=True))
        table.screen.browsers = [taken.get(who) for who in people]
    table.people = list(people)


def _join(loaded: LoadedNight, who: PersonId, number: int) -> None:
    night = loaded.night
    if not (table := next((each for each in loaded.current_game.tables if each.number == number), None)):
        raise BadInput("no-such-table", _("There is no such table. It may have been deleted."))
    if len(table.people) >= night.sizes[-1]:
        raise Conflict("table-full", _("Every seat at this table is taken."))
    if table.card or table.screen or not loaded.has_begun(table):
        return _reseat(loaded, table, [*table.people, who])
    with loaded.changing(table) as pad:
        entries.Join(name=night.people[who].name).apply(pad)
    return table.people.append(who)


class Add(BaseModel):
    """Add a latecomer, who joins a table of the game in play or waits for the next game."""

    do: Literal["add"] = "add"
    name: str
    table: StrictInt | None = None

    def apply(self, loaded: LoadedNight) -> None:
        loaded.night.add_people([self.name])
        if self.table is not None:
            _join(loaded, len(loaded.night.people) - 1, self.table)


class Move(BaseModel):
    """Move a person to a table of the game in play. With null, they sit that game out."""

    do: Literal["move"] = "move"
    person: StrictInt
    table: StrictInt | None

    def apply(self, loaded: LoadedNight) -> None:
        who, game = _present(loaded.night, self.person), loaded.current_game
        if old := game.table_of(who):
            if old.number == self.table:
                return
            _reseat(loaded, old, [other for other in old.people if other != who])
        game.out = [other for other in game.out if other != who]
        if self.table is None:
            game.out.append(who)
        else:
            _join(loaded, who, self.table)


class Swap(BaseModel):
    """Let two people change places in the game in play."""

    do: Literal["swap"] = "swap"
    person: StrictInt
    other: StrictInt

    def apply(self, loaded: LoadedNight) -> None:
        night, game = loaded.night, loaded.current_game
        one, other = _present(night, self.person), _present(night, self.other)
        swapped = {one: other, other: one}
        if tables := [table for table in game.tables if set(swapped) & set(table.people)]:
            for table in tables:
                _reseat(loaded, table, [swapped.get(who, who) for who in table.people])
            unseated = [who for who in swapped if not game.table_of(who)]
            game.out = [*(who for who in game.out if who not in swapped), *unseated]


class Leave(BaseModel):
    """Let a person go home, or with `back` return. Their games so far stand."""

    do: Literal["leave"] = "leave"
    person: StrictInt
    back: StrictBool = False
    after_game: StrictBool = False
    """Whether the game in play still counts for them, as when its paper card has not been typed in yet."""

    def apply(self, loaded: LoadedNight) -> None:
        night = loaded.night
        night.people[who := _known(night, self.person)].left = not self.back
        if self.after_game or not (night.games and (table := loaded.current_game.table_of(who))):
            return
        if not (self.back or loaded.has_begun(table)):
            _give_up_the_seat(loaded, table, who)
        elif not night.in_pairs and not table.card:
            seat = table.people.index(who)
            with loaded.changing(table) as pad:
                missed_none = (pad.players[seat].left or 0) >= pad.done
                if missed_none if self.back else not pad.over:
                    entries.Leave(player=seat, back=self.back).apply(pad)


def _give_up_the_seat(loaded: LoadedNight, table: NightTable, who: PersonId) -> None:
    """Take a person off a table. If it would be too small, somebody with no seat takes theirs."""
    night, game = loaded.night, loaded.current_game
    waiting = (other for other in night.present if not game.table_of(other))
    spare = next(waiting, None) if len(table.people) == night.sizes[0] else None
    people = [spare if other == who else other for other in table.people]
    game.out = [other for other in game.out if other != spare]
    _reseat(loaded, table, [other for other in people if other is not None])


class Rename(BaseModel):
    do: Literal["rename"] = "rename"
    person: StrictInt
    name: str

    def apply(self, loaded: LoadedNight) -> None:
        night = loaded.night
        person = night.people[who := _known(night, self.person)]
        person.name = read_names([*(each.name for each in night.people if each is not person), self.name])[-1]
        person.written = None
        for game in night.games:
            if table := game.table_of(who):
                with loaded.changing(table) as pad:
                    pad.players[table.people.index(who)].name = person.name
