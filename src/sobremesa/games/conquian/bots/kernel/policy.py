"""How seats play in a playout. A skilled one asks a small network, and a greedy one lays most cards."""

from pathlib import Path

from sobremesa.games.conquian.bots.kernel import features, referee
from sobremesa.games.conquian.bots.kernel.state import CARDS, DISCARD, FORCE, MOST_MOVES, OVER, TAKE
from sobremesa.games.conquian.rules.cards import WHOLE
from sobremesa.search.compiled import Array, Record, count, jit_inline, small
from sobremesa.search.metropolis import make_choose_greedily
from sobremesa.search.network import Network, accumulate, output

WEIGHTS = Path(__file__).with_name("weights.json")
NETWORK = Network(
    {
        "situation": features.Situation._fields,
        "cards": features.Cards._fields,
        "parting": features.Parting._fields,
    },
    [
        ("moves", "i8", MOST_MOVES),
        ("fits", "i8", MOST_MOVES),
        ("ends", "i8", MOST_MOVES),  # the move that would end the turn: after a take, its best discard
        ("partings", "i8", 32),
        ("ratings", "f4", MOST_MOVES),
    ],
)


@jit_inline
def list_move(policy: Record, index: int, move: Array) -> None:
    policy.moves[index], policy.fits[index] = move[0], move[1]


@jit_inline
def left_with(r: Record, policy: Record, index: int) -> tuple[bool, int, int, int]:
    """Say if a listed move is a take, and give the table, what fits it and the hand, before any discard."""
    seat, move = small(r.seat), policy.moves[index]
    if move >> CARDS == TAKE:
        return True, move & WHOLE, policy.fits[index], r.hand[seat] & ~move
    return False, r.table[seat], r.fits[seat], r.hand[seat]


@jit_inline
def rate(r: Record, policy: Record, choices: int) -> int:
    """Fill `policy.ratings` for `policy.moves`, in hundredths of a win, and return the index of the best."""
    live, best = features.live_cards(r), 0
    now = features.situation(r, live)
    accumulate(policy.shared, policy.bias, policy.situation, now)
    for index in range(choices):
        took, laid, fits, hand = left_with(r, policy, index)
        policy.partings[0], policy.ratings[index] = policy.moves[index], -1e9
        for each in range(referee.list_partings(r, DISCARD, hand, policy.partings, 0) if took else 1):
            end = policy.partings[each]
            kept = features.cards(r, live, now.reach, laid, fits, hand & ~end)
            accumulate(policy.hidden, policy.shared, policy.cards, kept)
            accumulate(
                policy.hidden, policy.hidden, policy.parting, features.parting(r, live, took, fits, end)
            )
            rating = output(policy.hidden, policy.output)
            if rating > policy.ratings[index]:
                policy.ratings[index], policy.ends[index] = rating, end
        best = index if policy.ratings[index] > policy.ratings[best] else best
    return best


@jit_inline
def gain(r: Record, move: int) -> int:
    """A greedy seat goes by the cards laid, and never forces."""
    kind = move >> CARDS
    return 0 if kind >= FORCE else count(move & WHOLE) if kind == TAKE else 1


choose_greedily = make_choose_greedily(gain)


@jit_inline
def finish(r: Record, policy: Record, move: Array, greedy_seats: int) -> None:
    referee.play(r, move[0], move[1])
    while r.phase != OVER:
        choices, chosen = referee.list_moves(r, policy), 0
        if choices > 1:
            is_greedy = greedy_seats >> r.seat & 1
            chosen = choose_greedily(r, policy, choices) if is_greedy else rate(r, policy, choices)
        referee.play(r, policy.moves[chosen], policy.fits[chosen])
