"""Another match with the same people in the same seats."""

from sobremesa.core.seals import fresh_secret
from sobremesa.tables import keys
from sobremesa.tables.errors import Conflict, not_your_seat
from sobremesa.tables.store import TableStore
from sobremesa.tables.table import Table
from sobremesa.words import _


def rematch(store: TableStore, id: str, asker: keys.Asker, request_id: str) -> tuple[str, int, str]:
    """Open it if nobody has yet, and return the asker's table, seat and token there.

    Each step can be repeated, so a crash between them costs nothing.
    """
    with store.look(id) as old:
        seat = old.seat_of(asker)
        if not old.match.over:
            raise Conflict("not-over", _("The game is not over yet."))
    new_id = keys.table_id(keys.hashed("rematch", old.secret))
    token = keys.token(new_id, keys.hashed(seat, request_id))
    # People keep their numbers, so each finds their seat even if the host has changed the order.
    person = old.chairs[seat].person

    def sit(new: Table) -> None:
        if not new.version:
            _open_like(new, old)
        seat = next((seat for seat, chair in enumerate(new.chairs) if chair.person == person), None)
        if seat is None:
            raise not_your_seat()
        if new.chairs[seat].token != keys.hashed(token):
            new.add("keyed", seat=seat, browser=new.chairs[seat].browser, token=keys.hashed(token))

    def point(old: Table) -> None:
        if not old.setup["rematch"]:
            old.add("set", setup={"rematch": new_id})

    seat = store.change(new_id, sit, lambda new: new.seat_of(keys.Asker.with_token(token)), create=True)
    store.change(id, point, lambda old: None)
    return new_id, seat, token


def _open_like(new: Table, old: Table) -> None:
    fresh = {"start": "host", "code": keys.new_code(), "last_round": False, "rematch": None, "guided": False}
    setup = {
        **old.setup,
        **fresh,
        "deal": None,
        "options": {**old.setup["options"], **old.setup["round_options"]},
        "round_options": {},
        "practice_of": None,
        "rules": old.game.revision,
        "friends": len({c.browser for c in old.people}) > 1 or bool(old.game.crowd and old.setup["friends"]),
    }
    chairs = [
        {
            "kind": chair.kind,
            "colour": chair.colour,
            "name": chair.name,
            "person": chair.person,
            "browser": chair.browser,
        }
        for chair in old.chairs
        if chair.keys or chair.person is None
    ]
    new.add(
        "opened", setup=setup, chairs=chairs, secret=fresh_secret(), host=old.host, people=old.people_seen
    )
