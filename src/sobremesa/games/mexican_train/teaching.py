"""The outline of the rules page, and the guided first round."""

from sobremesa.core.game import Lesson
from sobremesa.core.tiles import texts, whole_set
from sobremesa.words import Phrase, _

OUTLINE: list[tuple[Phrase, list[Phrase | str]]] = [
    (_("The aim"), ["objective", "rounds", "wins"]),
    (_("Setting up"), ["set", "hand", "first_engine", "engine"]),
    (
        _("Your turn"),
        [
            _("Lay one tile that matches the end of a train you may use. If you can play, you must."),
            _("If you cannot, draw a tile, and play it if it fits. If there is none to draw, pass."),
            "opening",
            "own_first",
            "mexican_start",
        ],
    ),
    (_("Open and private trains"), ["markers", "marker_on", "marker_off"]),
    (_("Doubles"), ["doubles", "draws", "chicken_foot", "free_pass", "wild_blank"]),
    (
        _("The end of a round"),
        [
            _(
                "A round ends when somebody lays a last tile, "
                "or when the boneyard is empty and nobody can play."
            ),
            "out_on_double",
            "last_tile",
            "catch_window",
            "whistle",
        ],
    ),
    (_("Scoring"), ["blank_side", "double_blank", "top_double", "ties"]),
]

# In order: one's own train, a double, a draw, the Mexican train, an open train, one's own marker, going out.
_HANDS = [["9-4", "4-4", "4-2", "3-1", "7-5"], ["9-8", "8-3", "0-0", "5-0", "7-0"]]
_FIRST_DRAWS = ["9-6", "7-4", "1-0", "8-5", "8-2", "1-1"]
_PLACED = {"9-9", *_HANDS[0], *_HANDS[1], *_FIRST_DRAWS}

LESSON = Lesson(
    options={"set": 9, "hand": 5, "rounds": 1},
    bots=["steady"],
    deal={
        "first": 0,
        "hands": _HANDS,
        "boneyard": _FIRST_DRAWS + [tile for tile in texts(whole_set(9)) if tile not in _PLACED],
    },
)
