"""The outline of the rules page, and the guided first round."""

from sobremesa.core.game import Lesson
from sobremesa.core.tiles import texts
from sobremesa.games.dominoes.rules import SET
from sobremesa.words import Phrase, _

OUTLINE: list[tuple[Phrase, list[Phrase | str]]] = [
    (_("The aim"), [_("Be rid of your tiles first, and score for the ones that are left."), "target"]),
    (
        _("Setting up"),
        [_("The set is double-6, with 28 tiles."), "teams", "hand", "forced_lead", "next_lead"],
    ),
    (
        _("Your turn"),
        [_("Lay one tile that matches an end of the line. If you can play, you must."), "drawing", "reserve"],
    ),
    (
        _("The end of a round"),
        [
            _("Whoever lays a last tile wins the round."),
            _(
                "If nobody can play and nothing can be drawn, the round is blocked: a cierre. "
                "The side with fewest pips wins it. If sides tie for fewest, nobody does."
            ),
        ],
    ),
    (_("Scoring"), ["award", "fives"]),
]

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
