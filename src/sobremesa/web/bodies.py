"""The shapes of requests and answers, as /openapi.json describes them."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, GetPydanticSchema, StrictInt, model_validator
from pydantic_core import core_schema, from_json

from sobremesa.tables.names import NewName
from sobremesa.tables.setup import SLOWEST_CALLS, Pace, Start
from sobremesa.tables.wording import Wording
from sobremesa.web.settings import Companion, OptionValues, Short

Entropy = Annotated[
    str | None, Field(max_length=256, description="Randomness that counts toward the next deal.")
]

CallEvery = Annotated[
    int,
    GetPydanticSchema(lambda _type, _handler: core_schema.literal_schema([0, *range(3, SLOWEST_CALLS + 1)])),
    Field(description="Seconds between a caller's cards; 0 for by hand."),
]


class Problem(BaseModel):
    code: str
    detail: str


class Command(BaseModel):
    """A request that changes something, and can be retried safely if it has an `id`."""

    id: Annotated[str, Field(min_length=1, max_length=200)] | StrictInt | None = Field(
        None,
        description="An id that the client chooses. The same request with the same id has no second effect.",
    )


class Guarded(Command):
    """A command that may name the version that it was meant for."""

    version: StrictInt | None = Field(None, description="Refuse this if the table has changed since.")


class Secretive(Command):
    """A command whose answer holds a secret, such as a token."""

    id: str | None = Field(
        None,
        min_length=16,
        max_length=200,
        description="An id that is long and random, since a retry with it gets the secret again.",
    )


class Arriving(Secretive):
    """A command by which somebody takes a seat."""

    name: NewName | None = None
    colour: Short | None = None
    portrait: Short | None = Field(None, description='A creature, such as "owl", if nobody there has it.')
    entropy: Entropy = None
    member: StrictInt | None = Field(
        None, description="At a family's table, which of a device's members sits."
    )


class Joining(Arriving):
    seat: StrictInt | None = Field(None, description="A bot's seat to take, in place of an empty one.")
    link: Short | None = Field(
        None, description="A secret from /links. The seat that it names moves to this client."
    )


class Opening(Arriving):
    game: Short
    rulebook: Short | None = None
    options: dict[str, Any] | None = None
    seats: list[Short] | None = Field(
        None, description='"person", or the name of a bot. By default, one person among `easy` bots.'
    )
    companions: list[Companion] = Field([], max_length=59, description="Others who play on this browser.")
    start: Start = "full"
    pace: Pace = "instant"
    call_every: CallEvery = 0
    host_plays: bool = Field(True, description="False if the host only calls.")
    wording: Wording | None = None
    face_up: bool = False
    friends: bool = Field(False, description="A seat is added for whoever joins, until the host starts.")
    guided: bool = Field(False, description="The game's lesson, which brings its own seats, rules and deal.")
    rated: bool = Field(
        False, description="The match counts toward ratings: no hints, no taking back, quick phrases only."
    )
    family: Short | None = Field(
        None, description="The family that the game counts for. Only its members may."
    )
    members: list[StrictInt] = Field(
        [], max_length=59, description="Others of the family, who are seated too."
    )


class Seated(BaseModel):
    table: str
    seat: int
    token: str


class Moving(Guarded):
    move: str = Field(max_length=1000)

    @model_validator(mode="before")
    @classmethod
    def _read_as_json(cls, body: object) -> object:
        """Accept a move whatever its Content-Type. FastAPI leaves a body as bytes unless that says JSON."""
        return from_json(body) if isinstance(body, bytes) else body


class Readying(Command):
    round: StrictInt = Field(ge=0, description="The round to be dealt, counted from 0.")
    now: bool | None = Field(None, description="The host deals without waiting for anybody.")
    entropy: Entropy = None


class Adjusting(Command):
    """Changes to a table. Anybody sets their name, colour and portrait, and the host the rest."""

    name: NewName | None = None
    colour: Short | None = None
    portrait: Short | None = Field(None, description='A creature, such as "owl", or "" for an initial.')
    last_round: bool | None = Field(None, description="Finish the match after this round.")
    pace: Pace | None = None
    locked: bool | None = None
    phrases_only: bool | None = None
    talk_off: bool | None = None
    call_every: CallEvery | None = None
    paused: bool | None = None
    repeats: StrictInt | None = Field(
        None, ge=0, le=10**9, description="Raise it to have the card called again."
    )
    host_plays: bool | None = Field(None, description="False if the host only calls.")
    wording: Wording | None = Field(None, description="The call to win, and the host's own names for cards.")
    round_options: OptionValues | None = Field(None, description="Options for the rounds still to be dealt.")
    hints: bool | None = Field(None, description="Whether the coach helps when there are several people.")
    clock: StrictInt | None = Field(
        None, ge=0, le=30 * 24 * 3600, description="Seconds for a move; 0 for no clock."
    )
    rulebook: Short | None = None
    options: OptionValues | None = None
    face_up: bool | None = None
    rated: bool | None = Field(None, description="Everybody must then be ready again before the host deals.")


class Snapshot(BaseModel, extra="allow"):
    version: int
    view: dict[str, Any] | None
    next_seal: str
