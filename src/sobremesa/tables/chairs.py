"""A place at a table, and whoever is in it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from sobremesa.core.validation import Json
from sobremesa.words.colours import COLOURS

PERSON = "person"
STAND_IN = "steady"

# Things left on the table after dinner, which read the same in either language.
BOT_NAMES = (
    "Canela", "Churro", "Mango", "Flan", "Cacao", "Nopal", "Tamal", "Limón", "Papaya",
    "Elote", "Coco", "Menta", "Frijol", "Guayaba", "Atole", "Kiwi", "Piña", "Café",
)  # fmt: skip


@dataclass
class Chair:
    kind: str
    """What plays this seat: "person", or a bot's name."""
    colour: str
    name: str | None = None
    person: int | None = None
    """Who sits here: a number that stays theirs when the seats change."""
    browser: str | None = None
    """The hash of the key in the person's cookie."""
    token: str | None = None
    """The hash of the seat's token."""
    link: str | None = None
    """The hash of the secret in a private link, which moves the seat to another device."""
    stand_in: bool = False
    """Whether a bot is playing for the person for now."""
    ready: bool = False
    gave_up: bool = False
    departed: int | None = None
    """The person who has left this seat for good, in mid-match. The seat keeps their name."""
    bot_from: int | None = None
    """The round from which a bot has played in place of that person, if one has."""
    acted_at: float = 0.0
    moved_at: float = 0.0
    """When the seat last moved to another device."""

    @property
    def keys(self) -> set[str]:
        return {key for key in (self.browser, self.token) if key}

    @property
    def device(self) -> str | None:
        """A key that the chairs of people at one device have in common."""
        return self.browser or self.token

    @property
    def bot(self) -> str | None:
        """The bot that plays this seat now, if one does."""
        return self.kind if self.kind != PERSON else STAND_IN if self.stand_in else None

    @property
    def is_empty(self) -> bool:
        return self.kind == PERSON and self.person is None


def new_chair(kind: str, others: Sequence[Chair]) -> Json:
    """Return a new chair as events store it, with the least used colour and, for a bot, a free name."""
    names, colours = [each.name for each in others], [each.colour for each in others]
    free = [name for name in BOT_NAMES if name not in names] or BOT_NAMES
    name = None if kind == PERSON else secrets.choice(free)
    return {"kind": kind, "name": name, "colour": min(COLOURS, key=colours.count)}
