"""The guided first round: a deal that is stacked so that a newcomer meets each idea in turn."""

from sobremesa.core.tiles import texts
from sobremesa.games.dominoes.rules import SET
from sobremesa.search.game import Lesson

# The lead, a match, a draw, a choice of tiles, a double, and going out whatever is chosen.
_HANDS = [["6-6", "6-1", "4-3", "2-2"], ["6-0", "5-5", "5-0", "4-1"]]
_FIRST_DRAWS = ["5-2", "1-1", "6-3", "3-2"]

LESSON = Lesson.stacked({"hand": 4}, _HANDS, "boneyard", _FIRST_DRAWS, texts(SET))
