"""A family's preferences: its own rules for each game, its weekly time and its video call."""

from datetime import UTC, datetime, time, timedelta
from functools import cache
from typing import Annotated
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BaseModel, Field, StrictBool, StrictInt

from sobremesa.core.errors import BadInput, shown
from sobremesa.tables.setup import SLOWEST_CALLS
from sobremesa.words import _

LONGEST_LINK = 500

Short = Annotated[str, Field(max_length=100)]


_zones = cache(available_timezones)


def is_zone(name: str) -> bool:
    return name in _zones()


def read_zone(name: str) -> str:
    if not is_zone(name):
        raise BadInput("bad-zone", _("There is no time zone {name}.", name=shown(name)))
    return name


class FamilyRules(BaseModel):
    """How the family plays one game."""

    rulebook: Short | None = None
    options: dict[
        Short, StrictBool | StrictInt | Short | Annotated[list[StrictInt], Field(max_length=100)]
    ] = {}
    call_every: StrictInt = Field(8, ge=0, le=SLOWEST_CALLS, description="Seconds between a caller's cards.")
    strength: Short = Field("easy", description="The bot for spare seats.")


class Weekly(BaseModel):
    """A time of the week by the clocks of one place."""

    day: StrictInt = Field(ge=0, le=6, description="0 is Monday.")
    time: str = Field(pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$")
    zone: str = Field(max_length=100, description='An IANA name, such as "America/Mexico_City".')

    def next_after(self, moment: float) -> datetime:
        today = datetime.fromtimestamp(moment, UTC).astimezone(ZoneInfo(self.zone)).date()
        day = today + timedelta((self.day - today.weekday()) % 7)
        found = datetime.combine(day, time.fromisoformat(self.time), ZoneInfo(self.zone))
        return found if found.timestamp() > moment else found + timedelta(weeks=1)


def read_call_link(text: str) -> str:
    """Return a link that is safe to put on a button: https, with a host, and with no name or password."""
    link = text.strip()
    try:
        parts = urlsplit(link)
        is_safe = parts.scheme == "https" and parts.hostname and parts.port != 0 and "@" not in parts.netloc
    except ValueError:
        is_safe = False
    if not is_safe or not link.isprintable() or " " in link or "\\" in link or len(link) > LONGEST_LINK:
        why = _("Paste only the call's link. It must start with https:// and have no sign-in name in it.")
        raise BadInput("bad-call-link", why)
    return link
