"""How kind a deal was, in terms that can be counted."""

from math import comb

from sobremesa.core.tiles import tiles_in
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.games.dominoes.rules import SET, TOP
from sobremesa.games.dominoes.rules.scoring import pips_in
from sobremesa.search.explainer import Playouts, Reason
from sobremesa.words import Phrase, _, n_
from sobremesa.words.amounts import pips_name

DOUBLES = TOP + 1
RARE = 0.25


def luck_of_the_deal(position: Position, playouts: Playouts, scores: list[int]) -> list[Phrase]:
    own, others = playouts[:, position.seat], playouts[:, position.opponents]
    if position.rules.points_against:
        ahead = own < others.min(-1)
        said = _(
            "Starting from your first turn, the best computer player would get fewer points against it than "
            "its opponents in about {percent}% of rounds like this one."
        )
    else:
        ahead = own > others.max(-1)
        said = _(
            "Starting from your first turn, the best computer player would outscore its opponents in about "
            "{percent}% of rounds like this one."
        )
    return [of_the_hand(position).said, said.filled(percent=round(100 * ahead.mean()))]


def of_the_hand(position: Position) -> Reason[str]:
    """Say how good the hand was, from the position at the seat's first turn."""
    size = position.hand.bit_count()
    doubles = sum(tile.is_double for tile in tiles_in(position.hand))
    ways = (comb(DOUBLES, held) * comb(len(SET) - DOUBLES, size - held) for held in range(doubles, size + 1))
    if (chance := sum(ways) / comb(len(SET), size)) <= RARE:
        said = n_(
            "You were dealt {count} double, and doubles are hard to get rid of. About one hand in {hands} "
            "has that many.",
            "You were dealt {count} doubles, and doubles are hard to get rid of. About one hand in {hands} "
            "has that many.",
            doubles,
        )
        facts = {"doubles": doubles, "hands": round(1 / chance)}
        return Reason("doubles", facts, said.filled(hands=facts["hands"]))
    facts = {"pips": pips_in(position.hand), "usual": TOP * size}
    said = _("You were dealt {pips}. An average hand has {usual}.", usual=facts["usual"])
    return Reason("weight", facts, said.filled(pips=pips_name(facts["pips"])))
