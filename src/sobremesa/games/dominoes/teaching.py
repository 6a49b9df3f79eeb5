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

# In order: the lead, a match, a draw, a choice of ends, a double, going out.
_HANDS = [["6-6", "6-4", "3-3", "5-3"], ["6-2", "4-1", "5-4", "0-0"]]
_FIRST_DRAWS = ["5-2", "4-0"]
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
