"""Mexican Train. docs/mexican-train.md has the rules that this follows."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from sobremesa.core.deals import Deal
from sobremesa.core.game import Briefing, Objective, Played, SheetClues, Standing
from sobremesa.core.moves import Seat
from sobremesa.core.options import Options
from sobremesa.core.seals import Lots
from sobremesa.core.validation import Json
from sobremesa.games.mexican_train.bots import Player, sampling
from sobremesa.games.mexican_train.bots.encoding import ENCODING
from sobremesa.games.mexican_train.bots.planner import as_laid
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.coach import Explainer
from sobremesa.games.mexican_train.coach.lesson import LESSON
from sobremesa.games.mexican_train.rules import Rules, deal, match, scoring
from sobremesa.games.mexican_train.rules.briefing import briefing, sheet_options
from sobremesa.games.mexican_train.rules.round import Round
from sobremesa.games.mexican_train.rules.rulebooks import HOUSE_RULES
from sobremesa.games.mexican_train.rules.view import View
from sobremesa.search.coach import Coach
from sobremesa.search.game import PlayableGame
from sobremesa.words import _


class MexicanTrain(PlayableGame[Deal, View]):
    name = "mexican-train"
    title = _("Mexican Train")
    revision = 1
    house_rules = HOUSE_RULES
    objective_titles = {"go-out": _("Race to go out")}  # noqa: RUF012
    has_score_pad = True
    bots = Player.by_level()
    lesson = LESSON
    coach = Coach(Explainer, playouts=6000)
    encoding = ENCODING

    def shuffle(self, standing: Standing[Deal], lots: Lots) -> Deal:
        return deal.shuffle(standing, lots)

    def read_deal(self, standing: Standing[Deal], data: Json) -> Deal:
        return deal.read(standing, data)

    def sample_rounds(self, view: View, chance: Random) -> Iterator[Played[Deal]]:
        return sampling.sample_rounds(view, chance)

    def practice_options(self, standing: Standing[Deal]) -> Options:
        engine = Rules(**standing.options).engine_of(match.counted(standing))
        return {**standing.options, "rounds": 1, "wins": 0, "first_engine": engine, "engine_order": "down"}

    def start(self, standing: Standing[Deal], deal: Deal) -> Round:
        return match.referee(Rules(**standing.options), match.counted(standing), deal, standing.totals)

    def rounds_in_all(self, standing: Standing[Deal]) -> int | None:
        return match.rounds_in_all(standing)

    def is_over(self, standing: Standing[Deal]) -> bool:
        return match.is_over(standing)

    def objective(self, options: Options) -> Objective:
        if options.get("objective") == "go-out":
            return Objective("go-out", counts_wins=True, target=options.get("wins", 0))
        return Objective(lowest_wins=True)

    def rank(self, options: Options, scores: Sequence[int]) -> tuple[int, ...]:
        rules = Rules(**options)
        return super().rank(options, scores) if rules.racing else scoring.rank(rules, scores)

    def winners(self, standing: Standing[Deal]) -> list[Seat]:
        """Return the winners. A race in which nobody has scored has none."""
        return (
            super().winners(standing) if not Rules(**standing.options).racing or any(standing.totals) else []
        )

    def train_lengths(self, moves: Sequence[str]) -> Mapping[Seat, int]:
        trains = (move.partition(">")[2] for move in moves)
        return Counter(int(train) for train in trains if train.isdecimal())

    def sides(self, options: Options, seats: int) -> list[list[Seat]]:
        return Rules(**options).sides(seats)

    def sheet_options(self, sheet: SheetClues) -> Options:
        return sheet_options(sheet)

    def briefing(self, standing: Standing[Deal]) -> Briefing:
        return briefing(Rules(**standing.options), match.counted(standing))

    def arrange(self, view: View) -> list[str]:
        """Return the best train from the seat's own end, each tile with its touching half first."""
        position = Position(view)
        return as_laid(position.best_train(effort=50_000).tiles, position.end)
