"""People who hold a table up with its page open. They are asked, and only silence counts as away."""

from typing import NamedTuple

from sobremesa.core.moves import Seat
from sobremesa.tables.chairs import Chair
from sobremesa.tables.presence import Presence
from sobremesa.tables.table import Table

SECONDS_BEFORE_ASKING = 300
SECONDS_TO_ANSWER = 60


class Silence(NamedTuple):
    asked: list[Seat]
    """The seats whose people are being asked "Still there?"."""
    silent: list[Seat]
    """Those of them who have let the time to answer pass."""
    until: float
    """The time at which this changes by itself."""


def silence_at(table: Table, presence: Presence, now: float) -> Silence:
    """Return who is being asked "Still there?" at the time `now`, and who has failed to answer."""
    if now < (earliest := table.waiting_since + SECONDS_BEFORE_ASKING):
        return Silence([], [], earliest)
    times = _times_to_ask(table, presence)

    def seats_asked_by(time: float) -> list[Seat]:
        devices = {device for device, at in times.items() if at <= time}
        return [seat for seat, chair in enumerate(table.chairs) if chair.device in devices]

    changes = (each for at in times.values() for each in (at, at + SECONDS_TO_ANSWER) if each > now)
    until = min(changes, default=float("inf"))
    return Silence(seats_asked_by(now), seats_asked_by(now - SECONDS_TO_ANSWER), until)


def _times_to_ask(table: Table, presence: Presence) -> dict[str | None, float]:
    """Return when each device that holds the table up is asked."""

    def time_to_ask(chair: Chair, since: float) -> float:
        hosted_at = table.hosted_at if chair.person == table.host else 0
        return max(since, hosted_at, presence.seen_at.get(chair.person or 0, 0)) + SECONDS_BEFORE_ASKING

    awaited = _awaited(table)
    times = {chair.device: time_to_ask(chair, table.waiting_since) for chair in awaited}
    host = next(chair for chair in table.people if chair.person == table.host)
    if awaited and host.device not in times:
        # Only the host can go on without somebody who is away, so from then on the table waits for the host.
        away_at = min(
            times[chair.device]
            + (SECONDS_TO_ANSWER if chair.person in presence.here else -SECONDS_BEFORE_ASKING)
            for chair in awaited
        )
        times[host.device] = time_to_ask(host, away_at)
    return times


def _awaited(table: Table) -> list[Chair]:
    """Return the chairs that somebody at another device is waiting for, with no clock to end the wait."""
    playing = [chair for chair in table.people if not chair.stand_in]
    if table.over or len({chair.device for chair in playing}) < 2:
        return []
    setup, in_play = table.setup, table.match.in_play
    host = [chair for chair in playing if chair.person == table.host]
    if not table.started:
        return host if setup.start == "host" else []
    if table.game.caller:
        return [] if in_play and setup.call_every and not setup.paused else host
    if setup.clock:
        return []
    if in_play:
        return [table.chairs[seat] for seat in in_play.waiting if not table.chairs[seat].bot]
    return [chair for chair in playing if not chair.ready] if any(each.ready for each in playing) else []
