"""What the coach may be asked at a table: a hint now, a review afterwards, and the same deal again."""

from dataclasses import replace
from typing import NamedTuple

from sobremesa.api import GAMES
from sobremesa.core import records
from sobremesa.core.match import Match
from sobremesa.core.moves import Seat, split_move
from sobremesa.core.seals import fresh_secret
from sobremesa.core.view import View
from sobremesa.tables import keys, play, rated
from sobremesa.tables.chairs import PERSON, STAND_IN
from sobremesa.tables.errors import Conflict, Forbidden
from sobremesa.tables.keys import RequestDigest
from sobremesa.tables.store import TableStore
from sobremesa.tables.table import Table
from sobremesa.words import _


def view_for_a_hint(table: Table, seat: Seat) -> View:
    match = play.require_started(table)
    rated.forbid_hints(table)
    if not table.setup["hints"] and sum(chair.kind == PERSON for chair in table.chairs) > 1:
        raise Forbidden("hints-off", _("Hints are off at this table. The host can turn them on."))
    if seat not in match.waiting:
        raise Conflict("not-your-turn", _("Hints are for when it is your turn."))
    return match.view(seat)


def _require_finished(table: Table, number: int) -> None:
    if number not in range(len(play.require_started(table).scores)):
        raise Conflict("no-such-round", _("That round has not been finished."))


class Turn(NamedTuple):
    """One of a seat's moves, with what it could know then."""

    view: View
    move: str
    in_person: bool


def turns(store: TableStore, table: Table, seat: Seat, number: int) -> list[Turn]:
    _require_finished(table, number)
    if not table.game.coach:
        return []
    own, moves, found = _made_in_person(store, table, seat, number), table.rounds[number]["moves"], []

    def note(match: Match) -> None:
        if match.in_play and seat in match.waiting:
            index = len(match.in_play.moves)
            mover, move = split_move(moves[index])
            if mover == seat:
                found.append(Turn(match.view(seat), move, own[index]))

    records.read({**table.record(), "rounds": table.rounds[: number + 1]}, GAMES, note, trusted=number)
    return found


def _made_in_person(store: TableStore, table: Table, seat: Seat, number: int) -> dict[int, bool]:
    """For each move of the round. A bot may have had the seat, or sat in, or moved for the clock."""
    past, own, by_clock = Table(table.id), {}, False
    for event in store.logs.read(table.id):
        past.catch_up([event])
        if event["kind"] == "moved" and len(past.rounds) == number + 1:
            chair = past.chairs[seat]
            mine = chair.person == table.chairs[seat].person and not chair.bot and not by_clock
            own[len(past.rounds[-1]["moves"]) - 1] = mine
        by_clock = event.get("notice") == "clock"
    return own


def practise(
    store: TableStore, id: str, asker: keys.Asker, number: int, request_id: str
) -> tuple[str, int, str]:
    """Open a table with a finished round's deal and bots in the other seats. Gives its id, seat and token."""
    new_id = keys.table_id(keys.hashed("practice", id, request_id))
    token = keys.token(new_id, request_id)
    with store.look(id) as old:
        seat = old.seat_of(asker)
        _require_finished(old, number)
        me, then = old.chairs[seat], old.match.standing(old.match.rounds[number].options)
        setup = {
            **old.setup,
            "rules": old.game.revision,
            "options": old.game.practice_options(replace(then, scores=then.scores[:number], previous=None)),
            "round_options": {},
            "host_plays": True,
            "deal": old.match.rounds[number].deal.written(),
            "practice_of": old.setup["practice_of"] or id,
            "code": keys.new_code(),
            "start": "full",
            "locked": True,
            "clock": 0,
            "rematch": None,
            "last_round": True,
            "friends": False,
            "guided": False,
            "rated": False,
        }
        chairs = [
            {
                "kind": chair.kind if chair is me else chair.bot or STAND_IN,
                "colour": chair.colour,
                "name": chair.name,
            }
            for chair in old.chairs
        ]

    def open_and_deal(new: Table) -> None:
        new.add("opened", setup=setup, chairs=chairs, secret=fresh_secret())
        new.add("sat", seat=seat, name=me.name, entropy=[], browser=me.browser, token=keys.hashed(token))
        play.start(new)

    request = RequestDigest(keys.digest(request_id), keys.digest(number, seat))
    store.change(new_id, open_and_deal, lambda new: None, lambda new: request, create=True)
    return new_id, seat, token
