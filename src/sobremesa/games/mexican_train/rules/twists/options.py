"""The twists as house rules. Manual markers are a choice of `markers`, among the plain ones."""

from sobremesa.core.options import TWIST, Choice, Need, Number, OneOf, Option, Options
from sobremesa.games.mexican_train.rules.names import SHARED
from sobremesa.words import _, n_

_COVERING = Need(
    "doubles",
    "cover",
    _("This needs doubles to be covered. Under “What happens after a double?”, choose “You must cover it”."),
)
_NO = _("No")


def counts_points(options: Options) -> bool:
    return bool(options["objective"] == "points")


def counts_rounds(options: Options) -> bool:
    return counts_points(options) or not options["wins"]


TWISTS: list[Option] = [
    OneOf(
        name="chicken_foot",
        topic=TWIST,
        question=_("Chicken foot"),
        help=_("A double needs three tiles, its toes, before the game goes on."),
        usual="off",
        choices=[
            Choice("off", _NO),
            Choice(
                "own",
                _("On your own train"),
                _("A double on your own train is a chicken foot."),
                needs=_COVERING,
            ),
            Choice(
                "personal",
                _("On any player's train"),
                _("A double on any player's train is a chicken foot."),
                needs=_COVERING,
            ),
            Choice("all", _("On every train"), _("Every double is a chicken foot."), needs=_COVERING),
        ],
        besides=_(
            "A foot needs three tiles, or as many as are left with its number. You have to play the "
            "first, which ends your turn, and each of the others takes a whole turn. The train continues "
            "from the last one."
        ),
    ),
    OneOf(
        name="top_double",
        topic=TWIST,
        on_pad=True,
        question=_("The top double counts twice"),
        help=_("That makes the set's highest double the worst tile to get stuck with."),
        usual=False,
        matters=counts_points,
        choices=[Choice(False, _NO), Choice(True, _("Yes"), _("The set's highest double counts twice."))],
    ),
    OneOf(
        name="free_pass",
        topic=TWIST,
        question=_("Free pass"),
        help=_("If you can't cover your own double, you can leave it for the next player."),
        usual=False,
        choices=[
            Choice(False, _NO),
            Choice(
                True,
                _("Yes"),
                _(
                    "If you can't cover the double you just played, you can pass without drawing. That "
                    "pass doesn't put your marker on."
                ),
                needs=_COVERING,
            ),
        ],
    ),
    OneOf(
        name="objective",
        topic=TWIST,
        on_pad=True,
        question=_("Race to go out"),
        help=_("Whoever goes out wins the round, and leftover tiles don't count."),
        usual="points",
        choices=[
            Choice(
                "points",
                _("No, count points"),
                _(
                    "Get rid of your tiles. When a round ends, the dots on the ones you have left count "
                    "against you. The lowest total wins."
                ),
            ),
            Choice(
                "go-out",
                _("Yes, count wins"),
                _(
                    "Be the first to play all your tiles to win the round. If nobody does, the round is "
                    "dealt again, up to two times."
                ),
            ),
        ],
    ),
    Number(
        name="wins",
        topic=TWIST,
        on_pad=True,
        question=_("How many rounds do you need to win?"),
        help=_("With 0, you play all the rounds, and whoever wins the most takes the game."),
        usual=0,
        span=lambda seats, options: range(14),
        matters=lambda options: not counts_points(options),
        says=lambda wins: (
            n_("The first to {count} win takes the game.", "The first to {count} wins takes the game.", wins)
            if wins
            else _("Whoever wins the most rounds takes the game.")
        ),
    ),
    OneOf(
        name="whistle",
        topic=TWIST,
        question=_("The whistle"),
        help=_("It blows when somebody goes out on {shared}. It's just for fun.", shared=SHARED),
        usual=False,
        choices=[
            Choice(False, _NO),
            Choice(True, _("Yes"), _("The whistle blows for whoever goes out on {shared}.", shared=SHARED)),
        ],
    ),
    OneOf(
        name="wild_blank",
        topic=TWIST,
        question=_("The wild blank"),
        help=_("Play the 0-0 on your own train, and choose a surprise for the rest of the round."),
        usual=False,
        choices=[
            Choice(False, _NO),
            Choice(
                True,
                _("Yes"),
                _(
                    "If you play the 0-0 on your own train, you choose a wild card before you go on. One "
                    "reverses play, one skips the leader, one opens every train, and each says what it "
                    "does. None lasts past the end of the round."
                ),
                needs=Need("teams", False, _("This can't be played with partners.")),
            ),
        ],
    ),
]
