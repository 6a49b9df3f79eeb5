"""The guided first round: a deal that is stacked so that a newcomer meets each idea in turn."""

from sobremesa.games.conquian.rules.cards import CARDS
from sobremesa.search.game import Lesson

# The newcomer hands on a lone card and passes the 11e. The other seat lays down 4e to 6e. Then come a set
# with the 3b, a run through the sota with the 10c, a chance to force the 7e, and a win with the 12b.
_HANDS = [
    ["1o", "3o", "3c", "6c", "7c", "10b", "12o", "12c"],
    ["1c", "2o", "2e", "4e", "5e", "5b", "6o", "11o"],
]
_FIRST_TURNED = ["11e", "6e", "3b", "10c", "4c", "7e", "12b", "12e"]

LESSON = Lesson.stacked({"hand": 8}, _HANDS, "stock", _FIRST_TURNED, CARDS)
