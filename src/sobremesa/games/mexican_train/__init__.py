"""Mexican Train. docs/mexican-train.md has the rules that this follows."""

from collections.abc import Iterator, Sequence
from random import Random

from sobremesa.core.deals import Deal
from sobremesa.core.game import Briefing, Game, Played, Standing
from sobremesa.core.options import Options
from sobremesa.core.seals import Lots
from sobremesa.core.shapes import Json
from sobremesa.games.mexican_train import deal, guessing, scoring
from sobremesa.games.mexican_train.bots import BOTS
from sobremesa.games.mexican_train.briefing import briefing
from sobremesa.games.mexican_train.coach import Coach
from sobremesa.games.mexican_train.encoding import ENCODING
from sobremesa.games.mexican_train.planner import as_laid
from sobremesa.games.mexican_train.position import Position
from sobremesa.games.mexican_train.round import Round
from sobremesa.games.mexican_train.rulebooks import HOUSE_RULES
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.teaching import LESSON
from sobremesa.words import _


class MexicanTrain(Game[Deal]):
    name = "mexican-train"
    title = _("Mexican Train")
    revision = 1
    house_rules = HOUSE_RULES
    bots = BOTS
    lesson = LESSON
    coach = Coach()
    encoding = ENCODING

    def shuffle(self, standing: Standing[Deal], lots: Lots) -> Deal:
        return deal.shuffle(standing, lots)

    def read_deal(self, standing: Standing[Deal], data: Json) -> Deal:
        return deal.read(standing, data)

    def rounds_like(self, view: Json, chance: Random) -> Iterator[Played[Deal]]:
        return (Played(each, moves=view["moves"]) for each in guessing.deals(view, chance))

    def by_itself(self, options: Options, round_number: int) -> Options:
        return {**options, "rounds": 1, "first_engine": Rules(**options).engine_of(round_number)}

    def start(self, standing: Standing[Deal], deal: Deal) -> Round:
        return Round(Rules(**standing.options), len(standing.scores), deal)

    def is_over(self, standing: Standing[Deal]) -> bool:
        return bool(len(standing.scores) >= standing.options["rounds"])

    def lowest_wins(self, options: Options) -> bool:
        return True

    def rank(self, options: Options, scores: Sequence[int]) -> tuple[int, ...]:
        return scoring.rank(Rules(**options), scores)

    def briefing(self, standing: Standing[Deal]) -> Briefing:
        return briefing(Rules(**standing.options), len(standing.scores))

    def arrange(self, view: Json) -> list[str]:
        """The best train from the seat's own end, each tile with its touching half first."""
        position = Position(view)
        return as_laid(position.best_train(effort=50_000).tiles, position.end)
