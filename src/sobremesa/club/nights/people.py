"""The changes to where a night's people sit, and to their names."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictInt

from sobremesa.club import entries
from sobremesa.club.names import read_names
from sobremesa.club.nights.cards import Rounds
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.needs import unmet_at
from sobremesa.club.nights.night import Night, NightTable, PersonId
from sobremesa.club.pad import MOST_ROUNDS, Pad
from sobremesa.core.errors import BadInput
from sobremesa.tables.errors import Conflict
from sobremesa.tables.names import NewName
from sobremesa.words import _

AfterRound = Annotated[Rounds, Field(description="The rounds so far, at a table that keeps them on paper.")]


def known(night: Night, who: PersonId) -> PersonId:
    """Return a person's id, or refuse one that the night does not have."""
    if who not in range(len(night.people)):
        raise BadInput("no-such-person", _("That person isn't at this club night."))
    return who


def present(night: Night, who: PersonId) -> PersonId:
    if (person := night.people[known(night, who)]).left:
        raise Conflict("has-left", _("{name} has left.", name=person.name))
    return who


def reseat(loaded: LoadedNight, table: NightTable, people: Sequence[PersonId]) -> None:
    """Give a table other people, or break it up if too few. Its pad's id stays, and so its printed code."""
    loaded.require_not_begun(table)
    if len(people) > loaded.night.sizes[0] and len(people) not in loaded.night.sizes:
        people = _whole_pairs(loaded, table, people)
    if len(people) < loaded.night.sizes[0]:
        loaded.current_game.tables.remove(table)
        loaded.current_game.out += [who for who in people if not loaded.night.people[who].left]
        loaded.transaction.delete(table.pad)
        return
    pad, old = loaded.night.new_pad(people), loaded.pad(table)
    players = dict(zip(table.people, old.players, strict=True))  # who may have come late or left, on paper
    pad.players = [players.get(who, new) for who, new in zip(people, pad.players, strict=True)]
    pad.stop_after = old.stop_after
    loaded.save_pad(table, pad)
    if table.screen:
        taken = dict(zip(table.people, table.screen.browsers, strict=True))
        table.screen.browsers = [taken.get(who) for who in people]
    table.people = list(people)


def _whole_pairs(loaded: LoadedNight, table: NightTable, people: Sequence[PersonId]) -> list[PersonId]:
    """The people who still have their partner at a table that somebody leaves. The other one sits out."""
    sides = ({table.people[seat] for seat in side} for side in loaded.night.sides(len(table.people)))
    broken = next(side for side in sides if not side <= set(people))
    loaded.current_game.out += [who for who in people if who in broken]
    return [who for who in people if who not in broken]


def suiting_most(night: Night, table: NightTable, ways: Iterable[list[PersonId]]) -> list[PersonId]:
    """The first of the ways to seat a table that leave the fewest needs unmet."""
    needs = night.needs
    return min(ways, key=lambda people: len(list(unmet_at(table.number, people, needs))))


def with_one_more(night: Night, table: NightTable, who: PersonId, seat: int) -> list[PersonId]:
    """A table's people with another, who has this seat unless a different one suits their needs better."""
    seats = [seat, *range(len(table.people))]
    return suiting_most(night, table, ([*table.people[:at], who, *table.people[at:]] for at in seats))


def join(loaded: LoadedNight, who: PersonId, number: int, after_round: int) -> None:
    """Seat a person at a table of the game in play. At one that has begun, they start on its worst total."""
    night = loaded.night
    if not (table := loaded.current_game.numbered(number)):
        raise BadInput("no-such-table", _("There is no such table. It may have been deleted."))
    if len(table.people) + 1 not in night.sizes:
        raise Conflict("table-full", _("Every seat at this table is taken."))
    if table.card or table.screen or not (after_round or loaded.has_begun(table)):
        return reseat(loaded, table, with_one_more(night, table, who, len(table.people)))
    with loaded.changing(table) as pad:
        entries.Join(name=night.people[who].name).apply(pad)
        if ends_by(pad, after_round):
            raise Conflict("match-over", _("The game is over."))
        late = pad.players[-1]
        late.joined = max(late.joined, after_round)
        late.starts_last = late.joined > pad.done
    return table.people.append(who)


def ends_by(pad: Pad, rounds: int) -> bool:
    """Whether a game is sure to be over after so many rounds."""
    return rounds >= (pad.game_rules.rounds_in_all(pad.standing) or MOST_ROUNDS)


class Move(BaseModel):
    """Move a person to a table of the game in play. With null, they sit that game out."""

    do: Literal["move"] = "move"
    person: StrictInt
    table: StrictInt | None
    after_round: AfterRound = 0

    def apply(self, loaded: LoadedNight) -> None:
        who, game = present(loaded.night, self.person), loaded.current_game
        if old := game.table_of(who):
            if old.number == self.table:
                return
            reseat(loaded, old, [other for other in old.people if other != who])
        game.out = [other for other in game.out if other != who]
        if self.table is None:
            game.out.append(who)
        else:
            join(loaded, who, self.table, self.after_round)


class Swap(BaseModel):
    """Let two people change places in the game in play."""

    do: Literal["swap"] = "swap"
    person: StrictInt
    other: StrictInt

    def apply(self, loaded: LoadedNight) -> None:
        night, game = loaded.night, loaded.current_game
        one, other = present(night, self.person), present(night, self.other)
        swapped = {one: other, other: one}
        if tables := [table for table in game.tables if set(swapped) & set(table.people)]:
            for table in tables:
                reseat(loaded, table, [swapped.get(who, who) for who in table.people])
            unseated = [who for who in swapped if not game.table_of(who)]
            game.out = [*(who for who in game.out if who not in swapped), *unseated]


class Rename(BaseModel):
    do: Literal["rename"] = "rename"
    person: StrictInt
    name: NewName

    def apply(self, loaded: LoadedNight) -> None:
        night = loaded.night
        person = night.people[who := known(night, self.person)]
        person.name = read_names([*(each.name for each in night.people if each is not person), self.name])[-1]
        person.written = None
        rename_on_pads(loaded, who)


def rename_on_pads(loaded: LoadedNight, who: PersonId) -> None:
    """Copy a person's name from the night to each pad that they are on."""
    for game in loaded.night.games:
        if table := game.table_of(who):
            with loaded.changing(table) as pad:
                pad.players[table.people.index(who)].name = loaded.night.people[who].name
