"""A snapshot is what a client is sent of a table. Like a view, it is built up from what may be known."""

from dataclasses import dataclass, field

from pydantic_core import to_json

from sobremesa.core.moves import Seat
from sobremesa.core.seals import hash_of
from sobremesa.core.validation import Json
from sobremesa.tables.chairs import Chair
from sobremesa.tables.daily import forbid_watching
from sobremesa.tables.keys import Credentials, member_number
from sobremesa.tables.names import labels
from sobremesa.tables.presence import Presence
from sobremesa.tables.silence import Silence
from sobremesa.tables.table import Table

PUBLIC_SETUP = (
    "game", "rulebook", "start", "pace", "face_up", "guided", "last_round",
    "friends", "code", "locked", "clock", "phrases_only", "rematch", "hints", "practice_of",
    "talk_off", "round_options", "call_every", "paused", "repeats", "host_plays", "rated", "family",
    "daily", "wording",
)  # fmt: skip


@dataclass(slots=True)
class SnapshotCache:
    """The snapshots of one version of a table. What is the same for everybody is made only once."""

    version: int
    as_json: list[bytes] | None = None
    """The public fields and view, each without its braces, so that a seat's own can be appended."""
    as_data: tuple[Json, Json] | None = None
    """The same, kept only for lean clients: the garbage collector must visit data, but not bytes."""
    by_seat: dict[Seat | None, bytes] = field(default_factory=dict)


def _public_fields_and_view(table: Table) -> tuple[Json, Json]:
    table.stable_fields = table.stable_fields or _stable_fields(table)
    view = table.match.public_view(table.setup.face_up) if table.started else {}
    return {**_move_fields(table), **table.stable_fields}, view


def _cache_and_seat(table: Table, credentials: Credentials) -> tuple[SnapshotCache, Seat | None]:
    seat = None if credentials.is_spectator else table.seat_of(credentials)
    if seat is None:
        forbid_watching(table)
    if table.snapshots is None or table.snapshots.version != table.version:
        table.snapshots = SnapshotCache(table.version)
    return table.snapshots, seat


def snapshot(table: Table, credentials: Credentials) -> bytes:
    """Return the table as a seat or a spectator sees it, as JSON."""
    cache, seat = _cache_and_seat(table, credentials)
    if seat not in cache.by_seat:
        cache.as_json = cache.as_json or [to_json(part)[1:-1] for part in _public_fields_and_view(table)]
        (fields, public), view = cache.as_json, b"null"
        if table.started:
            view = b"{%b,%b" % (public, to_json(table.match.private_view(seat))[1:])
        cache.by_seat[seat] = b'{%b,"seat":%b,"view":%b}' % (fields, to_json(seat), view)
    return cache.by_seat[seat]


def lean(table: Table, credentials: Credentials) -> Json:
    """Return a snapshot for `changes` to compare. In a crowd it omits the moves and others' readiness."""
    cache, seat = _cache_and_seat(table, credentials)
    fields, public = cache.as_data = cache.as_data or _public_fields_and_view(table)
    view = {**public, **table.match.private_view(seat)} if table.started else None
    found = {**fields, "seat": seat, "view": view}
    if table.game.crowd:
        chairs = enumerate(found["seats"])
        found["seats"] = [
            {**each, "ready": False} if each["ready"] and at != seat else each for at, each in chairs
        ]
        (view or {}).pop("moves", None)
    return found


def changes(before: Json, now: Json) -> Json:
    """Return the fields that differ between two lean snapshots, and likewise within `view`."""

    def differing(old: Json, new: Json) -> Json:
        return {key: value for key, value in new.items() if key not in old or old[key] != value}

    found = differing(before, now)
    if found.get("view") and before.get("view"):
        found["view"] = differing(before["view"], now["view"])
    return found if found.keys() - {"version", "played_at"} else {}


def merged(first: bytes, second: bytes) -> bytes:
    """Join two JSON objects, neither of them empty, into one."""
    return b"%b,%b" % (first[:-1], second[1:])


def _move_fields(table: Table) -> Json:
    """Return the public fields that a move can change."""
    latest = table.rounds[-1] if table.started else {}
    seal = latest.get("seal")
    return {
        "version": table.version,
        "played_at": table.played_at,
        "preparing": table.preparing,
        "seal": seal and seal["hash"],
        "unsealed": {**seal, "first": latest.get("first")} if seal and "scores" in latest else None,
    }


def _stable_fields(table: Table) -> Json:
    """Return the public fields that no move changes, and that are therefore kept from move to move."""
    return {
        "next_seal": hash_of(table.secret),
        "table": table.id,
        "seats": [
            _chair(table, *each)
            for each in zip(table.chairs, table.colours, labels(table.chairs), strict=True)
        ],
        "sides": table.match.sides,
        "wishes": None if table.started else table.setup.options,
        "starting_size": None if table.started else table.starting_size,
        "objective": table.game.objective(table.match.options)._asdict(),
        "practice": table.practice,
        **{key: getattr(table.setup, key) for key in PUBLIC_SETUP},
    }


def presence_fields(table: Table, presence: Presence, silence: Silence, credentials: Credentials) -> Json:
    """Return the client's seats, whether it is asked "Still there?", who is away, and notices about seats."""
    mine, away = table.seats_of(credentials.keys), []
    for seat, chair in enumerate(table.chairs):
        if (
            chair.person
            and (chair.person not in presence.here or seat in silence.silent)
            and seat not in mine
        ):
            away.append(seat)
    asked = any(seat in silence.asked for seat in mine)
    return {"mine": mine, "asked": asked, "away": away, "notices": table.notices}


def _chair(table: Table, chair: Chair, colour: str, label: str | None) -> Json:
    return {
        "kind": chair.kind,
        "name": chair.name,
        "label": label,
        "colour": colour,
        "portrait": chair.portrait,
        "empty": chair.is_empty,
        "host": chair.person is not None and chair.person == table.host,
        "ready": chair.ready,
        "stand_in": chair.stand_in,
        "departed": chair.departed is not None,
        "person": chair.person,
        "member": member_number(chair.browser),
    }


def summary(table: Table) -> Json:
    """Return what a list of games shows of a table. It is stored with each change."""
    match = table.match
    return {
        **{key: getattr(table.setup, key) for key in ("game", "rulebook", "guided", "rated", "family")},
        "names": labels(table.chairs),
        "empty": [seat for seat, chair in enumerate(table.chairs) if chair.is_empty],
        "replaced": [seat for seat, chair in enumerate(table.chairs) if chair.bot_from is not None],
        "round": len(table.rounds),
        "rounds": match.game.rounds_in_all(match.standing()),
        "finished": len(match.scores),
        "totals": match.totals,
        "waiting": match.waiting,
        "over": match.over,
        "winners": match.winners,
        **({"with_paper": match.with_paper} if match.over and table.game.has_printed_boards else {}),
        **(_for_the_family(table) if table.setup.family else {}),
        "practice": table.practice,
        **({"daily": True} if table.setup.daily else {}),
    }


def _for_the_family(table: Table) -> Json:
    match, chairs = table.match, table.chairs
    if not table.started or not table.game.takes_turns:
        awaited = []
    else:
        awaited = match.waiting or [seat for seat, chair in enumerate(chairs) if not chair.ready]
    return {
        "opened_at": table.opened_at,
        "seats": [{"name": chair.name, "member": member_number(chair.browser)} for chair in chairs],
        "awaited": [seat for seat in awaited if not chairs[seat].bot],
    }
