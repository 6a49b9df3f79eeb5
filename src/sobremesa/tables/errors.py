from sobremesa.core.errors import Refusal
from sobremesa.words import _


class NotFound(Refusal):
    """There is no such table."""


class Stranger(Refusal):
    """The asker has shown no key."""


class Forbidden(Refusal):
    """The asker's key is not good for that."""


class Conflict(Refusal):
    """That cannot be done as the table stands."""


class TooMany(Refusal):
    """A limit has been reached."""


class Damaged(Refusal):
    """The table's log cannot be read."""


def no_such_table() -> NotFound:
    return NotFound("no-such-table", _("There is no such table. It may have been deleted."))


def not_your_seat() -> Forbidden:
    return Forbidden("not-your-seat", _("That is not your seat at this table."))


def busy() -> Conflict:
    return Conflict("busy", _("The table is busy. Please try again."))


def id_reused() -> Conflict:
    return Conflict("id-reused", _("That id was already used for a different request."))


def too_fast() -> TooMany:
    return TooMany("too-fast", _("That is too many in a short time. Please wait a little."))


def stale() -> Conflict:
    return Conflict("stale", _("The table changed just before that. Have another look."))
