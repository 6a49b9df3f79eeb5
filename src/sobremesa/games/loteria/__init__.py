"""Lotería. docs/loteria.md has the rules that this follows."""

from collections.abc import Iterator
from random import Random

from sobremesa.core.game import Caller, Game, Played, Seat, Standing
from sobremesa.core.options import Options
from sobremesa.core.seals import Lots
from sobremesa.core.validation import Json
from sobremesa.games.loteria.bots import BOTS, sampling
from sobremesa.games.loteria.coach import Coach
from sobremesa.games.loteria.rules import deal
from sobremesa.games.loteria.rules.deal import Deal
from sobremesa.games.loteria.rules.moves import NEXT
from sobremesa.games.loteria.rules.options import HOUSE_RULES
from sobremesa.games.loteria.rules.round import Round
from sobremesa.words import _


class Loteria(Game[Deal]):
    name = "loteria"
    title = _("Lotería")
    revision = 1
    house_rules = HOUSE_RULES
    bots = BOTS
    coach = Coach()
    caller = Caller(NEXT, hosts_verbs={NEXT, "paper"}, holds=Round.is_closed_by, each_seat="boards")

    def shuffle(self, standing: Standing[Deal], lots: Lots) -> Deal:
        return deal.shuffle(standing, lots)

    def read_deal(self, standing: Standing[Deal], data: Json) -> Deal:
        return deal.read(standing, data)

    def sample_rounds(self, view: Json, chance: Random) -> Iterator[Played[Deal]]:
        return sampling.rounds(view, chance)

    def practice_options(self, standing: Standing[Deal]) -> Options:
        return {**standing.options, "rounds": 1}

    def start(self, standing: Standing[Deal], deal: Deal) -> Round:
        return Round(standing.options["pattern"], deal)

    def is_over(self, standing: Standing[Deal]) -> bool:
        return bool(len(standing.scores) >= standing.options["rounds"])

    def winners(self, standing: Standing[Deal]) -> list[Seat]:
        return super().winners(standing) if any(standing.totals) else []
