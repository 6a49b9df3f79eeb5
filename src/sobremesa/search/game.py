"""A whole game: its rules, with the bots and the coach that play by them."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, cast

from sobremesa.core.game import DealT, Game, Played
from sobremesa.core.match import Match
from sobremesa.core.options import Options
from sobremesa.core.seals import Seal, seeded_secret
from sobremesa.core.validation import Json
from sobremesa.search.bots import Bot, ViewT
from sobremesa.search.coach import Advice, Coach
from sobremesa.search.encoding import Encoding


@dataclass(frozen=True)
class Lesson:
    """A short round, stacked so that a newcomer meets each idea in turn."""

    options: Options
    bots: Sequence[str]
    deal: Json

    @classmethod
    def stacked(
        cls, options: Options, hands: list[list[str]], pile: str, top: list[str], pieces: Iterable[str]
    ) -> "Lesson":
        """Make a lesson against `steady`. The deal's `pile` has `top`, and then the rest of the `pieces`."""
        rest = [piece for piece in pieces if piece not in set(top).union(*hands)]
        return cls(options, ["steady"], {"first": 0, "hands": hands, pile: top + rest})


class PlayableGame(Game[DealT], Generic[DealT, ViewT]):
    bots: Mapping[str, Callable[[int | str | None], Bot[ViewT]]]
    coach: Coach[ViewT] | None = None
    """A game with nothing to decide has no coach, and overrides `advise`."""
    lesson: Lesson | None = None
    encoding: Encoding | None = None
    """The game as numbers, which only a game of turns can have."""
    _is_warm = False

    @abstractmethod
    def sample_rounds(self, view: ViewT, chance: Random) -> Iterator[Played[DealT]]:
        """Yield random deals, with their moves, that are likely to lead to a seat's view."""

    def advise(self, view: ViewT, effort: float, move: str | None = None, piece: str | None = None) -> Advice:
        """Name a move, or take the one given, and say why it is good, or better than playing `piece`."""
        assert self.coach
        return self.coach.hint(view, effort, move, piece)

    def arrange(self, view: ViewT) -> list[str]:
        """Return the pieces of a hand that go best together, in order, in a game where some do."""
        return []

    def warm_up(self) -> None:
        """Load or compile the game's kernel, if it has one, by having the coach search a first position."""
        if self.coach and not self._is_warm:
            seats = self.house_rules.default_seats
            match = Match(self, [f"Player {seat + 1}" for seat in range(seats)], None, {})
            match.deal(Seal.of(seeded_secret(0, 0)))
            self.coach.luck(cast(ViewT, match.view(match.waiting[0])), [0] * seats, 0)
            self._is_warm = True


AnyGame = PlayableGame[Any, Any]
