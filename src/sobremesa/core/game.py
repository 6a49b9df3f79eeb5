"""What a game must provide. A deal and moves go in and the state comes out, with no I/O, clock or chance."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, Protocol, TypeVar

from sobremesa.core.options import HouseRules, Options
from sobremesa.core.seals import Lots, Seal
from sobremesa.core.validation import Json
from sobremesa.search.bots import Bot
from sobremesa.search.coach import Coach
from sobremesa.words import Phrase

Seat = int


class Move(str):
    """A move is its text, so `"draw" in match.legal(seat)` works. A game's subclasses add the parts."""

    __slots__ = ()


class Deal(Protocol):
    def written(self) -> Json:
        """The deal's keys in a record."""


class Round(Protocol):
    """One deal, being played."""

    over: bool
    turns_taken: int
    moves: list[str]
    """As a record has them: `"0:12-5>M"`."""

    @property
    def scored(self) -> Sequence[int]:
        """Each seat's points so far. It is empty in a game that scores only at the end of a round."""

    @property
    def waiting(self) -> list[Seat]: ...

    def legal(self, seat: Seat) -> list[Move]: ...

    def play(self, seat: Seat, text: str) -> None:
        """Make the move, or raise `IllegalMove` and change nothing."""

    def why_not(self, seat: Seat, piece: str) -> Phrase | None:
        """Why a piece in the seat's hand cannot be played now, or None if it can."""

    def may_remark(self) -> Iterable[Seat]:
        """The seats that may have a move without being waited for."""

    def announcements(self) -> list[tuple[Seat, Move]]:
        """What any attentive player would say now, such as calling a last tile."""

    def scores(self) -> list[int]: ...

    def public_view(self, face_up: bool) -> Json:
        """What everybody may know. `face_up` adds their hands."""

    def private_view(self, seat: Seat | None) -> Json:
        """What `seat` may know besides, under other keys."""


DealT = TypeVar("DealT", bound=Deal)


@dataclass
class Played(Generic[DealT]):
    """A round as the match remembers it."""

    deal: DealT
    seal: Seal | None = None
    options: Options = field(default_factory=dict)
    """Those that differ from the match's."""
    moves: list[str] = field(default_factory=list)
    scores: list[int] | None = None
    round: Round | None = None
    """Only the latest is kept."""


@dataclass(frozen=True)
class Standing(Generic[DealT]):
    """Where a match stands between rounds."""

    seats: int
    options: Options
    scores: Sequence[Sequence[int]]
    previous: Played[DealT] | None

    @property
    def totals(self) -> list[int]:
        return list(map(sum, zip(*self.scores, strict=True))) or [0] * self.seats


@dataclass(frozen=True)
class Lesson:
    """A short round, stacked so that a newcomer meets each idea in turn."""

    options: Options
    bots: Sequence[str]
    deal: Json


@dataclass(frozen=True)
class Encoding:
    """A game as numbers."""

    actions: Sequence[str]
    """Every move that there is, or part of one. Its place here never changes."""
    observe: Callable[[Json], Sequence[float]]
    """A view as numbers from 0 to 1. How many depends only on the options and the seats."""
    spell: Callable[[str], Sequence[str]] = lambda move: [move]
    """The actions that make a move, one after another."""
    parts: Sequence[str] = ()
    """The actions that only begin a move."""


@dataclass(frozen=True)
class Caller:
    """For a game in which a crowd answers calls. Seat 0 is always waited for, and the table calls for it."""

    move: str
    hosts_verbs: Container[str]
    """Seat 0's moves that the host makes, wherever the host sits."""
    holds: Callable[[Any, str], bool]
    """Given the round and the move just made: whether the next call would end it, and so must wait."""
    each_seat: str
    """The key of a deal that has an item for each seat. A deal for one more seat must only add to it."""


@dataclass(frozen=True)
class Briefing:
    """What people at a real table need to know before a round."""

    opening: Phrase
    """Who starts. It may have the hole `{starter}`, for the player whose turn it is to."""
    engine: str | None = None
    worth: Mapping[str, int] = field(default_factory=dict)
    """What each tile counts, where a score is made of tiles."""
    winner_takes: Literal["others", "difference", "all"] | None = None
    """Whose tiles a round's winner scores. None: each player's own count against that player."""
    multiple: int = 1
    """Above 1, scores come in multiples of this, and during the round too."""
    stake: int | None = None
    """What the round is worth, where its winner simply scores that."""


def flags(every: Iterable[object], these: Container[object]) -> list[float]:
    """For an observation."""
    return [each in these for each in every]


class Game(ABC, Generic[DealT]):
    name: str
    title: Phrase
    revision: int
    """Raised whenever a fix changes what is legal or what scores."""
    house_rules: HouseRules
    bots: Mapping[str, Callable[[int | str | None], Bot]]
    lesson: Lesson | None = None
    coach: Coach
    encoding: Encoding | None = None
    """Only for a game in which seats take turns."""
    caller: Caller | None = None
    speed_reveals_hand = False
    """A seat that answers at once shows that it had no choice, and so something of its hand."""

    @abstractmethod
    def shuffle(self, standing: Standing[DealT], lots: Lots) -> DealT: ...

    @abstractmethod
    def read_deal(self, standing: Standing[DealT], data: Json) -> DealT:
        """The deal in a record's round, or `BadInput`."""

    @abstractmethod
    def sample_rounds(self, view: Json, chance: Random) -> Iterator[Played[DealT]]:
        """Deals and moves, at random, that are likely to lead to a seat's view of a round in play."""

    @abstractmethod
    def start(self, standing: Standing[DealT], deal: DealT) -> Round: ...

    def practice_options(self, standing: Standing[DealT]) -> Options:
        """The options under which a first round is played as the next one of this match would be."""
        return standing.options

    def rounds_in_all(self, standing: Standing[DealT]) -> int | None:
        """How many the match will have as things stand, where that is known beforehand."""
        return standing.options.get("rounds")

    def is_over(self, standing: Standing[DealT]) -> bool:
        """Unless a game says otherwise, it is a race to `target` points."""
        return bool(max(standing.totals) >= standing.options["target"])

    def lowest_wins(self, options: Options) -> bool:
        return False

    def rank(self, options: Options, scores: Sequence[int]) -> tuple[int, ...]:
        """What places a seat with these scores: the least is first."""
        return (sum(scores) if self.lowest_wins(options) else -sum(scores),)

    def winners(self, standing: Standing[DealT]) -> list[Seat]:
        """Who wins if the match ends here."""
        ranks = [
            self.rank(standing.options, [row[seat] for row in standing.scores])
            for seat in range(standing.seats)
        ]
        return [seat for seat, rank in enumerate(ranks) if rank == min(ranks)]

    def briefing(self, standing: Standing[DealT]) -> Briefing | None:
        """For the next round on a score pad. None in a game that needs no pad."""
        return None

    def sides(self, options: Options, seats: int) -> list[list[Seat]]:
        """The seats that win and lose together."""
        return [[seat] for seat in range(seats)]

    def arrange(self, view: Json) -> list[str]:
        """The pieces of a hand that go best together, in order, in a game where some do."""
        return []
