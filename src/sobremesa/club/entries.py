"""The entries that change a score pad. Each can be undone."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictInt

from sobremesa.club.names import read_names
from sobremesa.club.pad import HIGHEST_SCORE, MOST_PLAYERS, MOST_ROUNDS, Pad, Player
from sobremesa.club.undo import step_back, take_back
from sobremesa.core.errors import no_such_seat
from sobremesa.tables.errors import Conflict
from sobremesa.tables.names import NewName
from sobremesa.words import _

UNDO_KEPT = 100
_UNDO_FIELDS = {"players", "scores", "tallying", "first", "stop_after"}

Points = Annotated[StrictInt, Field(ge=-HIGHEST_SCORE, le=HIGHEST_SCORE)]
RoundNumber = Annotated[StrictInt, Field(ge=0, lt=MOST_ROUNDS)]


class PlayerEntry(BaseModel):
    """An entry about one player."""

    player: StrictInt

    def side(self, pad: Pad) -> list[int]:
        """The seats of the player and any partner. A player who is not on the pad is refused."""
        if self.player not in pad.seats:
            raise no_such_seat(self.player)
        return next(side for side in pad.sides if self.player in side)

    def find_player(self, pad: Pad) -> Player:
        self.side(pad)
        return pad.players[self.player]


def _not_being_played(number: int) -> Conflict:
    return Conflict("wrong-round", _("Round {number} isn't being played.", number=number + 1))


def _row(pad: Pad, number: int) -> list[int | None]:
    """Return a round's row, which is added if that round is the next to be played."""
    if number >= len(pad.scores):
        if pad.over or number > pad.done:
            raise _not_being_played(number)
        pad.scores.append([None] * len(pad.players))
    return pad.scores[number]


class Score(PlayerEntry):
    """Write or correct a player's score in a round, and any partner's too. Null erases it."""

    do: Literal["score"] = "score"
    round: RoundNumber
    score: Points | None

    def apply(self, pad: Pad) -> None:
        if not (player := self.find_player(pad)).plays(self.round):
            why = _("{name} didn't play round {number}.", name=player.name, number=self.round + 1)
            raise Conflict("not-playing", why)
        row = _row(pad, self.round)
        for seat in self.side(pad):
            row[seat] = self.score


class Tally(PlayerEntry):
    """Add points that a player makes while a round goes on. They may win the game."""

    do: Literal["tally"] = "tally"
    round: RoundNumber
    score: Points

    def apply(self, pad: Pad) -> None:
        if self.round != pad.done or self.round < len(pad.scores) - 1:
            raise _not_being_played(self.round)
        _add(pad, self.round, self.player, self.score)
        _fill_with_zeros(pad, self.round)
        pad.tallying = False
        pad.tallying = not pad.game_rules.is_over(pad.standing)  # were the round to end here


class Close(BaseModel):
    """End a round: add `score` for its `winner`, if there is one, and give 0 to whoever has nothing."""

    do: Literal["close"] = "close"
    round: RoundNumber
    winner: StrictInt | None = None
    score: Points = 0

    def apply(self, pad: Pad) -> None:
        if self.round < pad.done:  # somebody else has just closed it, and it must not count twice
            raise _not_being_played(self.round)
        if self.winner is not None:
            _add(pad, self.round, self.winner, self.score)
        _fill_with_zeros(pad, self.round)
        pad.tallying &= self.round < len(pad.scores) - 1


def _fill_with_zeros(pad: Pad, number: int) -> None:
    row = _row(pad, number)
    for seat in pad.unscored_seats(number):
        row[seat] = 0


def _add(pad: Pad, number: int, seat: int, points: int) -> None:
    so_far = _row(pad, number)[PlayerEntry(player=seat).side(pad)[0]] or 0
    score = max(-HIGHEST_SCORE, min(so_far + points, HIGHEST_SCORE))
    Score(player=seat, round=number, score=score).apply(pad)


def late_start(pad: Pad) -> int:
    """A latecomer's starting total: that of whoever is last, so that coming late is no advantage."""
    totals = pad.totals
    return pad.worst(totals[seat] for seat in pad.staying)


def worst_on_joining(pad: Pad, late: Player) -> int:
    """The worst total among those whom a latecomer found at the table."""
    return pad.worst(
        player.start + sum(row[seat] or 0 for row in pad.scores[: late.joined])
        for seat, player in enumerate(pad.players)
        if player.joined < late.joined and player.plays(late.joined)
    )


def update_late_starts(pad: Pad) -> None:
    """Let the start of whoever `starts_last` follow the scores."""
    for late in sorted((each for each in pad.players if each.starts_last), key=lambda each: each.joined):
        late.start = worst_on_joining(pad, late)


