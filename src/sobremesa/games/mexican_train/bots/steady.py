"""How `steady` chooses: it plans the best train in its hand, and sheds the rest elsewhere."""

from sobremesa.core.tiles import Tile
from sobremesa.games.mexican_train.bots.planner import EFFORT
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.rules.moves import Lay

PLANNED = 0.35
"""The part of a tile's burden that remains once it has a place in the plan."""
MARKER = 14
"""What it costs to leave one's train open, since others may then spoil the plan."""
PARTNERS_PLAN = 3
"""What it costs to move the end of the partner's train, for each tile that the partner has time to lay."""
EXTRA_TILE = 10
"""What it gains to lay a double and a tile after it in one turn."""


def best_lay(position: Position) -> Lay:
    """Choose the lay that leaves the lightest burden, planning afresh after each one."""
    effort = max(200, 2 * EFFORT // len(position.lays))
    return min(position.lays, key=lambda move: _burden(position, move, effort))


def _burden(position: Position, move: Lay, effort: int) -> float:
    view, tile = position.view, move.tile
    on_own = move.train == position.own
    hand = position.without(tile)
    end = tile.beyond(position.end) if on_own else position.end
    train = [] if on_own and not position.sets_the_end(move) else position.plan(hand, end, effort).tiles
    burden: float = sum(map(position.worth, hand))

    if on_own and view["may_chain"]:
        return burden - sum(map(position.worth, train))

    # The nearer somebody is to going out, the less of the plan there is time to lay.
    turns = position.fewest_held * 1.5
    burden -= (1 - PLANNED) * sum(position.worth(each) for step, each in enumerate(train) if step < turns)

    if position.is_marked and not position.closes(move):
        burden += _penalty(position) + (MARKER + 2 * len(train) if train else 0)
    if position.upsets_partner(move):
        burden += PARTNERS_PLAN * min(view["hand_sizes"][position.partner], turns)
    if tile.is_double and position.rules.doubles != "plain":
        burden += _after_double(position, tile, hand, train, on_own)
    return burden


def _penalty(position: Position) -> float:
    """Return what a marker is likely to cost in the score: the nearer the round's end, the more."""
    return position.rules.open_penalty / max(position.fewest_held, 1)


def _after_double(
    position: Position, double: Tile, hand: list[Tile], train: list[Tile], on_own: bool
) -> float:
    covers = [tile for tile in hand if double.high in (tile.high, tile.low)]
    if not hand and position.rules.out_on_double:
        return 0
    stuck = MARKER + (0 if position.is_marked or position.rules.markers == "none" else _penalty(position))
    if position.rules.doubles != "cover":
        return -EXTRA_TILE if covers or train else stuck
    if not covers:
        return 0 if position.rules.free_pass else stuck
    if on_own or any(tile not in train for tile in covers):
        return -EXTRA_TILE
    return 2 * len(train)  # the cover would come out of the plan
