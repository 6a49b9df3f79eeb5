"""The steps of the Metropolis sampler that are Conquián's own: swapping cards, and replaying the moves.

No move rules a card out, but a seat that passed a card probably could not use it.
"""

from sobremesa.games.conquian.bots.kernel import referee
from sobremesa.games.conquian.bots.kernel.policy import gain, rate
from sobremesa.games.conquian.bots.kernel.state import CARDS, GIVE, GIVING, TAKE
from sobremesa.search.compiled import Record, count, jit_inline, lowest, randrange, small
from sobremesa.search.metropolis import belief_type, make_observe

LONGEST_ROUND = 256

BELIEF = belief_type(
    [
        ("made", "i8"),  # how many moves, after the gifts
        ("moves", "i8", LONGEST_ROUND),
        ("fits", "i8", LONGEST_ROUND),
        ("turned", "i8"),  # how many cards of the stock
        ("live", "i8"),  # the cards whose places are not known
        ("exchanged", "i8"),  # whether the gifts have been handed on
        ("unseen_gift", "i8"),  # the seat whose gift is not known, or -1
    ]
)
observe = make_observe(gain)


@jit_inline
def _any_card(rng: Record, pile: int) -> int:
    for _card in range(randrange(rng, count(pile))):
        pile &= pile - 1
    return pile & -pile


@jit_inline
def _sampled_cards(r: Record) -> int:
    return int(r.sampled_hands[0] | r.sampled_hands[1] | r.sampled_hands[2])


@jit_inline
def propose(r: Record, policy: Record, belief: Record) -> None:
    """Swap one to three hidden cards in hands with any hidden cards, and draw again a gift that is unseen."""
    for _swap in range(1 + randrange(policy, 3)):
        held = _sampled_cards(r) & belief.live
        if held:
            both = _any_card(policy, held) ^ _any_card(policy, belief.live)
            for seat in range(r.seats):
                if count(r.sampled_hands[seat] & both) == 1:
                    r.sampled_hands[seat] ^= both
    if belief.unseen_gift >= 0:
        giver = small(belief.unseen_gift)
        r.sampled_gifts[giver] = _any_card(policy, r.sampled_hands[referee.after(r, giver)])


@jit_inline
def replay(r: Record, policy: Record, belief: Record) -> bool:
    for seat in range(r.seats):
        r.dealt[seat] = r.sampled_hands[seat]
    for giver in range(r.seats * belief.exchanged):
        r.dealt[giver] ^= r.sampled_gifts[giver]
        r.dealt[referee.after(r, giver)] ^= r.sampled_gifts[giver]
    referee.start(r, belief.viewer)
    index = 0
    while belief.exchanged if r.phase == GIVING else index < belief.made:
        move, fits = GIVE << CARDS | r.sampled_gifts[small(r.seat)], 0
        if r.phase != GIVING:
            move, fits, index = belief.moves[index], belief.fits[index], index + 1
        choices = 0 if r.seat == belief.viewer else referee.list_moves(r, policy)
        if choices > 1 or (choices and policy.moves[0] != move):  # a win is listed alone, and may be missed
            best = rate(r, policy, choices) if choices > 1 else 0
            observe(r, policy, belief, choices, _index_of(policy, choices, move, fits), best)
        referee.play(r, move, fits)
    return True


@jit_inline
def _index_of(policy: Record, choices: int, move: int, fits: int) -> int:
    """Find a move among those listed, or return -1."""
    for index in range(choices - 1, -1, -1):
        if policy.moves[index] == move and (move >> CARDS != TAKE or policy.fits[index] == fits):
            return index
    return -1


@jit_inline
def shuffle_the_stock(r: Record, policy: Record, belief: Record) -> None:
    rest, place = belief.live & ~_sampled_cards(r), belief.turned
    while rest:
        other = belief.turned + randrange(policy, place - belief.turned + 1)
        r.stock[place] = r.stock[other]
        r.stock[other] = lowest(rest)
        rest, place = rest & rest - 1, place + 1
