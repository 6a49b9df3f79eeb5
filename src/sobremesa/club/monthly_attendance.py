"""Who came to a club's nights, month by month."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from sobremesa.club.club import Club, Nights
from sobremesa.club.names import folded
from sobremesa.club.sheets.writing import Rows, Worksheets
from sobremesa.words import Voice, _


@dataclass
class DatedNight:
    day: str
    """The date where the night was held, as 2026-01-31."""
    title: str


@dataclass
class Attendance:
    name: str
    came: list[bool]
    """Whether they came, for each of the month's nights."""


@dataclass
class Month:
    month: str
    """As 2026-01."""
    nights: list[DatedNight] = field(default_factory=list)
    people: list[Attendance] = field(default_factory=list)


def _clocks(*zones: str | None) -> ZoneInfo | None:
    """The first of these zones that is known. A device with an odd one must not keep a night off the list."""
    for zone in filter(None, zones):
        with suppress(KeyError, ValueError, OSError):
            return ZoneInfo(zone)
    return None


def months(club: Club, nights: Nights, zone: str | None) -> list[Month]:
    """Each month with a night, the latest first.

    A night's day is by the clocks where it was held. One that does not know those goes by `zone`, or
    without that by this computer's.
    """
    members, found = club.by_spelling, dict[str, list[tuple[DatedNight, set[str]]]]()
    for night in sorted((night for night in nights if night.came), key=lambda night: night.began):
        began = datetime.fromtimestamp(night.began, UTC).astimezone(_clocks(night.zone, zone))
        came = {members[folded(name)].name if folded(name) in members else name for name in night.came}
        found.setdefault(f"{began:%Y-%m}", []).append((DatedNight(f"{began:%Y-%m-%d}", night.title), came))
    return [_month(month, found[month]) for month in sorted(found, reverse=True)]


def _month(month: str, nights: list[tuple[DatedNight, set[str]]]) -> Month:
    names = {folded(name): name for _night, came in nights for name in came}
    there = [set(map(folded, came)) for _night, came in nights]
    people = [Attendance(names[key], [key in came for came in there]) for key in sorted(names)]
    return Month(month, [night for night, _came in nights], people)


def worksheets(by_month: list[Month], voice: Voice) -> Worksheets:
    """A worksheet for each month, with a row for each person and a 1 for each night that they came."""
    return {month.month: _rows(month, voice) for month in by_month} or {"": [[voice.say(_("Name"))]]}


def _rows(month: Month, voice: Voice) -> Rows:
    counts = [sum(person.came[index] for person in month.people) for index in range(len(month.nights))]
    return [
        [
            voice.say(_("Name")),
            *(f"{night.day} {night.title}" for night in month.nights),
            voice.say(_("Nights")),
        ],
        *([each.name, *(1 if came else None for came in each.came), sum(each.came)] for each in month.people),
        [voice.say(_("Total")), *counts, sum(counts)],
    ]
