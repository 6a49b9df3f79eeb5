"""The rules page: under each heading, sentences that always hold and the names of options."""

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
