import pytest

from sobremesa import BadInput, Match
from tests.conquian.tables import pass_out, table, takes
from tests.support.turns import legal, play, refusal


def offered(match):
    """Who is asked about the middle card, if each passes."""
    card, seats = match.view()["middle"]["card"], []
    while match.view()["middle"]["card"] == card:
        seats += match.waiting
        play(match, "pass")
    return seats


def test_all_choose_a_card_in_any_order_and_it_goes_to_the_next_seat():
    match = table("1o", "2c", "3e", give=True)
    assert match.waiting == [0, 1, 2]
    match.play(2, "give:3e")
    assert refusal(match, "give:3e", 2).code == "already-given"
    assert refusal(match, "pass").code == "must-give"
    views = [play(match, "give:1o give:2c").view(0), match.view(1), match.view(2)]
    assert [(view["gave"], view["received"]) for view in views] == [("1o", "3e"), ("2c", "1o"), ("3e", "2c")]
    assert all(view["received"] in view["hand"] and view["gave"] not in view["hand"] for view in views)
    assert refusal(match, "give:3e").code == "no-giving"


def test_a_card_that_is_given_stays_secret():
    match = table("1o", "2c", "3e", give=True, moves="give:1o")
    assert match.view(1)["moves"] == ["0:give"]
    assert "1o" not in str([match.view(1), match.view(2), match.view()])
    assert "1o" not in str([play(match, "give:2c give:3e").view(2), match.view()])
    assert match.record()["rounds"][0]["moves"][0] == "0:give:1o"


def test_a_turned_card_is_offered_to_its_seat_and_then_to_the_others():
    assert offered(table("", "", "", first=1)) == [1, 2, 0]


def test_a_discard_is_offered_only_to_the_others():
    match = table("", "5o 5c 12b", "", turns="5e", moves="pass take:5o,5c,5e")
    assert refusal(match, "pass").code == "must-discard"
    assert offered(play(match, "discard:12b")) == [2, 0]


def test_a_card_that_all_pass_is_dead_and_the_next_seat_turns_one():
    match = table("", "5o 5c 12b", "", turns="1o 5e 2c", moves="pass pass pass")
    assert match.view()["middle"] == {
        "card": "5e",
        "from": 1,
        "how": "turned",
        "offered": [1, 2, 0],
        "then": 2,
    }
    view = play(match, "take:5o,5c,5e discard:12b pass pass").view()
    assert (view["dead"], view["middle"]["card"], view["waiting"]) == (["1o", "12b"], "2c", [2])


def test_the_middle_card_never_goes_into_a_hand():
    match = table("1o", turns="5e")
    assert refusal(match, "discard:1o").code == "take-first"
    assert refusal(match, "take:5e").code == "not-a-meld"


def facing(turns, **options):
    """Ana has laid 4c to 6c and three reyes, and Luis has turned up a card."""
    moves = "take:4c,5c,6c/12o,12c,12e discard:1b pass"
    return table("4c 5c 12o 12c 12e 1b 2e 10o", "1o 1e 3c 5b", turns=f"6c {turns}", moves=moves, **options)


@pytest.mark.parametrize(("card", "fits"), [("7c", True), ("12b", True), ("10c", False), ("6o", False)])
def test_a_card_can_be_forced_where_it_fits_as_the_melds_lie(card, fits):
    match = facing(card)
    assert (f"force:{card}>0" in match.legal(1)) == fits
    assert fits or refusal(match, f"force:{card}>0").code == "does-not-fit"


def test_a_forced_seat_must_take_and_then_discards():
    match = play(facing("7c"), "force:7c>0")
    assert legal(match) == "0: take:4c,5c,6c,7c/12o,12c,12e"
    assert refusal(match, "pass").code == "forced"
    assert legal(play(match, "take:4c,5c,6c,7c/12o,12c,12e")) == "0: discard:10o discard:2e"


def test_a_discard_can_be_forced_too():
    match = facing("1c")
    assert refusal(match, "force:3c>0").code == "not-on-offer"
    assert refusal(play(match, "take:1o,1c,1e"), "force:3c>1").code == "no-such-seat"
    assert takes(play(match, "force:3c>0")) == ["3c,4c,5c,6c/12o,12c,12e"]


