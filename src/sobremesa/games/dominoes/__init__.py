"""Dominoes with the double-six set. docs/dominoes.md has the rules that this follows."""

from collections.abc import Iterator
from random import Random

from sobremesa.core.deals import Deal, read_deal
from sobremesa.core.game import Briefing, Objective, Played, SheetClues, Standing
from sobremesa.core.moves import Seat
from sobremesa.core.options import Options
from sobremesa.core.seals import Lots
from sobremesa.core.validation import Json
from sobremesa.games.dominoes.bots import Player, sampling
from sobremesa.games.dominoes.bots.encoding import ENCODING
from sobremesa.games.dominoes.coach import Explainer
from sobremesa.games.dominoes.coach.lesson import LESSON
from sobremesa.games.dominoes.rules import SET, Rules, deal
from sobremesa.games.dominoes.rules.briefing import briefing
from sobremesa.games.dominoes.rules.round import Round
from sobremesa.games.dominoes.rules.rulebooks import HOUSE_RULES
from sobremesa.games.dominoes.rules.view import View
from sobremesa.search.coach import Coach
from sobremesa.search.game import PlayableGame
from sobremesa.words import _


class Dominoes(PlayableGame[Deal, View]):
    name = "dominoes"
    title = _("Dominoes")
    revision = 1
    house_rules = HOUSE_RULES
    objective_titles = {"against": _("Points against you")}  # noqa: RUF012
    has_score_pad = True
    bots = Player.by_level()
    lesson = LESSON
    coach = Coach(Explainer, playouts=12_000)
    encoding = ENCODING

    def shuffle(self, standing: Standing[Deal], lots: Lots) -> Deal:
        return deal.shuffle(standing, lots)

    def read_deal(self, standing: Standing[Deal], data: Json) -> Deal:
        return read_deal(data, SET, standing.seats, standing.options["hand"])

    def sample_rounds(self, view: View, chance: Random) -> Iterator[Played[Deal]]:
        return (Played(each, moves=view["moves"]) for each in sampling.deals(view, chance))

    def practice_options(self, standing: Standing[Deal]) -> Options:
        forced = Rules(**standing.options).forces_the_lead(len(standing.scores))
        return standing.options if forced else {**standing.options, "forced_lead": "never"}

    def start(self, standing: Standing[Deal], deal: Deal) -> Round:
        return Round(Rules(**standing.options), len(standing.scores), standing.totals, deal)

    def objective(self, options: Options) -> Objective:
        if options.get("award") == "own":
            return Objective("against", lowest_wins=True, target=options.get("target", 0))
        return super().objective(options)

    def sides(self, options: Options, seats: int) -> list[list[Seat]]:
        return Rules(**options).sides(seats)

    def sheet_options(self, sheet: SheetClues) -> Options:
        return {"teams": True} if sheet.pairs == 2 else {}

    def briefing(self, standing: Standing[Deal]) -> Briefing:
        return briefing(Rules(**standing.options), standing.scores)
