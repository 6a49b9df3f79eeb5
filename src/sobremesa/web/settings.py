"""A browser's settings. A field may be added here, but never removed or given a new meaning."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt

from sobremesa.core.validation import Json
from sobremesa.games.loteria.rules.cards import CARDS
from sobremesa.tables.cast import CAST
from sobremesa.tables.setup import SLOWEST_CALLS, Pace
from sobremesa.tables.wording import Wording
from sobremesa.words.colours import COLOURS

Short = Annotated[str, Field(max_length=100)]
Numbers = Annotated[list[StrictInt], Field(max_length=100)]
Card = Annotated[StrictInt, Field(ge=CARDS[0], le=CARDS[-1])]
OptionValues = Annotated[dict[Short, StrictBool | StrictInt | Short | Numbers], Field(max_length=100)]


class Companion(BaseModel):
    """Somebody else who plays on the same device."""

    name: Short | None = None
    colour: Short | None = None
    portrait: Short | None = None


class Choice(BaseModel):
    """How a game was last set up."""

    rulebook: Short | None = None
    options: OptionValues = {}
    opponents: int = Field(3, ge=0, le=59)
    strength: Short = "easy"
    companions: list[Companion] = Field([], max_length=59)
    face_up: bool = False
    partners: bool = False
    """Whether two people on one device, in a game of pairs, play together and not against each other."""
    pairing: Numbers = []
    """Who is with whom among more people, two by two: each person's number from 0, or -1 for the computer."""
    call_every: int = Field(8, ge=0, le=SLOWEST_CALLS)
    """The seconds between a caller's cards, or 0 for by hand."""
    rated: bool = False


class Settings(BaseModel):
    language: Literal["en", "es"] | None = None
    theme: Literal["auto", "light", "dark", "contrast"] = "auto"
    size: Literal["normal", "large", "largest"] = "normal"
    faces: Literal["auto", "pips", "numerals"] = "auto"
    deck: Literal["spanish", "standard"] = "spanish"
    sound: bool = True
    pace: Pace = "normal"
    call_for_me: bool | None = None
    """Whether the page calls the last tile for its player. None means only against the computer."""
    draw_for_me: bool = False
    shortcuts: bool = True
    """Whether a tap lays a tile that can go in only one place, without asking where."""
    trains: Literal["hub", "lanes"] = "hub"
    """How Mexican Train is laid out, where there is room for either."""
    count_unseen: bool = False
    calls_show: Literal["both", "picture", "word", "english"] = "both"
    read_aloud: bool | None = None
    """Whether called cards are spoken. None means only on the device that a whole room looks at."""
    read_verses: bool = False
    read_english: bool = False
    """Whether a card's English name is spoken after its Spanish one."""
    wording: Wording | None = None
    """The caller's own words, for the tables that this browser opens."""
    favourite_board: Annotated[list[Card], Field(min_length=16, max_length=16)] | None = None
    name: Short | None = None
    colour: Short | None = None
    portrait: Short | None = None
    listed: bool = True
    """Whether the player is on the public leaderboard, if the server has one."""
    lesson_offered: bool = False
    choices: dict[Short, Choice] = Field(default={}, max_length=20)


def to_share(settings: Settings) -> Json:
    """Return the settings that follow a member of a family from device to device."""
    own = {"name", "choices", "listed", "lesson_offered"}
    if settings.colour not in (None, *COLOURS) or settings.portrait not in (None, *CAST):
        own |= {"colour", "portrait"}  # or nobody could seat her
    return settings.model_dump(exclude=own, exclude_unset=True)
