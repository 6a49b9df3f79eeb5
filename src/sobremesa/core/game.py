"""What a game's rules provide. A deal and moves go in and the state comes out: no I/O, clock or chance."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from sobremesa.core.moves import Move, Seat
from sobremesa.core.options import HouseRules, Options
from sobremesa.core.seals import Lots, Seal
from sobremesa.core.validation import Json
from sobremesa.core.view import RoundView
from sobremesa.words import Phrase, _


class Deal(Protocol):
    def written(self) -> Json:
        """Return the deal's keys in a record."""


class Round(Protocol):
    """The referee of one deal."""

    over: bool
    turns_taken: int
    moves: list[str]
    """The moves made, as a record has them: `"0:12-5>M"`."""

    @property
    def scored(self) -> Sequence[int]:
        """Each seat's points so far. It is empty in a game that scores only at the end of a round."""

    @property
    def waiting(self) -> list[Seat]: ...

    def legal(self, seat: Seat) -> list[Move]: ...

    def play(self, seat: Seat, text: str) -> None:
        """Make the move, or raise `IllegalMove` and change nothing."""

    def why_not(self, seat: Seat, piece: str) -> Phrase | None:
        """Say why a piece in the seat's hand cannot be played now, or return None if it can."""

    def may_remark(self) -> Iterable[Seat]:
        """The seats that may have a remark: a move that is made without being waited for."""

    def announcements(self) -> list[tuple[Seat, Move]]:
        """The remarks that any attentive player would make now, such as calling a last tile."""

    def scores(self) -> list[int]: ...

    def public_view(self, face_up: bool) -> RoundView:
        """The fields of a view that everybody may know. `face_up` adds their hands."""

    def private_view(self, seat: Seat | None) -> Mapping[str, object]:
        """The fields of a view that only `seat` may know."""


DealT = TypeVar("DealT", bound=Deal)


@dataclass
class Played(Generic[DealT]):
    """A round as the match remembers it."""

    deal: DealT
    seal: Seal | None = None
    options: Options = field(default_factory=dict)
    """The round's options that differ from the match's."""
    moves: list[str] = field(default_factory=list)
    scores: list[int] | None = None
    round: Round | None = None
    """The referee, which only the match's latest round keeps."""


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


class Objective(NamedTuple):
    """How a match is won."""

    name: str = "points"
    """The name under which ratings are stored, apart from those for the game's other objectives."""
    lowest_wins: bool = False
    counts_wins: bool = False
    """Whether a round scores one win, and no points."""
    target: int = 0
    """The total that ends the match, or 0 if the number of rounds does. With `lowest_wins` it is a limit."""


@dataclass(frozen=True)
class Caller:
    """A game's caller turns up the cards. Seat 0 is always waited for, and a table calls in its name."""

    move: str
    """The move that calls the next card."""
    is_hosts_move: Callable[[str], bool]
    """Whether some text is one of seat 0's moves that the host makes, wherever the host sits."""
    holds: Callable[[Any, str], bool]
    """Given the round and the move just made: whether the next call would end the round, and so must wait."""
    takes_back: Callable[[str], bool]
    """Whether a move takes a call back, after which the caller's clock starts again."""


@dataclass(frozen=True)
class Crowd:
    """A game for a crowd has many moves at once. Latecomers get new seats, and no bot replaces a leaver."""

    each_seat: str
    """The key of a deal that has an item for each seat. A deal for one more seat must only add to it."""


@dataclass(frozen=True, eq=False)
class PaperPlayer:
    """Somebody who has won with a printed board. Without a name, the board's number stands for them."""

    name: str | None
    board: int


@dataclass(frozen=True)
class Briefing:
    """What a score pad tells the people at a real table before a round."""

    opening: Phrase
    """The sentence that says who starts. It may have the hole `{starter}`, for whoever is next to."""
    engine: str | None = None
    worth: Mapping[str, int] = field(default_factory=dict)
    """The points that each tile counts, where a score is made of tiles."""
    winner_takes: Literal["others", "difference", "all"] | None = None
    """Whose tiles a round's winner scores. None: each player's own count against that player."""
    multiple: int = 1
    """The number that scores are multiples of. Above 1, points are also made during the round."""
    stake: int | None = None
    """What the round is worth, where its winner simply scores that."""
    highest: int | None = None
    """The highest number on a tile, in a game of tiles."""
    no_winner: Phrase = field(default_factory=lambda: _("Nobody"))
    """The answer to "Who won?" when nobody did."""
    winner_is_spared: bool = False
    """Whether the round's winner scores nothing, even with tiles left, while the others count their own."""
    winning_bonus: tuple[Phrase, int] | None = None
    """The name and points of something that the round's winner may add, after any rounding."""
    playing_bonus: tuple[Phrase, int] | None = None
    """The name and points of something that any side may score during the round, any number of times."""
    going_out: int | None = None
    """The score of the side that goes out, where that is not simply what its tiles count."""
    open_penalty: int = 0
    """What each player whose train is open adds, unless their side went out."""


