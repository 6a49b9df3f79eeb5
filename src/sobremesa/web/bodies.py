"""The shapes of requests and answers, as /openapi.json describes them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictInt

from sobremesa.web.settings import Companion, Pace, Short

Entropy = Annotated[
    str | None, Field(max_length=256, description="Randomness that counts toward the next deal.")
]


class Problem(BaseModel):
    code: str
    detail: str


class Command(BaseModel):
    id: Annotated[str, Field(min_length=1, max_length=200)] | StrictInt | None = Field(
        None, description="The client's own. The same request with the same id has no second effect."
    )


class Joining(BaseModel):
    id: str | None = Field(
        None,
        min_length=16,
        max_length=200,
        description="Long and random: a retry with it gets the token again.",
    )
    name: str | None = None
    colour: Short | None = None
    entropy: Entropy = None


class Opening(Joining):
    game: Short
    rulebook: Short | None = None
    options: dict[str, Any] | None = None
    seats: list[Short] = Field(
        ["person", "easy", "easy", "easy"], description='"person", or the name of a bot.'
    )
    companions: list[Companion] = Field([], max_length=59, description="Others who play on this browser.")
    start: Literal["full", "host"] = "full"
    pace: Pace = "instant"
    face_up: bool = False
    guided: bool = Field(False, description="The game's lesson, which brings its own seats, rules and deal.")


class Seated(BaseModel):
    table: str
    seat: int
    token: str


class Moving(Command):
    move: str = Field(max_length=1000)
    version: StrictInt | None = Field(None, description="Refuse the move if the table has changed since.")


class Readying(Command):
    round: StrictInt = Field(ge=0, description="The round to be dealt, counted from 0.")
    entropy: Entropy = None


class TakingBack(Command):
    version: StrictInt | None = None


class Adjusting(Command):
    colour: Short | None = None
    pace: Pace | None = None
    last_round: bool | None = Field(None, description="Finish the match after this round.")


class Snapshot(BaseModel, extra="allow"):
    version: int
    view: dict[str, Any] | None
    next_seal: str
