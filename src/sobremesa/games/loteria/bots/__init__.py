"""The computer players. There is nothing to decide, so they differ only in pace."""

from random import Random

from sobremesa.games.loteria.rules.boards import is_complete, pattern_of
from sobremesa.games.loteria.rules.moves import CLAIM, MARKS, NEXT
from sobremesa.games.loteria.rules.view import View
from sobremesa.search.bots import Bot, Remark

SECONDS_TO_CATCH_UP = 0.5
SECONDS_TO_SPEAK = 1.0


class Player(Bot[View]):
    seconds = 1.2, 2.4
    """The least and the most seconds that this bot takes to find a picture."""

    def choose(self, view: View) -> str:
        remark = self.remark(view)
        return str(remark.move if remark else NEXT)

    def remark(self, view: View) -> Remark | None:
        """The next bean or claim, with its delay counted from the latest call."""
        latest = view["called"][-1:]
        looking = Random(f"{view['seat']}/{latest}").uniform(*self.seconds)
        if CLAIM in view["legal"]:
            earlier = is_complete(
                view["boards"], pattern_of(view["options"]), set(view["marks"]) - set(latest)
            )
            return Remark(CLAIM, (SECONDS_TO_CATCH_UP if earlier else looking) + SECONDS_TO_SPEAK)
        for card in view["called"]:
            if MARKS[card] in view["legal"]:
                return Remark(MARKS[card], looking if card in latest else SECONDS_TO_CATCH_UP)
        return None


class Steady(Player):
    seconds = 2.0, 3.5


class Easy(Player):
    seconds = 3.5, 6.0


BOTS = {"random": Easy, "greedy": Player, "easy": Easy, "steady": Steady, "master": Player}
