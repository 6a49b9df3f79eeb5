"""The house rules of a round's end: the last tile, what tiles count, and bonuses."""

from collections.abc import Callable

from sobremesa.core.options import Choice, Need, OneOf, Option
from sobremesa.games.mexican_train.rules.twists.options import counts_points
from sobremesa.words import Phrase, _

OUT_BONUSES = [5, 10, 20, 25]

_SCORING = _("Last tile and scoring")
_POINTS = Need("objective", "points", _("This needs points to be counted, so it can't go with a race."))


def _amounts(amounts: list[int], says: Callable[[int], Phrase]) -> list[Choice]:
    some = [Choice(each, _("{count} points", count=each), says(each), needs=_POINTS) for each in amounts]
    return [Choice(0, _("No")), *some]


SCORING: list[Option] = [
    OneOf(
        name="last_tile",
        topic=_SCORING,
        question=_("Do you have to call your last tile?"),
        help=_("If you forget, another player can catch you."),
        usual=0,
        choices=[
            Choice(0, _("No")),
            Choice(
                1,
                _("Yes, or draw one"),
                _("Call out when you have one tile left. If somebody catches you first, you draw one."),
            ),
            Choice(
                2,
                _("Yes, or draw two"),
                _("Call out when you have one tile left. If somebody catches you first, you draw two."),
            ),
        ],
    ),
    OneOf(
        name="catch_window",
        topic=_SCORING,
        question=_("How long can you be caught?"),
        help=_("This is for a player who has one tile and hasn't called it."),
        usual="until-out",
        matters=lambda options: bool(options["last_tile"] > 0),
        choices=[
            Choice("until-out", _("Until you go out"), _("You can be caught until you call or go out.")),
            Choice(
                "next-turn",
                _("Until the next player has played"),
                _("You can be caught only until the next player has finished a turn."),
            ),
        ],
    ),
    OneOf(
        name="blank_side",
        topic=_SCORING,
        matters=counts_points,
        on_pad=True,
        question=_("How much is a blank half worth?"),
        help=_("This is for tiles left in your hand at the end of a round."),
        usual=0,
        choices=[
            Choice(0, _("Nothing"), _("A blank half is worth nothing.")),
            Choice(5, _("5 points"), _("A blank half is worth 5.")),
            Choice(25, _("25 points"), _("A blank half is worth 25.")),
        ],
    ),
    OneOf(
        name="double_blank",
        topic=_SCORING,
        matters=counts_points,
        on_pad=True,
        question=_("How much is the double blank worth?"),
        help=_("Many families make it the worst tile to get stuck with."),
        usual=0,
        choices=[
            Choice(0, _("Nothing"), _("The double blank is worth nothing.")),
            Choice(25, _("25 points"), _("The double blank is worth 25.")),
            Choice(50, _("50 points"), _("The double blank is worth 50.")),
        ],
    ),
    OneOf(
        name="doubles_twice",
        topic=_SCORING,
        matters=counts_points,
        on_pad=True,
        question=_("Do doubles count twice?"),
        help=_("This is for tiles left in your hand at the end of a round."),
        usual=False,
        choices=[
            Choice(False, _("No")),
            Choice(True, _("Yes"), _("Every double but the double blank counts twice.")),
        ],
    ),
    OneOf(
        name="ties",
        topic=_SCORING,
        matters=counts_points,
        on_pad=True,
        question=_("What if the game ends in a tie?"),
        help=_("This is for players who share the lowest total."),
        usual="shared",
        choices=[
            Choice("shared", _("The win is shared"), _("Players who tie share the win.")),
            Choice(
                "most-zeros",
                _("Most zero rounds wins"),
                _(
                    "A tie goes to whoever scored 0 or less in the most rounds, and then to whoever had "
                    "the lowest round above 0."
                ),
            ),
        ],
    ),
]

# These are settled after the twists, since they depend on the objective.
BONUSES: list[Option] = [
    OneOf(
        name="out_bonus",
        topic=_SCORING,
        matters=counts_points,
        on_pad=True,
        question=_("Is there a bonus for going out?"),
        help=_("It comes off your score, which can go below 0."),
        usual=0,
        choices=_amounts(
            OUT_BONUSES, lambda points: _("Going out takes {count} points off your score.", count=points)
        ),
    ),
    OneOf(
        name="open_penalty",
        topic=_SCORING,
        matters=lambda options: counts_points(options) and options["markers"] != "none",
        on_pad=True,
        question=_("Is there a penalty for an open train?"),
        help=_("It's for having your marker on when the round ends, unless you went out."),
        usual=0,
        choices=_amounts(
            [5, 10, 25],
            lambda points: _(
                "If your marker is on when the round ends and you didn't go out, add {count} points.",
                count=points,
            ),
        ),
    ),
]
