"""Every house rule: its values, its question in plain words, and what the rules page says of it."""

from sobremesa.core.options import LENGTH, Choice, Need, Number, OneOf, Option
from sobremesa.games.dominoes.rules import SET
from sobremesa.words import Phrase, _, n_

_DEAL = _("Partners and the deal")
_PLAY = _("Drawing and starting")
_SCORING = _("Scoring")
_EXTRAS = _("Bonuses and blocked rounds")

_NOT_AGAINST = Need(
    "award", "own", _("There are no bonuses when points count against you."), anything_else=True
)


def _bonuses(amounts: list[int], rule: Phrase) -> list[Choice]:
    yes = _("Yes, {points} points")
    offered = (
        Choice(each, yes.filled(points=each), rule.filled(points=each), needs=_NOT_AGAINST)
        for each in amounts
    )
    return [Choice(0, _("No")), *offered]


OPTIONS: list[Option] = [
    OneOf(
        name="teams",
        topic=_DEAL,
        on_pad=True,
        question=_("Do you play with partners?"),
        help=_("That takes four players. Partners sit across from each other and share one score."),
        usual=False,
        choices=[
            Choice(False, _("No, everybody plays alone"), _("Each player plays alone.")),
            Choice(
                True,
                _("Yes, two against two"),
                _(
                    "Partners sit across from each other. They share one score, but can't see each "
                    "other's tiles."
                ),
                fewest_seats=4,
            ),
        ],
    ),
    Number(
        name="target",
        topic=LENGTH,
        on_pad=True,
        question=_("How many points do you play to?"),
        help=_("Fewer points make a shorter game."),
        usual=100,
        span=lambda seats, options: range(1, 1001),
        quick=[50, 100, 150, 200],
        offered=[25, 50, 61, 75, 100, 120, 150, 200, 250, 300, 500, 1000],
        says=lambda target: n_(
            "The first to reach {count} point wins the game.",
            "The first to reach {count} points wins the game.",
            target,
        ),
    ),
    Number(
        name="hand",
        topic=_DEAL,
        question=_("How many tiles does each player start with?"),
        help=_("The rest stay face down in the boneyard."),
        usual=lambda seats, options: 7 if seats == 2 else 5,
        span=lambda seats, options: range(1, len(SET) // seats + 1),
        says=lambda hand: n_(
            "Each player is dealt {count} tile.", "Each player is dealt {count} tiles.", hand
        ),
    ),
    OneOf(
        name="drawing",
        topic=_PLAY,
        question=_("What if you can't play?"),
        help=_("If nobody draws, the tiles that weren't dealt stay out of the round."),
        usual=True,
        choices=[
            Choice(
                True,
                _("Draw until you can"),
                _("If you can't play, draw until you can. If there's nothing to draw, pass."),
            ),
            Choice(False, _("Pass"), _("If you can't play, you pass. Nobody draws.")),
        ],
    ),
    OneOf(
        name="reserve",
        topic=_PLAY,
        question=_("How many tiles must stay in the boneyard?"),
        help=_("If some stay, nobody can be sure what the others have."),
        usual=0,
        matters=lambda options: bool(options["drawing"]),
        choices=[
            Choice(0, _("None of them")),
            Choice(1, _("One"), _("The last tile in the boneyard is never drawn.")),
            Choice(2, _("Two"), _("The last two tiles in the boneyard are never drawn.")),
        ],
    ),
    OneOf(
        name="fives",
        topic=_SCORING,
        on_pad=True,
        question=_("Do the ends score?"),
        help=_("In All Fives you add up the ends after each tile, and the first double has four sides."),
        usual=False,
        choices=[
            Choice(False, _("No, only rounds score")),
            Choice(
                True,
                _("Yes, when they add up to 5, 10, 15…"),
                _(
                    "After each tile, add up the ends. If they make 5, 10, 15 and so on, you score that "
                    "many points. A double at an end counts both halves. The first double is the spinner: "
                    "once it has a tile on both sides, its other two sides open, and each counts once it "
                    "has a tile. The points for winning a round are rounded to the nearest five. The game "
                    "ends as soon as somebody has enough points, even in the middle of a round."
                ),
            ),
        ],
    ),
    OneOf(
        name="forced_lead",
        topic=_PLAY,
        on_pad=True,
        question=_("Does the highest double go first?"),
        help=_("If nobody has a double, the tile with the most dots goes first."),
        usual="always",
        choices=[
            Choice(
                "always",
                _("Yes, in every round"),
                _(
                    "Whoever has the highest double starts with it. If nobody has one, the tile with the "
                    "most dots goes first."
                ),
            ),
            Choice(
                "first-round",
                _("Only in the first round"),
                _(
                    "The first round starts with the highest double, or else the tile with the most dots. "
                    "After that, whoever starts can play any tile."
                ),
            ),
            Choice(
                "never",
                _("No, any tile can"),
                _("Who starts the first round is picked at random, and any tile can go first."),
            ),
        ],
    ),
    OneOf(
        name="next_lead",
        topic=_PLAY,
        on_pad=True,
        question=_("Who starts the next round?"),
        help=_("Whoever starts is one tile ahead."),
        usual="rotate",
        matters=lambda options: bool(options["forced_lead"] != "always"),
        choices=[
            Choice("rotate", _("Each player in turn"), _("Each round, the next player starts.")),
            Choice(
                "winner",
                _("Whoever won the last one"),
                _(
                    "Whoever went out starts the next round. After a blocked round, the winner with the "
                    "fewest dots does. If nobody won, the next player starts."
                ),
            ),
        ],
    ),
    OneOf(
        name="award",
        topic=_SCORING,
        on_pad=True,
        question=_("How is a round scored?"),
        help=_("When a round ends, the dots left in the hands are counted."),
        usual="difference",
        choices=[
            Choice(
                "others",
                _("The winner gets the opponents' dots"),
                _("The winning side scores the dots left in its opponents' hands."),
            ),
            Choice(
                "difference",
                _("The winner gets the difference in dots"),
                _("The winning side scores its opponents' dots minus its own, but never less than zero."),
            ),
            Choice(
                "all",
                _("The winner gets the dots in every hand"),
                _("The winning side scores the dots left in every hand, including its own."),
            ),
            Choice(
                "own",
                _("Points against you: the losers get their own dots"),
                _(
                    "The side that wins a round scores nothing. Every other side scores the dots left in "
                    "its own hands, and they count against it. If nobody wins, every side does."
                ),
                needs=Need("fives", False, _("Points can't count against you while the ends score.")),
            ),
        ],
    ),
    OneOf(
        name="capicua",
        topic=_EXTRAS,
        on_pad=True,
        question=_("Is there a bonus for a capicúa?"),
        help=_("That's going out with a tile whose two different numbers both fit an end."),
        usual=0,
        choices=_bonuses(
            [25, 30, 50],
            _(
                "Capicúa: if you go out with a tile whose two numbers both fit an end, your side scores "
                "{points} more points. A double doesn't count."
            ),
        ),
    ),
    OneOf(
        name="pass_bonus",
        topic=_EXTRAS,
        on_pad=True,
        question=_("Is there a bonus for a pase corrido?"),
        help=_("That's when everybody else passes after your tile, and you play again."),
        usual=0,
        choices=_bonuses(
            [25, 30],
            _(
                "Pase corrido: if everybody else passes after your tile and you play again, your side "
                "scores {points} points right away. That can win the game in the middle of a round."
            ),
        ),
    ),
    OneOf(
        name="block",
        topic=_EXTRAS,
        question=_("Which partners win a blocked round?"),
        help=_("A round is blocked (a cierre) when nobody can play or draw."),
        usual="sides",
        matters=lambda options: bool(options["teams"]),
        choices=[
            Choice("sides", _("Those with the fewest dots together")),
            Choice("hands", _("Whoever has the lightest hand, and their partner")),
        ],
    ),
    OneOf(
        name="block_tie",
        topic=_EXTRAS,
        question=_("Who wins a blocked round that's tied?"),
        help=_("A round is blocked (a cierre) when nobody can play or draw."),
        usual="nobody",
        choices=[
            Choice("nobody", _("Nobody"), _("If there's a tie, nobody wins it.")),
            Choice(
                "leader",
                _("The side that started the round"),
                _(
                    "If there's a tie, the side that started the round wins it. If that side isn't in the "
                    "tie, nobody does."
                ),
            ),
        ],
    ),
]
