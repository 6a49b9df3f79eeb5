"""Making a pad of a game that was begun somewhere else."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field, StrictInt

from sobremesa.club.entries import Join, worst_on_joining
from sobremesa.club.names import read_names
from sobremesa.club.pad import HIGHEST_SCORE, MOST_PLAYERS, MOST_ROUNDS, Pad, Player
from sobremesa.core.errors import no_such_seat
from sobremesa.core.options import Options

HIGHEST_START = HIGHEST_SCORE * MOST_ROUNDS


class Stay(BaseModel):
    """The part of a game that somebody played. With no field given, it is all of it."""

    start: Annotated[StrictInt, Field(ge=-HIGHEST_START, le=HIGHEST_START)] = Field(
        default=0, description="The total on which a latecomer began."
    )
    joined: int = Field(default=0, ge=0, le=MOST_ROUNDS, description="The first round played, from 0.")
    left: int | None = Field(default=None, ge=0, le=MOST_ROUNDS, description="The first round missed.")


class Progress(BaseModel):
    """What a pad knows beyond its names and scores."""

    seats: int | None = Field(
        default=None,
        ge=1,
        le=MOST_PLAYERS,
        description="The number of players for whom the rules were chosen.",
    )
    first: int | None = Field(default=None, ge=0, description="The player who starts the first round.")
    stop_after: int | None = Field(
        default=None,
        ge=0,
        le=MOST_ROUNDS,
        description="The number of rounds after which the game is cut short.",
    )
    tallying: bool = Field(
        default=False, description="Whether the last round of `scores` is still being played."
    )
    starts_last: list[int] = Field(
        default=[], max_length=MOST_PLAYERS, description="The latecomers whose `start` follows the scores."
    )


def seated(game: str, rulebook: str | None, options: Options, names: Sequence[str], seats: int) -> Pad:
    """Make an empty pad whose rules suit `seats` players. The others come late, and change no rule."""
    pad = Pad.new(game, rulebook, options, names[:seats])
    if pad.takes_pairs and len(names) % 2 == 0 and len(names) <= MOST_PLAYERS:
        pad.players = [Player(name=name) for name in read_names(names)]  # late pairs sit among the others
        return pad
    for name in names[seats:]:
        Join(name=name, start=0).apply(pad)
    return pad


def resumed(
    game: str,
    rulebook: str | None,
    options: Options,
    names: Sequence[str],
    scores: Sequence[Sequence[int | None]],
    stays: Sequence[Stay],
    progress: Progress,
) -> Pad:
    """Make a pad with a game's scores so far, and with its latecomers and leavers as `stays` has them."""
    if not (seats := progress.seats):
        whole = Pad.new(game, rulebook, options, names)
        latecomers = sum(
            stay.joined > 0 or (stay.start != 0 and stay.left == 0) for stay in stays[: len(names)]
        )
        seats = max(1, len(names) - latecomers) if len(whole.sides) == len(names) else len(names)
    pad = seated(game, rulebook, options, names, seats)
    for player, stay in zip(pad.players, stays, strict=False):
        player.start, player.joined, player.left = stay.start, stay.joined, stay.left
    pad.fill(scores)
    pad.first = progress.first or 0
    if pad.first not in pad.seats:
        raise no_such_seat(pad.first)
    pad.stop_after = None if progress.stop_after is None else max(progress.stop_after, len(scores))
    pad.tallying = progress.tallying and bool(scores)
    for seat, player in enumerate(pad.players):  # a start that was edited in the sheet stays as it is
        player.starts_last = seat in progress.starts_last and player.start == worst_on_joining(pad, player)
    return pad