def refuse_pairs(pad: Pad) -> None:
    if len(pad.sides) < len(pad.players):
        raise Conflict(
            "in-pairs", _("With partners, somebody has to take the seat. Change that player's name instead.")
        )


def _check_partners(pad: Pad, as_a_pair: bool) -> None:
    """Refuse to let one person come or go where there are partners, or a pair where that can't be done."""
    if not (as_a_pair and pad.takes_pairs):
        refuse_pairs(pad)
        if as_a_pair:
            raise Conflict("no-partners", _("This game has no partners."))


class Join(BaseModel):
    """Add a latecomer and any `partner`, who play from the first round that has no score yet."""

    do: Literal["join"] = "join"
    name: NewName
    partner: NewName | None = None
    start: Points | None = None

    def apply(self, pad: Pad) -> None:
        _check_partners(pad, self.partner is not None)
        if len(pad.players) >= MOST_PLAYERS:
            raise Conflict("table-full", _("A score pad is for 1 to {most} players.", most=MOST_PLAYERS))
        if pad.over:
            raise Conflict("match-over", _("The game is over."))
        new = [self.name] if self.partner is None else [self.name, self.partner]
        names = read_names([*(player.name for player in pad.players), *new])
        start = late_start(pad) if self.start is None else self.start
        seats = pad.game_rules.sides(pad.options, len(names))[-1]  # partners sit opposite
        for seat, name in zip(seats, names[-len(new) :], strict=True):
            pad.players.insert(seat, Player(name=name, start=start, joined=len(pad.scores)))
            pad.first += pad.first >= seat
            for row in pad.scores:
                row.insert(seat, None)


class Leave(PlayerEntry):
    """Let a player leave with their scores so far. `back` undoes it, and missed rounds then need scores."""

    do: Literal["leave"] = "leave"
    back: bool = False
    with_partner: bool = False

    def apply(self, pad: Pad) -> None:
        _check_partners(pad, self.with_partner)
        player = self.find_player(pad)
        played = [number + 1 for number, row in enumerate(pad.scores) if row[self.player] is not None]
        if self.back:
            player.left = None
        elif not pad.over:
            player.left = max(played, default=player.joined)
        elif self.player in pad.staying:
            player.left = len(pad.scores)
        for seat in self.side(pad):
            pad.players[seat].left = player.left


class Rename(PlayerEntry):
    do: Literal["rename"] = "rename"
    name: NewName

    def apply(self, pad: Pad) -> None:
        player = self.find_player(pad)
        player.name = read_names([*(each.name for each in pad.players if each is not player), self.name])[-1]


class Start(PlayerEntry):
    """Correct the total on which a player began."""

    do: Literal["start"] = "start"
    start: Points

    def apply(self, pad: Pad) -> None:
        for seat in self.side(pad):
            pad.players[seat].start, pad.players[seat].starts_last = self.start, False


class Starts(PlayerEntry):
    """Let this player start the round in play. The turn to start goes on from there."""

    do: Literal["starts"] = "starts"

    def apply(self, pad: Pad) -> None:
        player = self.find_player(pad)
        for seat in pad.seats:
            pad.first = seat
            if pad.starter(pad.done) == self.player:
                return
        raise Conflict(
            "not-playing", _("{name} didn't play round {number}.", name=player.name, number=pad.done + 1)
        )


class Stop(BaseModel):
    """End the game after so many rounds. Null lets it go on to its usual end."""

    do: Literal["stop"] = "stop"
    after: Annotated[StrictInt, Field(ge=0, le=MOST_ROUNDS)] | None

    def apply(self, pad: Pad) -> None:
        pad.stop_after = None if self.after is None else max(self.after, len(pad.scores))


class Undo(BaseModel):
    do: Literal["undo"] = "undo"


Entry = Annotated[
    Score | Tally | Close | Join | Leave | Rename | Start | Starts | Stop | Undo, Field(discriminator="do")
]


def enter(pad: Pad, entry: Entry) -> None:
    """Apply an entry to the pad, and keep what it replaced for undo."""
    if isinstance(entry, Undo):
        if not pad.earlier:
            raise Conflict("nothing-to-undo", _("There is nothing to undo."))
        before = Pad.model_validate(take_back(pad.model_dump(exclude={"earlier"}), pad.earlier.pop()))
        for name in _UNDO_FIELDS:
            setattr(pad, name, getattr(before, name))
        return
    was = pad.model_dump(include=_UNDO_FIELDS)
    entry.apply(pad)
    while pad.scores and all(score is None for score in pad.scores[-1]):
        pad.scores.pop()
        pad.tallying = False
    update_late_starts(pad)
    if step := step_back(was, pad.model_dump(include=_UNDO_FIELDS)):
        pad.earlier = [*pad.earlier[1 - UNDO_KEPT :], step]
