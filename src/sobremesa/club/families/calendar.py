"""A family's weekly time as a calendar file."""

from datetime import UTC, datetime, timedelta

from sobremesa.club.families.family import Family
from sobremesa.tables.errors import NotFound
from sobremesa.words import Voice, _

LENGTH = timedelta(hours=2)
CLOCK_CHANGES_FOR = timedelta(days=20 * 366)
"""How far ahead the file lists the changes of the clock, for a calendar that does not know the zone."""


def calendar_file(family: Family, id: str, link: str, voice: Voice, now: float) -> bytes:
    """Return one event that repeats. Opening the file again after a change moves it, and adds no second."""
    from icalendar import Calendar, Event  # slow to import, and seldom needed

    if not family.weekly:
        raise NotFound("no-weekly-time", _("This family has no weekly time yet."))
    start = family.weekly.next_after(now)
    event = Event()
    for name, value in {
        "uid": f"{id}@sobremesa",
        "sequence": family.weekly_changes,
        "dtstamp": datetime.fromtimestamp(now, UTC),
        "dtstart": start,
        "duration": LENGTH,
        "rrule": {"freq": "weekly"},
        "summary": voice.say(_("Games: {title}", title=family.title)),
        "description": link,
        "url": link,
    }.items():
        event.add(name, value)
    calendar = Calendar({"version": "2.0", "prodid": "-//Sobremesa//EN"})
    calendar.add_component(event)
    calendar.add_missing_timezones(start.date() - timedelta(366), start.date() + CLOCK_CHANGES_FOR)
    return bytes(calendar.to_ical())
