"""A family's own rules, its weekly time and its video call."""

from datetime import UTC, datetime, timedelta
from io import StringIO
from itertools import islice, pairwise
from zoneinfo import ZoneInfo

import pytest
from dateutil import rrule, tz
from icalendar import Calendar

from sobremesa.club.families.calendar import calendar_file
from sobremesa.club.families.family import Family
from sobremesa.club.families.preferences import Weekly, read_call_link
from sobremesa.core.errors import BadInput
from sobremesa.words import Voice
from tests.families.families import Garcias
from tests.server.seats import ok, refused

SUNDAYS = {"day": 6, "time": "16:30", "zone": "America/Chicago"}


def change(family, do, by=1, **fields):
    return family.post("/changes", by, change={"do": do, **fields})


def test_any_member_keeps_the_rules_and_the_latest_game_comes_last(client):
    family = Garcias(client)
    for game, rules in (
        ("mexican-train", {}),
        ("loteria", {"call_every": 5}),
        ("mexican-train", {"options": {"rounds": 3}}),
    ):
        ok(change(family, "rules", game=game, rules=rules))
    for game, rules in ("chess", {}), ("dominoes", {"rulebook": "x"}), ("dominoes", {"options": {"x": 1}}):
        assert change(family, "rules", game=game, rules=rules).status_code == 422
    kept = ok(family.get("/now"))["rules"]
    assert list(kept) == ["loteria", "mexican-train"]
    assert (kept["loteria"]["call_every"], kept["mexican-train"]["options"]) == (5, {"rounds": 3})


@pytest.mark.parametrize(
    "link",
    [
        *("http://call.example", "javascript:push(1)", "https://", "https:call.example", "call.example"),
        *("https://ana:pw@call.example", "https://call.example\\@x.example", "https://call.example:x"),
        *(
            "https://call.example/\nx",
            "Join us https://call.example",
            "https://[",
            "https://a.b/" + "x" * 500,
        ),
    ],
    ids=lambda link: link[:40],
)
def test_a_call_needs_a_plain_https_link(link):
    with pytest.raises(BadInput, match="https://"):
        read_call_link(link)


def test_only_members_get_the_call_and_the_calendar(client):
    family = Garcias(client)
    assert refused(family.get("/weekly.ics")) == (404, "no-weekly-time")
    for zone in "Mars/Olympus", "../x", "America", "":
        assert refused(change(family, "weekly", weekly={**SUNDAYS, "zone": zone})) == (422, "bad-zone")
    ok(change(family, "call", link=" https://call.example/j/1?pwd=a@b "))
    assert ok(family.get("/now"))["call"] == "https://call.example/j/1?pwd=a@b"

    events = []
    for time in "16:30", "17:00":
        ok(change(family, "weekly", weekly={**SUNDAYS, "time": time}))
        events += Calendar.from_ical(family.get("/weekly.ics").text).walk("VEVENT")
    first, second = events
    assert (second["uid"], second["sequence"]) == (first["uid"], first["sequence"] + 1)
    assert second["url"] == f"http://127.0.0.1/family/{family.id}"

    for path in "/now", "/weekly.ics":
        assert refused(client.get(family.path + path)) == (403, "not-a-member")
    assert "call.example" not in client.get(family.path).text + client.get(family.table(1)).text


@pytest.mark.parametrize(
    ("zone", "offsets"),
    [("America/Chicago", {-6, -5}), ("Australia/Sydney", {10, 11}), ("America/Mexico_City", {-6})],
)
def test_the_calendar_keeps_to_the_familys_clock_through_both_changes(zone, offsets):
    family = Family.new("Lee, Ruiz; & co\\ END:VEVENT", ["Ana"])
    family.weekly = Weekly(**{**SUNDAYS, "zone": zone})
    made = calendar_file(
        family, "id", "https://x.example", Voice("en"), datetime(2031, 1, 8, tzinfo=UTC).timestamp()
    )
    [event] = Calendar.from_ical(made).walk("VEVENT")
    assert event["summary"] == f"Games: {family.title}"

    # The clock is the one that the file itself describes, as a calendar that lacks the zone would read it.
    clock = tz.tzical(StringIO(made.decode())).get(event["dtstart"].params["tzid"])
    start = event["dtstart"].dt.replace(tzinfo=clock)
    times = list(islice(rrule.rrulestr(event["rrule"].to_ical().decode(), dtstart=start), 110))
    assert {f"{time.astimezone(ZoneInfo(zone)):%a %H:%M}" for time in times} == {"Sun 16:30"}
    assert {time.utcoffset() / timedelta(hours=1) for time in times} == offsets
    assert str(times[0].date()) == "2031-01-12"
    for before, time in pairwise(times):
        assert family.weekly.next_after(before.timestamp()).timestamp() == time.timestamp()
