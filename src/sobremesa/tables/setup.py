"""A table's setup: how it is run. The game's rules are its `options`, and a browser has `settings`."""

from dataclasses import dataclass, field
from typing import Literal

from sobremesa.core.options import Options
from sobremesa.core.validation import Json

Pace = Literal["slow", "normal", "quick", "instant"]
Start = Literal["full", "host"]
SLOWEST_CALLS = 60
"""The most seconds between a caller's cards."""


@dataclass(frozen=True)
class Setup:
    """The fields' names are keys in stored events, and a log that lacks one gets its default.

    So a field may be added, but never removed, renamed or given another default.
    """

    game: str
    rules: int | None = None
    """The revision of the game's rules. Opening the table fills it in, and the `code` too."""
    rulebook: str | None = None
    options: Options = field(default_factory=dict)
    round_options: Options = field(default_factory=dict)
    """The options that differ from the match's in the rounds still to be dealt."""
    face_up: bool = False
    rated: bool = False
    hints: bool = False
    """Whether the coach gives hints even when several people play."""

    # Joining and starting
    code: str | None = None
    """The digits that people type to find the table."""
    start: Start = "full"
    """Whether the first round is dealt when every seat is taken, or when the host is ready."""
    friends: bool = False
    """Whether a seat is added for each person who joins."""
    locked: bool = False
    family: str | None = None
    """The id of the family that the game counts for."""

    # Timing
    pace: Pace = "instant"
    """How quickly bots move."""
    clock: int = 0
    """The seconds after which a bot moves for a person, or 0 for never."""

    # Chat
    phrases_only: bool = False
    talk_off: bool = False

    # A game with a caller
    call_every: int = 0
    """The seconds between cards, or 0 if the host calls by hand."""
    paused: bool = False
    repeats: int = 0
    """A counter that the host raises to have pages announce the card again."""
    host_plays: bool = True
    wording: Json | None = None
    """The caller's own words, as `wording.Wording` has them."""

    # Lessons and practice
    guided: bool = False
    """Whether the table plays the game's lesson."""
    deal: Json | None = None
    """A deal to play in place of a shuffled one."""
    practice_of: str | None = None
    """The id of the table that `deal` was first played at."""
    daily: bool = False
    """Whether this is somebody's try at the deal of the day. `daily.py` has what that rules out."""

    # Finishing
    last_round: bool = False
    """Whether the match ends after the round in play."""
    called: bool = False
    """Whether it was a club night, and not the host, that asked for the last round."""
    rematch: str | None = None
    """The id of the rematch's table, once somebody has opened it."""
    series: str | None = None
    """The `Table.series` of the table that this one is a rematch of."""
