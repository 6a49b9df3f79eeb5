"""The rules page: under each heading, sentences that always hold and the names of options."""

from sobremesa.words import Phrase, _

OUTLINE: list[tuple[Phrase, list[Phrase | str]]] = [
    (_("The goal"), ["objective", "rounds", "wins"]),
    (_("Setting up"), ["teams", "set", "hand", "first_engine", "engine_order", "engine"]),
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
    (_("Open and private trains"), ["markers", "marker_on", "marker_off"]),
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
        ["blank_side", "double_blank", "doubles_twice", "top_double", "out_bonus", "open_penalty", "ties"],
    ),
]
