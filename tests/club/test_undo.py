import json
from contextlib import suppress
from random import Random

import pytest

from sobremesa.club.entries import UNDO_KEPT
from sobremesa.club.pad import MOST_PLAYERS, MOST_ROUNDS, Pad
from sobremesa.core.errors import Refusal
from tests.club.pads import do, pad_of, play


def stored(pad):
    return Pad.model_validate_json(pad.model_dump_json())


def random_entry(chance, pad):
    player, score = chance.choice(pad.seats), chance.randrange(30)
    cell = {"player": player, "round": chance.choice([pad.done, chance.randint(0, pad.done)])}
    return chance.choice([
        *[("score", {**cell, "score": chance.choice([score, None])})] * 4,
        ("tally", {**cell, "score": score}), ("close", {"round": pad.done, "winner": player, "score": score}),
        ("join", {"name": f"L{score}"}), ("leave", {"player": player, "back": score % 2 == 0}),
        ("rename", {"player": player, "name": f"N{score}"}), ("start", {"player": player, "start": score}),
        ("starts", {"player": player}), ("stop", {"after": chance.choice([None, score])}),
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(8))
def test_undo_goes_back_through_every_state_that_a_pad_was_stored_in(seed):
    chance, states = Random(seed), [pad_of(game="dominoes", target=500)]
    for _entry in range(80):
        what, entry = random_entry(chance, states[-1])
        with suppress(Refusal):
            if (pad := do(stored(states[-1]), what, **entry)) != states[-1]:
                states.append(pad)
    assert len(states) > 20
    pad = states.pop()
    while states:
        pad = do(stored(pad), "undo")
        assert pad == states.pop()


def test_the_history_of_the_largest_pad_is_smaller_than_its_scores():
    pad = pad_of(" ".join(map(str, range(MOST_PLAYERS))), game="dominoes")
    pad.fill([[0] * MOST_PLAYERS] * MOST_ROUNDS)
    for number in range(UNDO_KEPT + 1):
        do(pad, "score", round=number, player=number % MOST_PLAYERS, score=1)
    assert len(pad.earlier) == UNDO_KEPT
    assert len(json.dumps(pad.earlier)) < len(json.dumps(pad.scores))


def test_steps_that_hold_whole_grids_undo_after_newer_ones():
    pad, players = pad_of("Ana Luis Rosa", [0, 5, 9]), [{"name": "Ana"}, {"name": "Luis"}]
    pad.earlier = [{"scores": []}, {"players": players, "scores": [[0, 5]]}, {"scores": [[0, 5, None]]}]
    play(pad, [7])
    assert [do(pad, "undo").totals for _step in range(4)] == [[0, 5, 9], [0, 5, 0], [0, 5], [0, 0]]
