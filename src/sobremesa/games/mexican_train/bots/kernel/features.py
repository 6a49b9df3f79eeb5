"""The network's inputs. None depends on a tile that the seat to play cannot see."""

from typing import NamedTuple

from sobremesa.games.mexican_train.bots.kernel.plans import cut_off, is_next, next_stop
from sobremesa.games.mexican_train.bots.kernel.referee import after, may_chain
from sobremesa.games.mexican_train.bots.kernel.state import COVER, DONE, PLAIN
from sobremesa.search.compiled import Record, count, highest, jit_inline, lowest, small


class Outlook(NamedTuple):
    """What the features about each move are worked out from."""

    rival: int
    """The opponent with fewest tiles."""
    follower: int
    public: int
    """The numbers at the ends of the trains, other than the seat's own, that are open to it."""
    public_twice: int
    rivals_share: float
    """The rival's share of the tiles that the seat cannot see."""


class Situation(NamedTuple):
    held: int
    nearly_out: float
    """How near the seat or its partner is to going out."""
    rival_holds: int
    rival_nearly_out: float
    plan_length: int
    plan_points: int
    spare_points: int
    no_spares: bool
    playable_spares: int
    marker_on: int
    rivals_marker_on: int
    markers: int
    started: int
    unseen_at_own_end: int
    covering: int
    may_chain: bool
    few_seats: float
    boneyard_empty: bool
    must_cover: bool
    has_markers: int
    own_stuck: int
    any_play: int
    out_on_double: int


class Lay(NamedTuple):
    """A lay's features. `near` is the number that the tile joins, and `far` the one that it leaves free."""

    done: bool
    on_own: bool
    on_mexican: bool
    on_rivals: bool
    owner_holds: int
    """This and `owner_lacks_far` are below 0 on the partner's train, where harm to the owner is no gain."""
    points: int
    far: int
    double: bool
    bare_double: bool
    next_in_plan: bool
    out_of_plan: bool
    tiles_cut_off: int
    points_cut_off: int
    spare_follows: bool
    spares_at_far: int
    planned_at_far: int
    double_at_far: int
    heaviest_follower: int
    spares_at_near: int
    double_at_near: int
    strands_a_double: int
    far_is_public: int
    near_stays_public: int
    unseen_at_far: int
    unseen_at_near: int
    rival_may_follow: float
    rival_might_have: float
    rival_lacks_far: int
    rival_lacks_near: int
    follower_lacks_far: int
    owner_lacks_far: int


@jit_inline
def outlook(r: Record) -> Outlook:
    follower = rival = other = small(after(r, r.seat))
    unseen, partner = r.stock - r.drawn, r.partner[small(r.seat)]
    for _other in range(r.seats - 1):
        unseen += r.held[other]
        rival = other if (r.held[other] < r.held[rival]) & (other != partner) else rival
        other = small(after(r, other))
    trains, public, twice = (r.markers | r.open_to[small(r.seat)] | 1 << r.seats) & ~(1 << r.seat), 0, 0
    while trains:
        end = 1 << small(r.end[small(lowest(trains))])
        public, twice, trains = public | end, twice | public & end, trains & trains - 1
    return Outlook(rival, follower, public, twice, r.held[rival] / max(unseen, 1))


@jit_inline
def _spares(r: Record, number: int) -> int:
    return int(r.hand[small(r.seat), number] & ~r.planned[small(r.seat), number])


@jit_inline
def _unseen(r: Record, number: int) -> int:
    return int(count(r.unlaid[number] & ~r.hand[small(r.seat), number]))


@jit_inline
def _lacks(r: Record, seat: int, number: int) -> int:
    return int((r.lacks[small(seat)] >> number & 1) + (r.lacked[small(seat)] >> number & 1))


