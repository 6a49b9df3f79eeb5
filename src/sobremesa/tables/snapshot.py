"""What a table shows of itself. Like a view, it is built up from what may be known."""

from sobremesa.core.game import Seat
from sobremesa.core.seals import hash_of
from sobremesa.core.shapes import Json
from sobremesa.tables.keys import Asker
from sobremesa.tables.table import Chair, Table


def snapshot(table: Table, asker: Asker) -> Json:
    seat: Seat | None = None if asker.watching else table.seat_of(asker)
    setup = table.setup
    seal = table.rounds[-1].get("seal") if table.started else None
    return {
        "version": table.version,
        "view": table.match.view(seat, face_up=setup["face_up"]) if table.started else None,
        "next_seal": hash_of(table.secret),
        "seal": seal and seal["hash"],
        "table": table.id,
        "seat": seat,
        "seats": [_chair(table, chair) for chair in table.chairs],
        "practice": table.practice,
        **{
            key: setup[key]
            for key in ("game", "rulebook", "start", "pace", "face_up", "guided", "last_round")
        },
    }


def _chair(table: Table, chair: Chair) -> Json:
    return {
        "kind": chair.kind,
        "name": chair.name,
        "colour": chair.colour,
        "empty": chair.is_empty,
        "host": chair.person is not None and chair.person == table.host,
        "ready": chair.ready,
    }


def summary(table: Table) -> Json:
    """A line in a list of games."""
    match = table.match
    return {
        **{key: table.setup[key] for key in ("game", "rulebook", "guided")},
        "names": [chair.name for chair in table.chairs],
        "round": len(table.rounds),
        "rounds": match.options.get("rounds"),
        "finished": len(match.scores),
        "totals": match.standing().totals,
        "waiting": match.waiting,
        "over": match.over,
        "winners": match.winners,
        "practice": table.practice,
    }