def test_a_discard_can_be_forced_back_on_its_owner():
    match = table("4c 5c 7c", turns="6c", moves="take:4c,5c,6c discard:7c force:7c>0")
    assert takes(match) == ["4c,5c,6c,7c"]


def test_without_forcing_anybody_may_pass():
    match = facing("7c", forcing=False)
    assert refusal(match, "force:7c>0").code == "no-forcing"
    assert match.view()["fits"] == [[], []]


def test_a_table_of_one_card_more_than_the_hand_wins():
    match = table("1o 2o 5o 5c 5e 10b 11b 12b", turns="3o", moves="take:1o,2o,3o/5o,5c,5e/10b,11b,12b")
    assert (match.scores, match.view()["outcome"]) == ([[1, 0]], {"winner": 0, "gave": []})


def test_a_seat_discards_its_last_card_and_plays_on_with_an_empty_hand():
    match = table("1o 2o 4o 5o 10b 11b 12b 6c", turns="3o 2e 7b", moves="take:1o,2o,3o,4o,5o/10b,11b,12b")
    assert legal(match) == "0: discard:6c"
    assert play(match, "discard:6c pass pass pass").view(0)["hand"] == []
    assert play(match, "take:1o,2o,3o,4o,5o/7b,10b,11b,12b").scores == [[1, 0]]


def test_when_the_stock_runs_out_it_is_tablas():
    match = pass_out(table("", ""))
    assert (match.scores, match.view()["outcome"]["winner"], len(match.view()["dead"])) == (
        [[0, 0]],
        None,
        24,
    )


def win(match):
    """Seat 0 takes the next round."""
    record = match.record()
    won = table("1o 2o 5o 5c 5e 10b 11b 12b", turns="3o", moves="take:1o,2o,3o/5o,5c,5e/10b,11b,12b").record()
    record["rounds"].append({**won["rounds"][0], "scores": None})
    return Match.from_record(record)


def tablas(match, times):
    for _round in range(times):
        match.deal()
        pass_out(match)
    return match


@pytest.mark.parametrize(("rule", "stakes"), [("double", [2, 2]), ("redouble", [2, 8]), ("add", [2, 4])])
def test_a_tablas_raises_the_stake_and_a_win_puts_it_back(rule, stakes):
    match = win(pass_out(table("", "", tablas=rule, target=99)))
    match = win(win(tablas(match, 3)))
    assert [row[0] for row in match.scores if any(row)] == [*stakes, 1]


def test_a_stake_that_has_doubled_forty_times_is_still_read_back():
    match = win(tablas(pass_out(table("", "", tablas="redouble")), 39))
    assert Match.from_record(match.record()).totals == [2**40, 0]


def test_the_first_to_the_target_wins_the_match():
    match = win(pass_out(table("", "")))
    assert (match.totals, match.over) == ([2, 0], False)
    assert win(match).winners == [0]


def test_the_first_seat_moves_one_up_each_round():
    match = tablas(pass_out(table("", "", "", first=1)), 3)
    assert [each["first"] for each in match.record()["rounds"]] == [1, 2, 0, 1]


@pytest.mark.parametrize(
    ("book", "seats", "values"),
    [
        ("standard", 2, (9, True, "double")),
        ("standard", 3, (8, True, "double")),
        ("mexican", 2, (8, True, "double")),
        ("cooncan", 3, (10, False, "add")),
    ],
)
def test_the_rulebooks(book, seats, values):
    wanted = {**dict(zip(["hand", "give", "tablas"], values, strict=True)), "forcing": True, "target": 3}
    assert Match("conquian", seats, book).options == wanted


@pytest.mark.parametrize(
    ("stock", "code"),
    [(["8o"], "not-a-card"), ([7], "not-a-card"), (["1o"], "card-twice"), ([], "card-missing")],
)
def test_a_deal_must_be_the_whole_deck_once(stock, code):
    record = table("1o", "").record()
    record["rounds"][0]["stock"][:1] = stock
    with pytest.raises(BadInput) as caught:
        Match.from_record(record)
    assert caught.value.code == code
