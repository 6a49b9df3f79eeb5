"""Samples of the deal, each as likely as it makes the moves that the others chose.

Above all, a seat that passed a card probably could not use it. A walk goes from deal to deal by swapping
hidden cards, and Metropolis's rule accepts each step or goes back. Each other seat may be skilled or plain.
"""

import numpy as np

from sobremesa.games.conquian.bots.kernel import policy, referee
from sobremesa.games.conquian.bots.kernel.state import CARDS, GIVE, GIVING, TAKE
from sobremesa.games.conquian.rules.moves import MOST_SEATS
from sobremesa.search.compiled import Record, count, jit_inline, lowest, randrange, small

LONGEST_ROUND = 256

BELIEF = np.dtype(
    [
        *((name, "i8") for name in ("viewer", "made", "turned")),
        ("live", "i8"),  # the cards whose places are not known
        ("moves", "i8", LONGEST_ROUND),  # after the gifts
        ("fits", "i8", LONGEST_ROUND),
        ("exchanged", "i8"),
        ("unseen_gift", "i8"),  # the seat whose gift is not known, or -1
        ("hands", "i8", MOST_SEATS),  # as in a `Guess`
        ("gifts", "i8", MOST_SEATS),
        ("doubt", "f8"),  # in hundredths of a win: how far a skilled player strays from the network's choice
        ("whim", "f8"),  # the part of anybody's choices that follow no rule
        ("plain", "f8"),  # the chance that a seat is plain, before any of its moves
        *((name, "f8", MOST_SEATS) for name in ("if_plain", "if_skilled", "plain_now")),
        ("likelihood", "f8"),
    ],
    align=True,
)


@jit_inline
def _any(mind: Record, pile: int) -> int:
    for _card in range(randrange(mind, count(pile))):
        pile &= pile - 1
    return pile & -pile


@jit_inline
def _weigh_choice(r: Record, mind: Record, belief: Record, move: int, fits: int) -> None:
    choices = referee.list_moves(r, mind)
    if choices == 1 and mind.moves[0] == move:
        return
    best, most = policy.rate(r, mind, choices) if choices > 1 else 0, 0
    for index in range(choices):
        most = max(most, policy.gain(mind.moves[index]))
    skilled = plain = all_skilled = all_plain = 0.0
    for index in range(choices):
        odds = 1.0 if index == best else np.exp((mind.ratings[index] - mind.ratings[best]) / belief.doubt)
        is_most = policy.gain(mind.moves[index]) == most
        all_skilled, all_plain = all_skilled + odds, all_plain + is_most
        if mind.moves[index] == move and (move >> CARDS != TAKE or mind.fits[index] == fits):
            skilled, plain = odds, 1.0 * is_most
    whim, seat = belief.whim / choices, small(r.seat)
    if choices == 1:  # it missed a win
        whim *= belief.whim
    belief.if_skilled[seat] *= (1 - belief.whim) * skilled / all_skilled + whim
    belief.if_plain[seat] *= (1 - belief.whim) * plain / all_plain + whim


@jit_inline
def replay(r: Record, mind: Record, belief: Record) -> float:
    """Deals the belief's hands and plays the moves so far. Returns how likely they are."""
    for seat in range(r.seats):
        belief.if_plain[seat], belief.if_skilled[seat] = belief.plain, 1 - belief.plain
        r.dealt[seat] = belief.hands[seat]
    for giver in range(r.seats * belief.exchanged):
        r.dealt[giver] ^= belief.gifts[giver]
        r.dealt[referee.after(r, giver)] ^= belief.gifts[giver]
    referee.start(r, belief.viewer)
    index = 0
    while belief.exchanged if r.phase == GIVING else index < belief.made:
        move, fits = GIVE << CARDS | belief.gifts[small(r.seat)], 0
        if r.phase != GIVING:
            move, fits, index = belief.moves[index], belief.fits[index], index + 1
        if r.seat != belief.viewer:
            _weigh_choice(r, mind, belief, move, fits)
        referee.play(r, move, fits)
    likelihood = 1.0
    for seat in range(r.seats):
        likelihood *= belief.if_plain[seat] + belief.if_skilled[seat]
    return likelihood


@jit_inline
def _swap(r: Record, mind: Record, belief: Record) -> None:
    """A hidden card in a hand changes places with any hidden card."""
    held = (belief.hands[0] | belief.hands[1] | belief.hands[2]) & belief.live
    if held:
        both = _any(mind, held) ^ _any(mind, belief.live)
        for seat in range(r.seats):
            if count(belief.hands[seat] & both) == 1:
                belief.hands[seat] ^= both


@jit_inline
def step(r: Record, mind: Record, belief: Record) -> bool:
    """Returns whether the walk has gone on. If not, the round is left with a deal that was turned down."""
    hands = belief.hands[0], belief.hands[1], belief.hands[2]
    giver = small(max(belief.unseen_gift, 0))
    gift = belief.gifts[giver]
    for _each in range(1 + randrange(mind, 3)):
        _swap(r, mind, belief)
    if belief.unseen_gift >= 0:
        belief.gifts[giver] = _any(mind, belief.hands[referee.after(r, giver)])
    likelihood = replay(r, mind, belief)
    if likelihood * (1 << 30) < belief.likelihood * (1 + randrange(mind, 1 << 30)):
        belief.hands[0], belief.hands[1], belief.hands[2] = hands
        belief.gifts[giver] = gift
        return False
    belief.likelihood = likelihood
    for seat in range(r.seats):
        belief.plain_now[seat] = belief.if_plain[seat] / (belief.if_plain[seat] + belief.if_skilled[seat])
    return True


@jit_inline
def shuffle_the_stock(r: Record, mind: Record, belief: Record) -> None:
    rest, place = belief.live & ~(belief.hands[0] | belief.hands[1] | belief.hands[2]), belief.turned
    while rest:
        other = belief.turned + randrange(mind, place - belief.turned + 1)
        r.stock[place] = r.stock[other]
        r.stock[other] = lowest(rest)
        rest, place = rest & rest - 1, place + 1


@jit_inline
def plain_seats(r: Record, mind: Record, belief: Record) -> int:
    plain = 0
    for seat in range(r.seats):
        plain |= (
            seat != belief.viewer and randrange(mind, 1 << 30) < belief.plain_now[seat] * (1 << 30)
        ) << seat
    return plain
