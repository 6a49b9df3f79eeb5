"""Rate limits. Each process counts for itself."""

from typing import Literal

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from sobremesa.tables.errors import TooMany, too_fast
from sobremesa.words import _

Kind = Literal["requests", "tables", "replays", "hints", "photos", "talk", "qr", "arrivals", "knocks"]

# A club of 200 shares one address, and these leave it plenty of room.
RATES = {
    "requests": parse("12000/minute"),
    "tables": parse("1000/hour"),
    "replays": parse("300/minute"),
    "hints": parse("1200/minute"),
    "photos": parse("120/minute"),
    "talk": parse("30/minute"),
    "qr": parse("120/minute"),
    "arrivals": parse("300/hour"),
    "knocks": parse("60/hour"),
}
# These keep codes secret, so they hold even when the rates are lifted.
WRONG_CODES = parse("100/hour")
WRONG_CODES_IN_ALL = parse("300/hour")


def client_ip(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


class Rates:
    def __init__(self, enforced: bool) -> None:
        self.enforced = enforced
        self._counter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, kind: Kind, who: str) -> None:
        if self.enforced and not self._counter.hit(RATES[kind], kind, who):
            raise too_fast()

    def check_code_attempts(self, who: str) -> None:
        if not (
            self._counter.test(WRONG_CODES, "codes", who) and self._counter.test(WRONG_CODES_IN_ALL, "all")
        ):
            raise TooMany("too-many-codes", _("That's too many wrong codes. Use the table's link instead."))

    def count_wrong_code(self, who: str) -> None:
        self._counter.hit(WRONG_CODES, "codes", who)
        self._counter.hit(WRONG_CODES_IN_ALL, "all")
