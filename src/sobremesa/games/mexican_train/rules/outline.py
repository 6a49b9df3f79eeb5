"""The rules page: under each heading, sentences that always hold and the names of options."""

from sobremesa.core.options import Options, OutlineLine
from sobremesa.words import Phrase, _


def _engines(options: Options) -> Phrase | str:
    """Counting down, a long game goes on from the set's top double, so the first may not be the highest."""
    if options["engine_order"] == "down" and options["engine"] != "highest-held":
        return _("The first engine is the {n}-{n}.", n=options["first_engine"])
    return "first_engine"


def _doubles_twice(options: Options) -> str:
    """The top double is among all doubles, and a sentence of its own would suggest four times."""
    return "doubles_twice" if options["doubles_twice"] else "top_double"


def _markers(options: Options) -> Phrase | str:
    if options["teams"] and options["markers"] == "none":
        return _("There are no markers, so only you and your partner can play on your trains.")
    return "markers"


def _open_penalty(options: Options) -> Phrase | str:
    if options["teams"] and options["open_penalty"] and options["markers"] != "none":
        return _(
            "Unless one of you went out, each marker that's on when the round ends adds {count} points "
            "to that pair's score.",
            count=options["open_penalty"],
        )
    return "open_penalty"


OUTLINE: list[tuple[Phrase, list[OutlineLine]]] = [
    (_("The goal"), ["objective", "rounds", "wins"]),
    (_("Setting up"), ["teams", "set", "hand", _engines, "engine_order", "engine"]),
    (
        _("Your turn"),
        [
            _("Play one tile that matches the end of a train you can use. If you can play, you must."),
            _("If you can't, draw a tile, and play it if it fits. If there's nothing to draw, pass."),
            "opening",
            "own_first",
            "mexican_start",
        ],
    ),
    (_("Open and private trains"), [_markers, "marker_on", "marker_off"]),
    (_("Doubles"), ["doubles", "draws", "chicken_foot", "free_pass", "wild_blank"]),
    (
        _("The end of a round"),
        [
            _(
                "A round ends when somebody plays their last tile, or when the boneyard is empty and nobody "
                "can play."
            ),
            "out_on_double",
            "last_tile",
            "catch_window",
            "whistle",
        ],
    ),
    (
        _("Scoring"),
        ["blank_side", "double_blank", _doubles_twice, "out_bonus", _open_penalty, "ties"],
    ),
]
