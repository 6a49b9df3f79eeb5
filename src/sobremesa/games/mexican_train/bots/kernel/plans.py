"""Each seat's best train, found when it is needed and kept for as long as it stands."""

from sobremesa.games.mexican_train.bots.kernel.state import LONGEST_PLAN, NO_FEET, NUMBERS
from sobremesa.games.mexican_train.bots.position import TILE_WORTH
from sobremesa.search.compiled import Record, highest, jit_inline, small

EFFORT = 150
DEEPEST = LONGEST_PLAN - NUMBERS
"""The search's greatest depth. It leaves room in a plan for the doubles, which are not steps."""

SCRATCH = [
    ("left", "i4", NUMBERS),
    *((name, "i4", DEEPEST + 2) for name in ("path", "untried", "worth", "spare_doubles", "best")),
]


@jit_inline
def plan(r: Record, policy: Record, seat: int, effort: int) -> None:
    """Plan the heaviest trail from the seat's end. A double counts only if a tile of the trail covers it."""
    seat, doubles = small(seat), 0
    for number in range(NUMBERS):
        doubles |= r.hand[seat, number] & 1 << number
        policy.left[number] = r.hand[seat, number] & ~(1 << number)
        r.planned[seat, number] = 0
    doubles *= r.feet == NO_FEET  # a foot would leave the train's end to others
    steps = _search(r, policy, small(r.end[seat]), doubles, effort)

    doubled = 0  # the steps that begin with a double
    for step in range(steps):
        doubled |= (doubles >> policy.best[step] & 1) << step
        doubles &= ~(1 << policy.best[step])
    length = points = 0
    r.stops[seat, 0] = far = small(policy.best[steps])
    for step in range(steps - 1, -1, -1):
        for _tile in range(1 + (doubled >> step & 1)):
            near = small(policy.best[small(step)])
            length, points = small(length + 1), points + r.points[near, far]
            r.stops[seat, length] = near
            r.planned[seat, near] |= 1 << far
            r.planned[seat, far] |= 1 << near
            far = near
    r.plan_length[seat], r.plan_points[seat] = length, points
    r.has_plan |= 1 << seat


@jit_inline
def _search(r: Record, policy: Record, near: int, doubles: int, effort: int) -> int:
    """Search depth first, high numbers first. Leave the trail in `policy.best`, and return its length."""
    depth = steps = most = 0
    untried = int(policy.left[near])
    worth = (doubles >> near & 1) * (TILE_WORTH + r.points[near, near])
    doubles &= ~(1 << near)
    policy.path[0] = policy.best[0] = near
    while True:
        near, depth = small(near), small(depth)
        if untried:
            far = small(highest(untried))
            untried ^= 1 << far
            onward, reached = policy.left[far] ^ 1 << near, worth + TILE_WORTH + r.points[near, far]
            if onward and depth + 1 < DEEPEST:
                policy.untried[depth], policy.worth[depth], policy.spare_doubles[depth] = (
                    untried,
                    worth,
                    doubles,
                )
                policy.left[near] ^= 1 << far
                policy.left[far] = untried = onward
                worth = reached + (doubles >> far & 1) * (TILE_WORTH + r.points[far, far])
                doubles &= ~(1 << far)
                depth += 1
                policy.path[depth] = near = far
                effort -= 1
            elif reached > most:
                most, steps = reached, depth + 1
                for step in range(DEEPEST + 2):
                    policy.best[step] = policy.path[step]
                policy.best[steps] = far
        elif depth and effort > 0:
            depth = small(depth - 1)
            far, near = near, small(policy.path[depth])
            policy.left[near] ^= 1 << far
            policy.left[far] ^= 1 << near
            untried, worth = int(policy.untried[depth]), int(policy.worth[depth])
            doubles = int(policy.spare_doubles[depth])
        else:
            return steps


@jit_inline
def next_stop(r: Record) -> int:
    """Return the number left free by the next tile in the plan of the seat in turn, if there is one."""
    seat = small(r.seat)
    return int(r.stops[seat, small(max(r.plan_length[seat] - 1, 0))])


@jit_inline
def is_next(r: Record, train: int, far: int) -> bool:
    return bool((train == r.seat) & (r.plan_length[small(r.seat)] > 0) & (next_stop(r) == far))


@jit_inline
def note_lay(r: Record, train: int, far: int) -> None:
    """Update the plans for a lay about to be made: its seat's moves on, or those it spoils are dropped."""
    seat, near = small(r.seat), small(r.end[train])
    if is_next(r, train, far) and r.toes < 2:
        r.plan_length[seat] -= 1
        r.plan_points[seat] -= r.points[near, far]
        r.planned[seat, near] &= ~(1 << far)
        r.planned[seat, far] &= ~(1 << near)
    else:
        r.has_plan &= ~(1 << train | (r.planned[seat, near] >> far & 1) << seat)


@jit_inline
def cut_off(r: Record, near: int, far: int) -> tuple[int, int]:
    """Count the tiles and points that come after a tile in the plan, which it must be part of."""
    seat, step, points = small(r.seat), 0, 0
    while 1 << r.stops[seat, step] | 1 << r.stops[seat, step + 1] != 1 << near | 1 << far:
        points += r.points[small(r.stops[seat, step]), small(r.stops[seat, step + 1])]
        step += 1
    return step, points
