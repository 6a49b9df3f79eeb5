import pytest

from sobremesa import Match
from sobremesa.api import GAMES
from sobremesa.core import records
from sobremesa.core.game import Standing
from sobremesa.core.seals import Seal, seeded_secret
from sobremesa.core.verify import verify
from tests.dominoes.tables import table
from tests.support.matches import play_out
from tests.support.turns import legal, play

PAIRS = "6-5", "2-1", "4-4", "3-0"


@pytest.mark.parametrize(("award", "points"), [("others", 6), ("difference", 0), ("all", 14)])
def test_the_side_that_goes_out_scores_the_award(award, points):
    assert table(*PAIRS, moves="6-5", teams=True, award=award).scores == [[points, 0, points, 0]]


def test_a_block_ends_the_round_at_once_and_fewest_pips_win():
    match = table("6-5 4-4", "1-0 2-1", "3-3 4-3", moves="6-5")
    assert match.scores == [[0, 8 + 13 - 4, 0]]
    assert match.view()["outcome"] == {
        "how": "blocked",
        "by": 0,
        "pips": [8, 4, 13],
        "winners": [1],
        "award": 17,
    }


def test_a_round_is_not_blocked_while_there_is_something_to_draw():
    match = table("6-5 4-4", "1-0 2-1", draws="6-1", moves="6-5", drawing=True)
    assert legal(match) == "1: draw"


def test_the_last_draw_can_block_a_round():
    ana = "6-6 6-1 6-3 6-5 0-0 1-0 1-1 2-0 2-2 3-0 3-1 3-2"
    luis = "6-0 6-2 6-4 2-1 4-3 3-3 4-0 4-1 4-2 4-4 5-1 5-2"
    laid = "6-6 6-2>L 3-2>L 4-3>L 6-1>R 6-4>L 1-0>R 6-0>R 6-3>L 3-3>L 3-1>L 5-1>L 6-5>L"
    match = table(ana, luis, moves=f"{laid} draw draw", drawing=True, reserve=1)
    assert legal(match) == "1: draw"
    assert play(match, "draw").view()["outcome"]["how"] == "blocked"


def test_in_a_block_partners_count_together():
    match = table("6-6 0-0", "2-0 2-1", "5-5 5-4", "3-0 3-1", moves="6-6", teams=True, award="others")
    assert match.scores == [[0, 19, 0, 19]]


def test_nobody_wins_a_tied_block():
    match = table("6-6 3-1", "1-0 2-1", "5-5 5-4", moves="6-6")
    assert (match.scores, match.view()["outcome"]["winners"]) == ([[0, 0, 0]], [])


def test_the_match_ends_when_a_total_reaches_the_target():
    assert [table("6-5", "4-3", moves="6-5", target=target).winners for target in (7, 8)] == [[0], []]


def next_leader(match):
    match.deal()
    return match.waiting[0]


def test_the_lead_moves_on_from_whoever_led():
    match = table(
        "6-5 3-1",
        "1-1 2-0",
        "4-3 5-4",
        moves="1-1 pass 3-1>L pass 4-3>L pass pass 5-4>L",
        forced_lead="first-round",
    )
    assert (next_leader(match), len(match.legal(2))) == (2, 2)


def test_the_winner_may_lead_next():
    assert next_leader(table(*PAIRS, first=2, moves="4-4", teams=True, next_lead="winner")) == 2


def test_after_a_block_the_winner_with_fewest_pips_leads_and_then_the_lower_seat():
    def after(*hands):
        return next_leader(table(*hands, moves="6-6", teams=True, next_lead="winner"))

    assert after("6-6 5-5", "3-0 2-1", "5-4 4-4", "1-0 1-1") == 3
    assert after("6-6 5-5", "3-0 0-0", "5-4 4-4", "1-0 1-1") == 1


def test_after_a_tie_the_lead_moves_on():
    assert next_leader(table("1-0 2-1", "6-6 3-1", "5-5 5-4", first=1, moves="6-6", next_lead="winner")) == 2


def test_the_next_leader_is_the_same_when_earlier_rounds_are_only_trusted():
    record = play_out(Match("dominoes", 3, "all-fives", {"target": 200}, seed=4)).record()
    assert len({each["first"] for each in record["rounds"]}) > 1
    assert [verdict.problem for verdict in verify(record, GAMES)] == [None] * len(record["rounds"])
    for done, wanted in enumerate(record["rounds"]):
        match = records.read({**record, "rounds": record["rounds"][:done]}, GAMES, trusted=done)
        match.deal(Seal.of(seeded_secret(4, done)))
        assert match.rounds[-1].deal.first == wanted["first"]


def test_a_round_practised_alone_is_led_as_it_was():
    game, options = GAMES["dominoes"], Match("dominoes", 4, "parejas").options
    standings = [Standing(4, options, scores, None) for scores in ([], [[9, 0, 9, 0]])]
    assert [game.practice_options(each)["forced_lead"] for each in standings] == ["first-round", "never"]
