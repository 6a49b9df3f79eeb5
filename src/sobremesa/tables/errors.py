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
