"""Samples of the deal, each as likely as it makes the moves that the others chose.

A walk goes from deal to deal by swapping tiles that could be swapped, and Metropolis's rule accepts each
stretch or goes back. Each other seat may be skilled or plain, and its moves say which.
"""

import numpy as np

from sobremesa.games.dominoes.bots.kernel import policy, referee
from sobremesa.games.dominoes.bots.kernel.state import STUCK, TILES
from sobremesa.search.compiled import Record, jit_inline, randrange, small

LONGEST_ROUND = 160
STRETCHES = 2
"""Between one sample and the next."""

BELIEF = np.dtype(
    [
        ("viewer", "i4"),
        ("made", "i4"),
        ("moves", "i4", LONGEST_ROUND),
        ("seats", "i4", LONGEST_ROUND),
        ("allows", "i4", TILES),
        ("open", "i4"),
        ("places", "i4", TILES),  # those that allow more than one tile
        ("doubt", "f8"),  # in points: how far a skilled player strays from the network's choice
        ("whim", "f8"),  # the part of anybody's choices that follow no rule
        ("plain", "f8", 4),  # the chance that each seat is plain, before any of its moves
        ("if_plain", "f8", 4),
        ("if_skilled", "f8", 4),
        ("plain_now", "f8", 4),  # the same chance, if the walk's deal is the true one
        ("likelihood", "f8"),
    ],
    align=True,
)


@jit_inline
def _place_of(r: Record, mind: Record, choices: int, move: int) -> int:
    """An end may be listed under another that is just like it."""
    for index in range(choices):
        listed = mind.moves[index]
        one, other = listed & 3, move & 3
        alike = r.end[one] == r.end[other] and r.halves[one] == r.halves[other]
        if listed >> 3 == move >> 3 and (alike or move == STUCK):
            return index
    return -1


@jit_inline
def _weigh_choice(r: Record, mind: Record, belief: Record, choices: int, made: int) -> None:
    policy.rate(r, mind, choices)
    odds, most, equals = 0.0, -1, 0
    for index in range(choices):
        odds += np.exp((mind.ratings[index] - mind.ratings[made]) / belief.doubt) if index != made else 1
        gain = policy.gain(r, mind.moves[index])
        most, equals = max(most, gain), 1 if gain > most else equals + (gain == most)
    is_most, seat = policy.gain(r, mind.moves[made]) == most, small(r.seat)
    belief.if_skilled[seat] *= (1 - belief.whim) / odds + belief.whim / choices
    belief.if_plain[seat] *= (1 - belief.whim) * is_most / equals + belief.whim / choices


@jit_inline
def replay(r: Record, mind: Record, belief: Record) -> float:
    """Plays the moves so far on the round's deal. Returns how likely they are: 0 if they are illegal."""
    referee.start(r)
    for seat in range(4):
        belief.if_plain[seat], belief.if_skilled[seat] = belief.plain[seat], 1 - belief.plain[seat]
    for index in range(belief.made):
        choices = referee.list_moves(r, mind.moves)
        made = _place_of(r, mind, choices, belief.moves[index])
        if made < 0 or r.over or r.seat != belief.seats[index]:
            return 0.0
        if choices > 1 and r.seat != belief.viewer:
            _weigh_choice(r, mind, belief, choices, made)
        referee.play(r, belief.moves[index])
    likelihood = 1.0
    for seat in range(4):
        likelihood *= belief.if_plain[seat] + belief.if_skilled[seat]
    return likelihood


@jit_inline
def _stir(r: Record, mind: Record, belief: Record, tries: int) -> None:
    """Some deals can only be reached by passing three tiles round."""
    for _try in range(tries * (belief.open > 0)):
        one = small(belief.places[randrange(mind, belief.open)])
        two = small(belief.places[randrange(mind, belief.open)])
        three = small(belief.places[randrange(mind, belief.open)]) if randrange(mind, 4) == 0 else one
        a, b, c = r.deal[one], r.deal[two], r.deal[three]
        if three in (one, two):
            if belief.allows[one] >> b & belief.allows[two] >> a & 1:
                r.deal[one], r.deal[two] = b, a
        elif one != two and belief.allows[one] >> b & belief.allows[two] >> c & belief.allows[three] >> a & 1:
            r.deal[one], r.deal[two], r.deal[three] = b, c, a


@jit_inline
def propose(r: Record, mind: Record, belief: Record) -> bool:
    """Take a stretch from the round's deal. Returns whether the walk should go on from the new one."""
    _stir(r, mind, belief, 8 << randrange(mind, 4))
    likelihood = replay(r, mind, belief)
    if likelihood * (1 << 30) < belief.likelihood * (1 + randrange(mind, 1 << 30)):
        return False
    belief.likelihood = likelihood
    for seat in range(4):
        belief.plain_now[seat] = belief.if_plain[seat] / (belief.if_plain[seat] + belief.if_skilled[seat])
    return True


@jit_inline
def plain_seats(mind: Record, belief: Record) -> int:
    plain = 0
    for seat in range(4):
        plain |= (randrange(mind, 1 << 30) < belief.plain_now[seat] * (1 << 30)) << seat
    return plain
