"""The guided first round: a deal that is stacked so that a newcomer meets each idea in turn."""

from sobremesa.core.tiles import texts
from sobremesa.games.dominoes.rules import SET
from sobremesa.search.game import Lesson

# The lead, a match, a draw, a choice of tiles, a double, and going out whatever is chosen.
_HANDS = [["6-6", "6-1", "4-3", "2-2"], ["6-0", "5-5", "5-0", "4-1"]]
_FIRST_DRAWS = ["5-2", "1-1", "6-3", "3-2"]
_PLACED = {*_HANDS[0], *_HANDS[1], *_FIRST_DRAWS}

LESSON = Lesson(
    options={"hand": 4},
    bots=["steady"],
    deal={
        "first": 0,
        "hands": _HANDS,
        "boneyard": _FIRST_DRAWS + [tile for tile in texts(SET) if tile not in _PLACED],
    },
)
