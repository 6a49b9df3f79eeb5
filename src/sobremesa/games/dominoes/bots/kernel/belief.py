"""The steps of the Metropolis sampler that are dominoes' own: swapping tiles, and replaying the moves."""

from sobremesa.games.dominoes.bots.kernel import referee
from sobremesa.games.dominoes.bots.kernel.policy import gain, rate
from sobremesa.games.dominoes.bots.kernel.state import STUCK, TILES
from sobremesa.search.compiled import Record, jit_inline, randrange, small
from sobremesa.search.metropolis import belief_type, make_observe

LONGEST_ROUND = 160

BELIEF = belief_type(
    [
        ("made", "i4"),  # how many moves
        ("moves", "i4", LONGEST_ROUND),
        ("seats", "i4", LONGEST_ROUND),
        ("allows", "i4", TILES),  # the tiles that each place in the deal could have had
        ("open", "i4"),  # how many places allow more than one tile
        ("places", "i4", TILES),  # those places
    ]
)
observe = make_observe(gain)


@jit_inline
def propose(r: Record, policy: Record, belief: Record) -> None:
    """Try 8 to 64 swaps. Some pass three tiles round, since no swap of two reaches certain deals."""
    for _try in range((8 << randrange(policy, 4)) * (belief.open > 0)):
        one = small(belief.places[randrange(policy, belief.open)])
        two = small(belief.places[randrange(policy, belief.open)])
        three = small(belief.places[randrange(policy, belief.open)]) if randrange(policy, 4) == 0 else one
        a, b, c = r.deal[one], r.deal[two], r.deal[three]
        if three in (one, two):
            if belief.allows[one] >> b & belief.allows[two] >> a & 1:
                r.deal[one], r.deal[two] = b, a
        elif one != two and belief.allows[one] >> b & belief.allows[two] >> c & belief.allows[three] >> a & 1:
            r.deal[one], r.deal[two], r.deal[three] = b, c, a


@jit_inline
def replay(r: Record, policy: Record, belief: Record) -> bool:
    referee.start(r)
    for index in range(belief.made):
        choices = referee.list_moves(r, policy.moves)
        made = _index_of(r, policy, choices, belief.moves[index])
        if made < 0 or r.over or r.seat != belief.seats[index]:
            return False
        if choices > 1 and r.seat != belief.viewer:
            rate(r, policy, choices)
            observe(r, policy, belief, choices, made, made)
        referee.play(r, belief.moves[index])
    return not r.over


@jit_inline
def _index_of(r: Record, policy: Record, choices: int, move: int) -> int:
    """Find a move among those listed, where it may be under another end just like its own, or return -1."""
    for index in range(choices):
        listed = policy.moves[index]
        one, other = listed & 3, move & 3
        alike = r.end[one] == r.end[other] and r.halves[one] == r.halves[other]
        if listed >> 3 == move >> 3 and (alike or move == STUCK):
            return index
    return -1
