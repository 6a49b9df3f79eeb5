import pickle

import pytest

import sobremesa
from sobremesa import BadInput, IllegalMove, Match
from tests.support.matches import play_out


def test_the_public_names():
    assert sobremesa.__all__ == ["BadInput", "IllegalMove", "Match", "bot", "env"]


def test_a_seed_repeats_a_match_and_no_seed_does_not():
    first, again, other = (Match("mexican-train", 2, options={"rounds": 2}, seed=seed) for seed in (0, 0, 1))
    assert (
        play_out(first, "easy").record()
        == play_out(again, "easy").record()
        != play_out(other, "easy").record()
    )
    assert Match("mexican-train").record() != Match("mexican-train").record()


def test_a_move_is_its_text():
    match = Match("mexican-train", seed=1)
    [seat] = match.waiting
    assert match.legal(seat) == match.view(seat)["legal"]
    assert type(str(match.legal(seat)[0])) is str
    assert pickle.loads(pickle.dumps(match.legal(seat))) == match.legal(seat)


def test_changing_what_a_match_gave_out_does_not_change_the_match():
    match = play_out(Match("mexican-train", options={"rounds": 1}, seed=1))
    before = repr((match.record(), match.view(0)))
    view, record = match.view(0), match.record()
    for given in (
        view["scores"][0],
        view["moves"],
        view["options"],
        match.scores[0],
        record["rounds"][0]["scores"],
    ):
        given.clear()
    assert repr((match.record(), match.view(0))) == before


def test_deals_and_moves_come_in_their_time():
    def code(act):
        with pytest.raises(IllegalMove) as caught:
            act()
        return caught.value.code

    match, bot = Match("mexican-train", 2, options={"rounds": 2}, seed=1), sobremesa.bot("random", 1)
    assert code(match.deal) == "round-in-play"
    assert code(lambda: match.play(-1, "draw")) == "no-such-seat"
    while match.waiting:
        match.play(match.waiting[0], bot.choose(match.view(match.waiting[0])))
    assert (match.winners, code(lambda: match.play(0, "draw"))) == ([], "between-rounds")
    assert code(lambda: bot.choose(match.view(0))) == "no-move"
    assert code(play_out(match).deal) == code(lambda: match.play(0, "draw")) == "match-over"


@pytest.mark.parametrize(
    ("act", "why"),
    [
        (lambda: Match("chess"), 'no game "chess". Choose from: mexican-train'),
        (lambda: Match("mexican-train", 0), "1 to 18 players, not 0"),
        (lambda: Match("mexican-train", 10**9), "1 to 18 players"),
        (lambda: Match("mexican-train", 9), "Double-12 is for up to 8 players, not 9"),
        (lambda: Match("mexican-train", "four"), "a number or a list of names"),
        (lambda: Match("mexican-train", ["Ana", " "]), "A name must have"),
        (lambda: Match("mexican-train", rulebook="mine"), 'no rulebook "mine"'),
        (
            lambda: Match("mexican-train", options={"own_first": 1}),
            "own_first must be one of false, true, not 1",
        ),
        (lambda: Match("mexican-train", options={"rounds": True}), "rounds must be a number"),
        (lambda: Match("mexican-train").view(4), "no seat 4"),
        (lambda: sobremesa.bot("clever"), 'no bot "clever"'),
    ],
)
def test_bad_input_is_named(act, why):
    with pytest.raises(BadInput, match=why):
        act()
