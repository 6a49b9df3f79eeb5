"""How kind a deal was, in terms that can be counted."""

from functools import cache
from math import comb
from random import Random
from statistics import median_low

from sobremesa.core.tiles import SUITS, double, pile_of, whole_set
from sobremesa.games.mexican_train.bots.planner import longest_run
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.search.explainer import Playouts, Reason
from sobremesa.words import Phrase, _
from sobremesa.words.amounts import points_name, score_text, tiles_name

HANDS = 101

# Each is for a seat alone, and then for one with a partner.
_IN_A_RACE = (
    _(
        "Starting from your first turn, the best computer player would go out about {percent} times in "
        "100. On an average deal it goes out {usual} times in 100."
    ),
    _(
        "Starting from your first turn, the best computer pair would go out about {percent} times in 100. "
        "On an average deal they go out {usual} times in 100."
    ),
)
_FOR_POINTS = (
    _(
        "Starting from your first turn, the best computer player would expect to end up with about "
        "{points}. On an average deal it ends up with {usual}. You ended up with {score}."
    ),
    _(
        "Starting from your first turn, the best computer pair would expect to end up with about {points}. "
        "On an average deal they end up with {usual}. You and your partner ended up with {score}."
    ),
)


def luck_of_the_deal(position: Position, playouts: Playouts, scores: list[int]) -> list[Phrase]:
    from sobremesa.games.mexican_train.bots.kernel.simulator import mean_score

    seat = position.seat
    expected, usual = playouts[:, seat].mean(), mean_score(position, len(playouts))
    if position.rules.racing:
        said = _IN_A_RACE[position.rules.teams].filled(
            percent=round(100 * expected), usual=round(100 * usual)
        )
    else:
        said = _FOR_POINTS[position.rules.teams].filled(
            points=points_name(round(expected)),
            usual=score_text(round(usual)),
            score=score_text(scores[seat]),
        )
    return [of_the_hand(position).said, said]


def of_the_hand(position: Position) -> Reason[str]:
    """Say how good the hand was, from the position at the seat's first turn."""
    top, engine, view = position.rules.set, position.view["engine"], position.view
    caught = {text for tiles in view["drawn"].values() for text in tiles}
    hand = [tile for tile in position.hand if tile.text not in caught]
    if not hand:
        return Reason("only-the-engine", {}, _("Your only tile became the engine."))
    if not pile_of(hand) & SUITS[engine]:
        pool = len(whole_set(top)) - 1
        chance = comb(pool - top, len(hand)) / comb(pool, len(hand))
        said = _("You were dealt no {number} to start with. That happens about once in {hands} hands.")
        if chance > 0.4:
            said = _("You were dealt no {number} to start with. That happens in about {percent}% of hands.")
        facts = {"hands": round(1 / chance), "percent": round(100 * chance)}
        return Reason("no-start", facts, said.filled(number=engine, **facts))
    run, usual = longest_run(hand, engine).tiles, _usual_run(top, len(hand))
    said = _("You were dealt a run of {tiles} from the engine. An average hand has {usual}.")
    return Reason(
        "dealt-run", {"run": run, "usual": usual}, said.filled(tiles=tiles_name(len(run)), usual=usual)
    )


@cache
def _usual_run(top: int, size: int) -> int:
    chance, pool = Random(0), [tile for tile in whole_set(top) if tile is not double(0)]
    return median_low(len(longest_run(chance.sample(pool, size), 0).tiles) for _hand in range(HANDS))
