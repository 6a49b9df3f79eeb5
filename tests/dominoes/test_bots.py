import numpy as np
import pytest

import sobremesa
from sobremesa.api import GAMES, find_bot
from sobremesa.arena import Contest
from sobremesa.arena.standings import standings
from sobremesa.games.dominoes.bots import master
from sobremesa.games.dominoes.bots.position import Position
from tests.dominoes.tables import table
from tests.support.matches import moments
from tests.support.turns import choices, play

GAME = GAMES["dominoes"]


@pytest.mark.parametrize("name", GAME.bots)
def test_every_bot_plays_legally_under_any_rules_and_a_seed_repeats(name):
    for seed in range(20):
        for match in moments("dominoes", seed, every=0.2):
            view, bots = match.view(match.waiting[0]), [find_bot(GAME, name, seed) for _each in range(2)]
            for bot in bots:
                bot.effort = 0.05
            assert bots[0].choose(view) == bots[1].choose(view) in view["legal"]


def test_greedy_lays_most_pips_at_random_among_equals():
    match = table("6-5 0-0 1-1", "6-3 5-4 5-0", moves="6-5")
    assert set(choices("greedy", match)) == {"6-3>L", "5-4>R"}


def test_in_all_fives_greedy_scores_most_now():
    match = table("6-5 0-0 1-1", "6-0 6-6 5-4", moves="6-5", rulebook="all-fives")
    assert set(choices("greedy", match)) == {"5-4>R"}


@pytest.mark.parametrize("name", ["steady", "master"])
def test_the_better_bots_shut_out_a_seat_that_has_passed(name):
    match = table("6-5 6-1 5-1 5-0", "1-1 2-1 4-4 3-3", moves="6-5 pass")
    assert set(choices(name, play(match, "6-1>L 1-1>L"), 3)) == {"5-1>L"}


@pytest.mark.parametrize("award", ["difference", "own"])
def test_the_master_blocks_a_round_when_it_holds_fewest_pips_and_not_when_it_holds_most(award):
    laid = "6-6 6-2>L 3-2>L 4-3>L 6-1>R 6-4>L 1-0>R 6-0>R 6-3>L 5-3>L"

    def lay(kept):
        ana, luis = f"6-6 3-2 6-1 1-0 6-3 6-5 {kept}", "6-2 4-3 6-4 6-0 5-3 4-2 3-1 4-1"
        return set(choices("master", table(ana, luis, moves=laid, award=award), 3))

    assert lay("0-0 1-1") == {"6-5>L"}
    assert lay("5-5 5-4") != {"6-5>L"}


def test_the_master_takes_the_points_that_win_the_match():
    match = table("4-2 0-0 1-1", "4-3 4-4 2-2", moves="4-2", rulebook="all-fives", target=5)
    assert set(choices("master", match, 3)) <= {"4-3>L", "4-4>L"}


@pytest.mark.parametrize("name", ["steady", "master"])
def test_the_better_bots_play_for_a_pase_corrido_only_where_it_scores(name):
    def lay(bonus):
        match = table("5-4 2-0 0-0 4-0", "6-4 3-1 5-0 4-2", moves="2-0 4-2>L", pass_bonus=bonus)
        return set(choices(name, match, 1))

    assert lay(30) == {"4-0>L"} != lay(0)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_with_points_against_the_master_values_ending_lowest(seats):
    def worth(totals, *rounds):
        view = table(*["6-5", "2-1", "4-4", "3-0"][:seats], award="own").view(0)
        position = Position({**view, "totals": totals[:seats]})
        return master.utility(position, np.array([each[:seats] for each in rounds])).tolist()

    early = worth([0, 0, 0, 0], [0, 20, 9, 9], [5, 0, 9, 9], [20, 0, 9, 9])
    assert early == sorted(early, reverse=True)
    past, short, far = worth([90, 85, 85, 85], [10, 0, 0, 0], [9, 0, 0, 0], [8, 0, 0, 0])
    assert short - past > 5 * (far - short) > 0


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse"), [("steady", "easy"), ("easy", "random")])
def test_each_strength_beats_the_one_below(better, worse):
    contest = Contest("dominoes", [better, worse], "all-fives", {}, seed=1)
    assert standings(contest.bots, list(contest.run(120)))["bots"][0]["interval"][0] > 0.5


def test_in_the_arena_partners_each_have_the_whole_win():
    contest = Contest("dominoes", ["steady", "random"] * 2, "parejas", {}, seed=1)
    shares = [bot["share"] for bot in standings(contest.bots, list(contest.run(12)))["bots"]]
    assert shares[:2] == shares[2:]
    assert sum(shares) == pytest.approx(2)


def every_way(match):
    """Yield the finished match for each way that the lesson can go, whatever the newcomer does."""
    while match.waiting == [1]:
        match.play(1, sobremesa.bot("steady").choose(match.view(1)))
    if not match.waiting:
        yield match
    for move in match.legal(0):
        yield from every_way(play(sobremesa.Match.from_record(match.record()), move))


def test_the_lesson_shows_each_idea_and_is_won_whatever_the_newcomer_does():
    record = {**table("6-6", "0-0").record(), "rulebook": "draw", "options": GAME.lesson.options}
    ways = list(every_way(sobremesa.Match.from_record({**record, "rounds": [GAME.lesson.deal]})))
    assert len(ways) > 1
    for match in ways:
        view = match.view(0)
        mine = [move[2:] for move in view["moves"] if move[0] == "0"]
        assert (view["outcome"]["how"], view["outcome"]["by"]) == ("out", 0)
        assert "draw" in mine
        assert any(move[0] == move[2] for move in mine[1:])