class SheetClues(NamedTuple):
    """What a score sheet shows of the rules that it was kept under."""

    rounds: int
    """The number of rounds that it lists."""
    all_played: bool
    engines: Sequence[int]
    """The rounds' numbers, if they are those of doubles."""
    below_zero: Collection[int]
    """The different scores below 0 that it has."""
    pairs: int
    """The number of pairs, if each player always has the score of the one opposite, or else 0."""


class Game(ABC, Generic[DealT]):
    """A game's rules. Shared code learns what a game can do from these fields, and never from its name."""

    name: str
    title: Phrase
    revision: int
    """The revision of the rules, which rises whenever a fix changes what is legal or what scores."""
    house_rules: HouseRules
    objective_titles: Mapping[str, Phrase] = {}
    """The title of each objective but "points", by its name."""
    takes_turns = True
    """Whether seats play one after another from hidden hands, so that their order matters."""
    can_be_rated = True
    can_take_back = True
    has_score_pad = False
    """Whether the game has a `briefing`, and so can be scored on a pad and played at a club night."""
    has_printed_boards = False
    speed_reveals_hand = False
    """Whether a seat that answers at once shows that it had no choice, and so something of its hand."""
    caller: Caller | None = None
    crowd: Crowd | None = None

    @abstractmethod
    def shuffle(self, standing: Standing[DealT], lots: Lots) -> DealT: ...

    @abstractmethod
    def read_deal(self, standing: Standing[DealT], data: Json) -> DealT:
        """Return the deal in a record's round, or raise `BadInput`."""

    @abstractmethod
    def start(self, standing: Standing[DealT], deal: DealT) -> Round: ...

    def practice_options(self, standing: Standing[DealT]) -> Options:
        """The options under which a first round is played as the next one of this match would be."""
        return standing.options

    def objective(self, options: Options) -> Objective:
        """How a match is won. Some options may be missing, as a night's are until a table is seated."""
        return Objective(target=options.get("target", 0))

    def rounds_in_all(self, standing: Standing[DealT]) -> int | None:
        """The number of rounds that the match will have as things stand, where that is known beforehand."""
        return standing.options.get("rounds")

    def is_over(self, standing: Standing[DealT]) -> bool:
        """Unless a game says otherwise, a match ends when somebody reaches the objective's target."""
        return max(standing.totals) >= self.objective(standing.options).target

    def rank(self, options: Options, scores: Sequence[int]) -> tuple[int, ...]:
        """The sort key of a seat with these scores. The least is the best."""
        return (sum(scores) if self.objective(options).lowest_wins else -sum(scores),)

    def winners(self, standing: Standing[DealT]) -> list[Seat]:
        """The seats that win if the match ends here."""
        ranks = [
            self.rank(standing.options, [row[seat] for row in standing.scores])
            for seat in range(standing.seats)
        ]
        return [seat for seat, rank in enumerate(ranks) if rank == min(ranks)]

    def paper_winners(self, rounds: Sequence[Played[DealT]]) -> list[list[PaperPlayer]]:
        """For each round, who had each printed board that won it, in a game that `has_printed_boards`."""
        return []

    def train_lengths(self, moves: Sequence[str]) -> Mapping[Seat, int]:
        """The number of tiles in each seat's own train after a round's moves, in a game that has trains."""
        return {}

    def check_for_latecomers(self, played: Played[DealT], options: Options, move: str) -> None:
        """In a `crowd`, refuse a move that would be illegal once the seal had dealt to further seats."""
        return

    def may_come_late(self, move: str) -> bool:
        """Whether some text is a move that a round takes even after its end, until the next deal."""
        return False

    def briefing(self, standing: Standing[DealT]) -> Briefing:
        """What a score pad says before the next round, in a game that `has_score_pad`."""
        raise NotImplementedError

    def sheet_options(self, sheet: SheetClues) -> Options:
        """The options that somebody's own score sheet shows."""
        return {}

    def sides(self, options: Options, seats: int) -> list[list[Seat]]:
        """The seats that win and lose together."""
        return [[seat] for seat in range(seats)]
