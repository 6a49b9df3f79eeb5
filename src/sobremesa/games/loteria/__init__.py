"""Lotería. docs/loteria.md has the rules that this follows."""

from collections.abc import Iterator, Sequence
from random import Random

from sobremesa.core.errors import IllegalMove
from sobremesa.core.game import Caller, Crowd, PaperPlayer, Played, Standing
from sobremesa.core.moves import Seat
from sobremesa.core.options import Options
from sobremesa.core.seals import Lots
from sobremesa.core.validation import Json
from sobremesa.games.loteria.bots import BOTS, Player, advice, sampling
from sobremesa.games.loteria.rules import deal, paper_players, refusals
from sobremesa.games.loteria.rules.boards import pattern_of
from sobremesa.games.loteria.rules.deal import Deal
from sobremesa.games.loteria.rules.moves import (
    NEXT,
    Choose,
    is_hosts_move,
    is_paper_claim,
    is_take_back,
    read_move,
)
from sobremesa.games.loteria.rules.options import HOUSE_RULES
from sobremesa.games.loteria.rules.round import Round
from sobremesa.games.loteria.rules.view import View
from sobremesa.search.coach import Advice
from sobremesa.search.game import PlayableGame
from sobremesa.words import _


class Loteria(PlayableGame[Deal, View]):
    name = "loteria"
    title = _("Lotería")
    revision = 1
    house_rules = HOUSE_RULES
    takes_turns = can_be_rated = can_take_back = False
    has_printed_boards = True
    caller = Caller(NEXT, is_hosts_move, holds=Round.is_closed_by, takes_back=is_take_back)
    crowd = Crowd(each_seat="boards")
    bots = BOTS

    def shuffle(self, standing: Standing[Deal], lots: Lots) -> Deal:
        return deal.shuffle(standing, lots)

    def read_deal(self, standing: Standing[Deal], data: Json) -> Deal:
        return deal.read(standing, data)

    def sample_rounds(self, view: View, chance: Random) -> Iterator[Played[Deal]]:
        return sampling.rounds(view, chance)

    def advise(self, view: View, effort: float, move: str | None = None, piece: str | None = None) -> Advice:
        move = move or Player().choose(view)
        return Advice(move, advice.sentences(view, move))

    def practice_options(self, standing: Standing[Deal]) -> Options:
        return {**standing.options, "rounds": 1}

    def start(self, standing: Standing[Deal], deal: Deal) -> Round:
        return Round(pattern_of(standing.options), deal)

    def is_over(self, standing: Standing[Deal]) -> bool:
        return bool(len(standing.scores) >= standing.options["rounds"])

    def winners(self, standing: Standing[Deal]) -> list[Seat]:
        return super().winners(standing) if any(standing.totals) else []

    def paper_winners(self, rounds: Sequence[Played[Deal]]) -> list[list[PaperPlayer]]:
        return paper_players.winners(played.moves for played in rounds)

    def check_for_latecomers(self, played: Played[Deal], options: Options, move: str) -> None:
        if isinstance(choice := read_move(move), Choose) and played.seal:
            own = {**options, **played.options}
            dealt = deal.for_every_seat(played.seal, own["boards"], tuple(own["without"]))
            if any(frozenset(choice.cards) in boards for boards in dealt[len(played.deal.boards) :]):
                raise IllegalMove(*refusals.TAKEN)

    def may_come_late(self, move: str) -> bool:
        return is_paper_claim(move)
