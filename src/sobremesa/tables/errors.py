from sobremesa.core.errors import Refusal


class NotFound(Refusal):
    """There is no such table."""


class Stranger(Refusal):
    """The asker has shown no key."""


class Forbidden(Refusal):
    """The asker's key is not good for that."""


class Conflict(Refusal):
    """That cannot be done as the table stands."""


class Damaged(Refusal):
    """The table's log cannot be read."""
