"""The guided first round: a deal that is stacked so that a newcomer meets each idea in turn."""

from sobremesa.core.tiles import texts, whole_set
from sobremesa.search.game import Lesson

# In order: one's own train, a double, a draw, the Mexican train, an open train, one's own marker, going out.
_HANDS = [["9-4", "4-4", "4-2", "3-1", "7-5"], ["9-8", "8-3", "0-0", "5-0", "7-0"]]
_FIRST_DRAWS = ["9-6", "7-4", "1-0", "8-5", "8-2", "1-1"]
_ALL_BUT_THE_ENGINE = texts(whole_set(9))[:-1]
_OPTIONS = {"set": 9, "hand": 5, "rounds": 1}

LESSON = Lesson.stacked(_OPTIONS, _HANDS, "boneyard", _FIRST_DRAWS, _ALL_BUT_THE_ENGINE)
