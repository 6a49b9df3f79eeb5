"""The rules are those that were recorded. tools/playthroughs.py describes the files, and writes them."""

from itertools import zip_longest

import pytest

from tools.playthroughs import FOLDER, SETUPS, path_of, playthrough


@pytest.mark.parametrize("name", SETUPS)
def test_a_playthrough_has_the_recorded_deals_legal_moves_and_scores(name):
    recorded = path_of(name).read_text("utf-8").splitlines()
    for number, (was, now) in enumerate(zip_longest(recorded, playthrough(SETUPS[name])), 1):
        assert now == was, (
            f"{name}.txt first differs at line {number}.\nrecorded: {was}\nplayed:   {now}\n"
            "If the rules were meant to change, run `python -m tools.playthroughs`."
        )


def test_every_recorded_playthrough_is_played():
    assert {path.stem for path in FOLDER.glob("*.txt")} == set(SETUPS)