@jit_inline
def situation(r: Record, seen: Outlook) -> Situation:
    seat, numbers, playable = small(r.seat), seen.public, 0
    while numbers:
        playable += count(_spares(r, small(lowest(numbers))))
        numbers &= numbers - 1
    return Situation(
        held=min(r.held[seat], 24),
        nearly_out=1 / max(min(r.held[seat], r.held[small(r.partner[seat])]), 1),
        rival_holds=min(r.held[small(seen.rival)], 24),
        rival_nearly_out=1 / (r.held[small(seen.rival)] + 1),
        plan_length=min(r.plan_length[seat], 24),
        plan_points=min(r.plan_points[seat], 300),
        spare_points=min(r.score[seat] - r.plan_points[seat], 200),
        no_spares=r.held[seat] == r.plan_length[seat],
        playable_spares=min(playable, 4),
        marker_on=r.markers >> seat & 1,
        rivals_marker_on=r.markers >> seen.rival & 1,
        markers=min(count(r.markers), 6),
        started=r.started >> seat & 1,
        unseen_at_own_end=_unseen(r, small(r.end[seat])),
        covering=min(r.open_count, 1),
        may_chain=may_chain(r),
        few_seats=1 / max(r.seats, 2),
        boneyard_empty=r.drawn == r.stock,
        must_cover=r.doubles == COVER,
        has_markers=r.has_markers,
        own_stuck=r.own_stuck,
        any_play=r.any_play,
        out_on_double=r.out_on_double,
    )


@jit_inline
def lay(r: Record, seen: Outlook, move: int) -> Lay:
    """Work out a move's features. `done` has those of the plan's next tile, which it declines."""
    seat, done = small(r.seat), move == DONE
    if done:
        move = seat << 5 | next_stop(r)
    train, far = small(move >> 5), move & 31
    near, on_own, in_order = small(r.end[train]), train == seat, is_next(r, train, far)
    others = (train != seat) & (train != r.seats) & (train != r.partner[seat])
    owes = (near == far) & (r.doubles != PLAIN)
    partners = (train != seat) & (train == r.partner[seat]) & (r.racing == 0)
    owner = train if others | partners else seat
    has_plan = partners & (r.markers >> owner & 1 == 0)
    out_of_plan = (r.planned[seat, near] >> far & 1 == 1) & (not in_order)
    tiles_cut = points_cut = 0
    if on_own and not in_order:
        tiles_cut, points_cut = r.plan_length[seat], r.plan_points[seat]
    elif out_of_plan:
        tiles_cut, points_cut = cut_off(r, near, far)
    beyond, followers = r.hand[seat, far] & ~(1 << near), _spares(r, far) & ~(1 << near)
    left_behind = _spares(r, near) & ~(1 << far)
    stay_public = seen.public if on_own else seen.public_twice
    return Lay(
        done=done,
        on_own=on_own,
        on_mexican=train == r.seats,
        on_rivals=others & (train == seen.rival),
        owner_holds=(int(others) - has_plan) * min(r.held[owner], 24),
        points=r.points[near, far],
        far=far,
        double=owes,
        bare_double=owes & (beyond == 0) & (_unseen(r, far) > 0),
        next_in_plan=in_order,
        out_of_plan=out_of_plan,
        tiles_cut_off=min(tiles_cut, 12),
        points_cut_off=min(points_cut, 150),
        spare_follows=followers != 0,
        spares_at_far=count(followers),
        planned_at_far=count(beyond ^ followers),
        double_at_far=beyond >> far & 1,
        heaviest_follower=highest(followers << 1 | 1),
        spares_at_near=count(left_behind),
        double_at_near=left_behind >> near & 1,
        strands_a_double=(left_behind == 1 << near) + (followers == 1 << far),
        far_is_public=seen.public >> far & 1,
        near_stays_public=stay_public >> near & 1,
        unseen_at_far=_unseen(r, far),
        unseen_at_near=_unseen(r, near),
        rival_may_follow=min(_unseen(r, far) * seen.rivals_share, 2.0),
        rival_might_have=min(_unseen(r, near) * seen.rivals_share, 2.0),
        rival_lacks_far=_lacks(r, seen.rival, far),
        rival_lacks_near=_lacks(r, seen.rival, near),
        follower_lacks_far=_lacks(r, seen.follower, far),
        owner_lacks_far=(int(others) - partners) * _lacks(r, owner, far),
    )
