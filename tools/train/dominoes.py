"""Self-play in dominoes. On some deals one side plays plainly, as many people do."""

import random
from functools import partial

import numba
import numpy as np

from sobremesa.games.dominoes.bots.kernel import facts, policy, referee, state
from sobremesa.games.dominoes.rules import Rules
from sobremesa.games.dominoes.rules.rulebooks import HOUSE_RULES
from sobremesa.search.compiled import Array, Record, randrange
from tools.train import PLAYINGS, ROWS, SURE, Pupil, add_facts, credit, draw_lots, new_notes, note_choice

FACTS = len(policy.NAMES)
LAY, COVERS, LEAVES, STAYS = (
    policy.NAMES.index(name) for name in ("lay.tile_pips", "covers.one", "leaves.one", "stays.one")
)
PLAIN_DEALS = 30
"""In a hundred."""


def some_table(teams: bool, fives: bool, chance: random.Random) -> Array:
    seats = 4 if teams else chance.choice([2, 2, 2, 3, 4])
    name = "all-fives" if fives else "parejas" if teams else chance.choice(["draw", "block"])
    wishes: dict[str, object] = {"teams": teams, "target": 1000}
    if chance.random() < 0.15:
        wishes |= {"hand": chance.choice([5, 7]), "drawing": chance.random() < 0.5}
        wishes["award"] = chance.choice(["others", "difference", "all"])
    rules = Rules(**HOUSE_RULES.settle(HOUSE_RULES.rulebook(name), seats, wishes))
    return state.blank(rules, [0] * seats, rules.forces_the_lead(chance.randrange(8)))


@numba.njit(nogil=True, error_model="numpy")
def _note(row: Array, r: Record, move: int) -> None:
    seen = facts.outlook(r)
    now, (near, far, others) = facts.situation(r, seen), facts.numbers(r, move)
    row[0] = 1
    add_facts(row, 1, now)
    add_facts(row, LAY, facts.lay(r, seen, now, move))
    for n in range(state.CLOSED):
        for at, applies in ((COVERS, n == near), (LEAVES, n == far), (STAYS, others >> n & 1 == 1)):
            if applies:
                add_facts(row, at, facts.number(seen, move, n))


@numba.njit(nogil=True, error_model="numpy")
def self_play(blanks: Array, minds: Array, doubt: float) -> tuple[Array, Array, int]:
    notes = new_notes(FACTS)
    mind, rounds, odds, used, played = minds[0], blanks.copy(), np.empty(state.MOST_MOVES), 0, 0
    r, margins = rounds[0], np.empty((PLAYINGS, 4))
    while used < ROWS:
        rounds[0] = blanks[0]  # which also keeps Numba from freeing what `r` points into
        for last in range(1, state.TILES):
            other = randrange(mind, last + 1)
            r.deal[last], r.deal[other] = r.deal[other], r.deal[last]
        r.first, first_row = randrange(mind, r.seats), used
        plain = 0b1010 * (randrange(mind, 100) < PLAIN_DEALS)
        for playing in range(PLAYINGS):
            referee.start(r)
            while not r.over:
                choices, chosen = referee.list_moves(r, mind.moves), 0
                if choices > 1 and plain >> r.seat & 1:
                    chosen = policy.plainly(r, mind, choices)
                elif choices > 1:
                    best = policy.rate(r, mind, choices)
                    chosen = draw_lots(mind, choices, best, doubt, odds)
                    for index in range(choices * (odds[best] < SURE)):
                        if note_choice(notes, used, odds[:choices], index, chosen, doubt, playing, r.seat):
                            _note(notes.rows[used], r, mind.moves[index])
                            used += 1
                referee.play(r, mind.moves[chosen])
            for seat in range(r.seats):
                others = r.score[seat ^ 1] if r.teams else (r.score.sum() - r.score[seat]) / (r.seats - 1)
                margins[playing, seat] = r.score[seat] - others
        played += PLAYINGS
        credit(notes, first_row, used, margins)
    return notes.rows[:used], notes.pushes[:used], played


PUPILS = {
    f"dominoes-{(path := policy.weights_for(teams, fives)).stem}": Pupil(
        path, policy.NAMES, partial(some_table, teams, fives), policy.new_mind, self_play
    )
    for teams in (False, True)
    for fives in (False, True)
}
