"""What a table shows of itself. Like a view, it is built up from what may be known."""

from functools import cached_property

from pydantic_core import to_json

from sobremesa.core.moves import Seat
from sobremesa.core.seals import hash_of
from sobremesa.core.validation import Json
from sobremesa.storage.company import Company
from sobremesa.tables.chairs import Chair
from sobremesa.tables.keys import Asker
from sobremesa.tables.table import Table

SHOWN = (
    "game", "rulebook", "start", "pace", "face_up", "guided", "last_round",
    "friends", "code", "locked", "clock", "phrases_only", "rematch", "hints", "practice_of",
    "talk_off", "round_options", "call_every", "paused", "repeats", "host_plays", "rated",
)  # fmt: skip


class Shared:
    """Most of a snapshot is the same for everybody, and is made once for each version."""

    def __init__(self, table: Table) -> None:
        self.version, self.outline = table.version, _outline(table)
        self.public = table.match.public_view(table.setup["face_up"]) if table.started else {}

    @cached_property
    def written(self) -> tuple[bytes, bytes]:
        return to_json(self.outline)[1:-1], to_json(self.public)[1:-1]


def _shared(table: Table, asker: Asker) -> tuple[Shared, Seat | None]:
    seat = None if asker.watching else table.seat_of(asker)
    if table.shared is None or table.shared.version != table.version:
        table.shared = Shared(table)
    return table.shared, seat


def snapshot(table: Table, asker: Asker) -> bytes:
    """As JSON."""
    shared, seat = _shared(table, asker)
    outline, public = shared.written
    if not table.started:
        return b'{%b,"seat":%b,"view":null}' % (outline, to_json(seat))
    private = to_json(table.match.private_view(seat))[1:-1]
    return b'{%b,"seat":%b,"view":{%b,%b}}' % (outline, to_json(seat), public, private)


def lean(table: Table, asker: Asker) -> Json:
    """In a crowd it leaves out the moves, and whether the others are ready."""
    shared, seat = _shared(table, asker)
    view = {**shared.public, **table.match.private_view(seat)} if table.started else None
    found = {**shared.outline, "seat": seat, "view": view}
    if table.game.crowd:
        chairs = enumerate(found["seats"])
        found["seats"] = [
            {**each, "ready": False} if each["ready"] and at != seat else each for at, each in chairs
        ]
        (view or {}).pop("moves", None)
    return found


def changes(before: Json, now: Json) -> Json:
    """Between two lean snapshots: the fields that differ, and likewise within `view`."""

    def differing(old: Json, new: Json) -> Json:
        return {key: value for key, value in new.items() if key not in old or old[key] != value}

    found = differing(before, now)
    if found.get("view") and before.get("view"):
        found["view"] = differing(before["view"], now["view"])
    return found if found.keys() - {"version", "played_at"} else {}


def merged(first: bytes, second: bytes) -> bytes:
    """Two JSON objects, neither of them empty, as one."""
    return b"%b,%b" % (first[:-1], second[1:])


def _outline(table: Table) -> Json:
    setup = table.setup
    latest = table.rounds[-1] if table.started else {}
    seal = latest.get("seal")
    return {
        "version": table.version,
        "next_seal": hash_of(table.secret),
        "seal": seal and seal["hash"],
        "unsealed": {**seal, "first": latest.get("first")} if seal and "scores" in latest else None,
        "table": table.id,
        "seats": [_chair(table, *each) for each in zip(table.chairs, table.colours, strict=True)],
        "sides": table.match.sides,
        "wishes": None if table.started else table.setup["options"],
        "objective": table.game.objective(table.match.options)._asdict(),
        "practice": table.practice,
        "played_at": table.played_at,
        **{key: setup[key] for key in SHOWN},
    }


def beside(table: Table, company: Company, asker: Asker) -> Json:
    """What a page shows beside the game, talk aside."""
    mine = table.seats_of(asker.keys)
    absent = [
        seat for seat, chair in enumerate(table.chairs) if chair.person and chair.person not in company.here
    ]
    return {"mine": mine, "away": [seat for seat in absent if seat not in mine], "notices": table.notices}


def _chair(table: Table, chair: Chair, colour: str) -> Json:
    return {
        "kind": chair.kind,
        "name": chair.name,
        "colour": colour,
        "empty": chair.is_empty,
        "host": chair.person is not None and chair.person == table.host,
        "ready": chair.ready,
        "stand_in": chair.stand_in,
        "person": chair.person,
    }


def summary(table: Table) -> Json:
    """A line in a list of games."""
    match = table.match
    return {
        **{key: table.setup[key] for key in ("game", "rulebook", "guided", "rated")},
        "names": [chair.name for chair in table.chairs],
        "round": len(table.rounds),
        "rounds": match.game.rounds_in_all(match.standing()),
        "finished": len(match.scores),
        "totals": match.totals,
        "waiting": match.waiting,
        "over": match.over,
        "winners": match.winners,
        "practice": table.practice,
    }
