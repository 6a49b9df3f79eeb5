"""Winners on paper, ranked with the seats."""

import json
from dataclasses import replace

import pytest

from sobremesa import Match
from sobremesa.cli import run
from sobremesa.games.loteria.rules.printed_sets import PrintedSet
from tests.loteria.tables import table
from tests.support.turns import play, refusal

CLASS = PrintedSet(2026, 30)


def paper(number, name=None, printed=CLASS):
    return f"paper:{printed.code}:{number}" + (f":{name}" if name else "")


def match_won_by(*rounds, more=0):
    """Every card is called in each round. Then come its claims: a paper one, or "claim" for seat 0's."""
    match = Match("loteria", 2, options={"rounds": len(rounds) + more}, seed=1)
    for claims in rounds:
        if not match.waiting:
            match.deal()
        play(match, "next " * 54)
        for move in [*(move for move in match.legal(0) if "mark" in move), *claims, "next"]:
            match.play(0, move)
    return match


def ranked(match):
    found = match.view()["with_paper"]
    return [each["name"] or each["board"] for each in found["players"]], found["totals"], found["winners"]


def test_paper_with_two_rounds_beats_a_phone_with_one():
    match = match_won_by([paper(17, "Lupe")], ["claim"], [paper(4, "lupe")])
    assert ranked(match) == (["Lupe"], [1, 0, 2], [2])
    assert match.view()["with_paper"]["scores"] == [[0, 0, 1], [1, 0, 0], [0, 0, 1]]
    assert (match.scores, match.totals, match.winners) == ([[0, 0], [1, 0], [0, 0]], [1, 0], [0])
    assert Match.from_record(match.record()).view() == match.view()


def test_the_replay_command_ranks_paper_too(tmp_path, capsys):
    match = match_won_by([paper(17, "Lupe")], ["claim", paper(17), paper(4)], [paper(4)])
    (file := tmp_path / "game.json").write_text(json.dumps(match.record()))
    run(["replay", str(file)])
    assert "Won by Lupe and Paper board 4." in capsys.readouterr().out
    run(["replay", str(file), "--json"])
    found = json.loads(capsys.readouterr().out)
    assert (found["winners"], found["with_paper"]["winners"]) == ([0], [2, 3])


def test_a_phone_and_paper_share_a_win():
    assert ranked(match_won_by(["claim", paper(17)])) == ([17], [1, 0, 1], [0, 2])


def test_a_view_has_no_such_field_until_paper_wins_and_no_winner_until_the_end():
    assert "with_paper" not in match_won_by(["claim"]).view()
    assert ranked(match_won_by([paper(17)], more=1)) == ([17], [0, 0, 1], [])


def test_a_board_stays_with_its_holder_until_another_is_named():
    match = match_won_by([paper(17)], [paper(17, "Lupe")], [paper(17)], [paper(17, "Beto")], [paper(17)])
    assert ranked(match) == (["Lupe", "Beto"], [0, 0, 3, 2], [2])


def test_a_name_is_corrected_by_claiming_again_and_two_boards_win_one_round():
    match = match_won_by([paper(17, "Lupa"), paper(4, "Doña  Lupe: 2"), paper(17, "Doña Lupe: 2")])
    assert ranked(match) == (["Doña Lupe: 2"], [0, 0, 1], [2])
    assert (len(match.view()["claims"]), match.view()["with_paper"]["claims"]) == (2, [2, 2])
    assert refusal(match, paper(17, "Doña Lupe: 2"), 0).code == "already-claimed"


@pytest.mark.parametrize("name", [" ", "x" * 41, "\x07"])
def test_a_name_is_checked(name):
    assert refusal(table(range(1, 55)), paper(17, name)).code == "bad-name"


def test_a_board_is_the_same_under_the_code_of_a_longer_set_and_not_under_another_set():
    longer, other = replace(CLASS, count=31), PrintedSet(7, 30)
    match = match_won_by([paper(17)], [paper(17, printed=longer), paper(17, printed=other)])
    assert ranked(match) == ([17, 17], [0, 0, 2, 1], [2])
    assert refusal(match, paper(17), 0).code == "already-claimed"


def test_a_paper_claim_is_checked_until_the_next_deal():
    calls = [1, 2, 3, 4, *(card for card in CLASS.board(17)[:4] if card > 4)]
    match = play(table(calls, marking=[0], rounds=2), "claim next")
    assert refusal(match, paper(18), 0).code == "not-complete"
    assert refusal(match, paper(17), 1).code == "not-the-caller"
    assert refusal(match, "claim", 1).code == "between-rounds"
    match.play(0, paper(17, "Lupe"))
    assert ranked(match) == ranked(Match.from_record(match.record())) == (["Lupe"], [1, 0, 1], [])
    match.deal()
    assert refusal(match, paper(17)).code == "not-complete"


def test_a_match_is_built_from_a_view_that_ranks_paper():
    match = match_won_by([paper(17, "Lupe")], more=1)
    match.deal()
    play(match, "next " * 54 + paper(4))
    assert Match.from_view(match.view(0)).view(0)["claims"] == match.view(0)["claims"]
