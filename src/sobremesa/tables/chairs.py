"""A place at a table, and whoever is in it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from sobremesa.core.validation import Json
from sobremesa.tables.cast import CAST, portrait_named
from sobremesa.words.colours import COLOURS

PERSON = "person"
STAND_IN = "steady"


@dataclass
class Chair:
    kind: str
    """What plays this seat: "person", or a bot's name."""
    colour: str
    name: str | None = None
    chosen_portrait: str | None = None
    person: int | None = None
    """Who sits here: a number that stays theirs when the seats change."""
    browser: str | None = None
    """The hash of the key in the person's cookie, or at a family's table her `member_key`."""
    token: str | None = None
    """The hash of the seat's token."""
    link: str | None = None
    """The hash of the secret in a private link, which moves the seat to another device."""
    stand_in: bool = False
    """Whether a bot is playing for the person for now."""
    ready: bool = False
    entropy: tuple[str, ...] = ()
    """What the person has added to the next deal."""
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
    def portrait(self) -> str | None:
        """The creature that shows this seat. A bot that plays for a person does so behind their portrait."""
        if self.kind == PERSON or self.departed:
            return self.chosen_portrait
        return self.chosen_portrait or portrait_named(self.name)

    @property
    def is_empty(self) -> bool:
        return self.kind == PERSON and self.person is None


def new_chair(kind: str, others: Sequence[Chair]) -> Json:
    """Return a new chair as events store it, with the least used colour and, for a bot, a free name."""
    colours = [each.colour for each in others]
    name = None if kind == PERSON else bot_name(others)
    return {"kind": kind, "name": name, "colour": min(COLOURS, key=colours.count)}


def bot_name(others: Sequence[Chair]) -> str:
    """Return the name of a creature that the fewest other seats look like, and then are called like."""
    portraits, names = [each.portrait for each in others], [portrait_named(each.name) for each in others]
    uses = {creature.name: (portraits.count(key), names.count(key)) for key, creature in CAST.items()}
    fewest = min(uses.values())
    return secrets.choice([name for name, count in uses.items() if count == fewest])
