"""A place at a table, and whoever is in it."""

from dataclasses import dataclass

PERSON = "person"
STAND_IN = "steady"


@dataclass
class Chair:
    kind: str
    """`person`, or a bot's name."""
    colour: str
    name: str | None = None
    person: int | None = None
    """Who sits here: a number that stays theirs when the seats change."""
    browser: str | None = None
    token: str | None = None
    link: str | None = None
    """Like the two before it, a hash. This one is of a private link that moves the seat."""
    stand_in: bool = False
    ready: bool = False
    acted_at: float = 0.0

    @property
    def keys(self) -> set[str]:
        return {key for key in (self.browser, self.token) if key}

    @property
    def bot(self) -> str | None:
        """The bot that plays this seat now, if one does."""
        return self.kind if self.kind != PERSON else STAND_IN if self.stand_in else None

    @property
    def is_empty(self) -> bool:
        return self.kind == PERSON and self.person is None
