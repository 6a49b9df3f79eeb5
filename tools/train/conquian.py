"""Self-play in Conquián. On some deals the other seats play plainly, as beginners do."""

import random

import numba
import numpy as np

from sobremesa.games.conquian.bots.kernel import facts, policy, referee, state
from sobremesa.games.conquian.rules import Rules
from sobremesa.games.conquian.rules.rulebooks import HOUSE_RULES
from sobremesa.search.compiled import Array, Record, randrange
from tools.train import PLAYINGS, ROWS, SURE, Pupil, add_facts, credit, draw_lots, new_notes, note_choice

FACTS = len(policy.NAMES)
CARDS, PARTING = map(policy.NAMES.index, ["cards.laid", "parting.took"])
PLAIN_DEALS = 15
"""In a hundred."""


def some_table(chance: random.Random) -> Array:
    seats, book = chance.choice([2, 2, 2, 3]), chance.choice(["standard"] * 4 + ["mexican", "cooncan"])
    wishes = {"forcing": chance.random() < 0.9}
    return state.blank(Rules(**HOUSE_RULES.settle(HOUSE_RULES.rulebook(book), seats, wishes)), seats)


@numba.njit(nogil=True, error_model="numpy")
def _note(row: Array, r: Record, mind: Record, index: int) -> None:
    live, end = facts.live_cards(r), mind.ends[index]
    now, (took, laid, fits, hand) = facts.situation(r, live), policy.left_with(r, mind, index)
    row[0] = 1
    add_facts(row, 1, now)
    add_facts(row, CARDS, facts.cards(r, live, now.reach, laid, fits, hand & ~end))
    add_facts(row, PARTING, facts.parting(r, live, took, fits, end))


@numba.njit(nogil=True, error_model="numpy")
def _deal(r: Record, mind: Record) -> None:
    for last in range(1, state.CARDS):
        other = randrange(mind, last + 1)
        r.stock[last], r.stock[other] = r.stock[other], r.stock[last]
    for place in range(r.stock_size, state.CARDS):
        r.dealt[place % r.seats] |= 1 << r.stock[place]
    r.first = randrange(mind, r.seats)


@numba.njit(nogil=True, error_model="numpy")
def self_play(blanks: Array, minds: Array, doubt: float) -> tuple[Array, Array, int]:
    notes, rounds, odds, used, played = new_notes(FACTS), blanks.copy(), np.empty(state.MOST_MOVES), 0, 0
    r, mind, results = rounds[0], minds[0], np.zeros((PLAYINGS, 4))
    while used < ROWS:
        rounds[0] = blanks[0]  # which also keeps Numba from freeing what `r` points into
        _deal(r, mind)
        first_row, plain = used, 0b110 * (randrange(mind, 100) < PLAIN_DEALS)
        for playing in range(PLAYINGS):
            referee.start(r, 0)
            while r.phase != state.OVER:
                choices, chosen = referee.list_moves(r, mind), 0
                if choices > 1 and plain >> r.seat & 1:
                    chosen = policy.plainly(mind, choices)
                elif choices > 1:
                    best = policy.rate(r, mind, choices)
                    chosen = draw_lots(mind, choices, best, doubt, odds)
                    for index in range(choices * (odds[best] < SURE)):
                        if note_choice(notes, used, odds[:choices], index, chosen, doubt, playing, r.seat):
                            _note(notes.rows[used], r, mind, index)
                            used += 1
                referee.play(r, mind.moves[chosen], mind.fits[chosen])
            for seat in range(r.seats):
                results[playing, seat] = 100 / r.seats if r.winner < 0 else 100 * (r.winner == seat)
        credit(notes, first_row, used, results)
        played += PLAYINGS
    return notes.rows[:used], notes.pushes[:used], played


PUPIL = Pupil(policy.WEIGHTS, policy.NAMES, some_table, policy.new_mind, self_play)
