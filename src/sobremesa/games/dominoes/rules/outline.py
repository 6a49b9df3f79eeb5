"""The rules page: under each heading, its sentences and the names of options."""

from sobremesa.core.options import Options, OutlineLine
from sobremesa.words import Phrase, _, n_


def _aim(options: Options) -> Phrase:
    if options["award"] == "own":
        return _(
            "Get rid of your tiles first. If you lose a round, the dots you have left count against you."
        )
    return _("Get rid of your tiles first, and score points for the ones the others have left.")


def _end_of_the_game(options: Options) -> Phrase | str:
    if options["award"] != "own":
        return "target"
    return n_(
        "The game ends when somebody reaches {count} point, and the lowest total wins.",
        "The game ends when somebody reaches {count} points, and the lowest total wins.",
        options["target"],
    )


def _block(options: Options) -> Phrase:
    if options["teams"] and options["block"] == "hands":
        return _("The player with the fewest dots wins it for their side, whatever their partner holds.")
    return _("The side with the fewest dots wins it.")


OUTLINE: list[tuple[Phrase, list[OutlineLine]]] = [
    (_("The goal"), [_aim, _end_of_the_game]),
    (
        _("Setting up"),
        [_("The set is double-6, with 28 tiles."), "teams", "hand", "forced_lead", "next_lead"],
    ),
    (
        _("Your turn"),
        [
            _("Play one tile that matches an end of the line. If you can play, you must."),
            "drawing",
            "reserve",
        ],
    ),
    (
        _("The end of a round"),
        [
            _("Whoever plays their last tile first wins the round."),
            _("If nobody can play or draw, the round is blocked (a cierre)."),
            _block,
            "block_tie",
        ],
    ),
    (_("Scoring"), ["award", "fives", "capicua", "pass_bonus"]),
]
