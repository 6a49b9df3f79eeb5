"""Conquián, with the Spanish deck. docs/conquian.md has the rules that this follows."""

from collections.abc import Iterator
from random import Random

from sobremesa.core.game import Briefing, Game, Played, Standing
from sobremesa.core.seals import Lots
from sobremesa.core.shapes import Json
from sobremesa.games.conquian import deal, guessing
from sobremesa.games.conquian.bots import BOTS
from sobremesa.games.conquian.coach import Coach
from sobremesa.games.conquian.deal import Deal
from sobremesa.games.conquian.encoding import ENCODING
from sobremesa.games.conquian.round import Round
from sobremesa.games.conquian.rulebooks import HOUSE_RULES
from sobremesa.games.conquian.rules import Rules
from sobremesa.games.conquian.teaching import LESSON
from sobremesa.words import _


class Conquian(Game[Deal]):
    name = "conquian"
    title = _("Conquián")
    revision = 1
    house_rules = HOUSE_RULES
    bots = BOTS
    lesson = LESSON
    coach = Coach()
    encoding = ENCODING
    haste_tells = True

    def shuffle(self, standing: Standing[Deal], lots: Lots) -> Deal:
        return deal.shuffle(standing, lots)

    def read_deal(self, standing: Standing[Deal], data: Json) -> Deal:
        return deal.read(standing, data)

    def rounds_like(self, view: Json, chance: Random) -> Iterator[Played[Deal]]:
        return guessing.rounds(view, chance)

    def start(self, standing: Standing[Deal], deal: Deal) -> Round:
        rules = Rules(**standing.options)
        return Round(rules, rules.stake_after(standing.scores), deal)

    def briefing(self, standing: Standing[Deal]) -> Briefing:
        stake = Rules(**standing.options).stake_after(standing.scores)
        return Briefing(_("{starter} turns up the first card."), stake=stake)
