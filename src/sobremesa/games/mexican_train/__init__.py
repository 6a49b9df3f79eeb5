"""Mexican Train. docs/mexican-train.md has the rules that this follows."""

from collections.abc import Iterator, Sequence
from random import Random

from sobremesa.core.deals import Deal
from sobremesa.core.game import Briefing, Game, Played, Seat, Standing
from sobremesa.core.options import Options
from sobremesa.core.seals import Lots
from sobremesa.core.validation import Json
from sobremesa.games.mexican_train.bots import BOTS, sampling
from sobremesa.games.mexican_train.bots.encoding import ENCODING
from sobremesa.games.mexican_train.bots.planner import as_laid
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.coach import Coach
from sobremesa.games.mexican_train.coach.lesson import LESSON
from sobremesa.games.mexican_train.rules import Rules, deal, scoring, twists
from sobremesa.games.mexican_train.rules.briefing import briefing
from sobremesa.games.mexican_train.rules.round import Round
from sobremesa.games.mexican_train.rules.rulebooks import HOUSE_RULES
from sobremesa.games.mexican_train.rules.twists import go_out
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

    def sample_rounds(self, view: Json, chance: Random) -> Iterator[Played[Deal]]:
        return sampling.sample_rounds(view, chance)

    def practice_options(self, standing: Standing[Deal]) -> Options:
        engine = Rules(**standing.options).engine_of(go_out.counted(standing))
        return {**standing.options, "rounds": 1, "wins": 0, "first_engine": engine}

    def start(self, standing: Standing[Deal], deal: Deal) -> Round:
        return twists.start(Rules(**standing.options), go_out.counted(standing), deal, standing.totals)

    def rounds_in_all(self, standing: Standing[Deal]) -> int | None:
        rules = Rules(**standing.options)
        if rules.racing and rules.wins:
            return None
        return rules.rounds + len(standing.scores) - go_out.counted(standing)

    def is_over(self, standing: Standing[Deal]) -> bool:
        rounds = self.rounds_in_all(standing)
        return go_out.is_won(standing) if rounds is None else len(standing.scores) >= rounds

    def lowest_wins(self, options: Options) -> bool:
        return not Rules(**options).racing

    def rank(self, options: Options, scores: Sequence[int]) -> tuple[int, ...]:
        rules = Rules(**options)
        return super().rank(options, scores) if rules.racing else scoring.rank(rules, scores)

    def winners(self, standing: Standing[Deal]) -> list[Seat]:
        """A race that nobody has scored in has none."""
        return super().winners(standing) if self.lowest_wins(standing.options) or any(standing.totals) else []

    def briefing(self, standing: Standing[Deal]) -> Briefing:
        return briefing(Rules(**standing.options), go_out.counted(standing))

    def arrange(self, view: Json) -> list[str]:
        """The best train from the seat's own end, each tile with its touching half first."""
        position = Position(view)
        return as_laid(position.best_train(effort=50_000).tiles, position.end)
