"""How the bots and the coach play with partners, bonuses and plain doubles."""

import numpy as np
import pytest

import sobremesa
from sobremesa.api import GAMES
from sobremesa.core.tiles import SUITS, pile_of
from sobremesa.games.mexican_train.bots import Player, master
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.coach import Explainer, reasons
from sobremesa.search.player import LEVELS
from sobremesa.words import Voice
from sobremesa.words.amounts import points_name
from tests.mexican_train import positions
from tests.mexican_train.clues import kernel_hands
from tests.mexican_train.positions import stacked
from tests.mexican_train.tables import choices

COACH = GAMES["mexican-train"].coach
STARTED = "0:9-1>0 1:9-2>1 2:9-3>2 3:9-4>3"


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_catches_its_partner(level):
    game = stacked("9-5 5-4", "9-2 2-1", "9-3 3-1", "9-4 7-6", moves="0:9-5>0", teams=True, last_tile=1)
    assert "catch:0" in game.legal(2)
    assert Player(level, 0).remark(game.view(2)) is None
    assert level == "easy" or Player(level, 0).remark(game.view(3)).move == "catch:0"


OTHERS = "9-2 2-2 2-0 2-1 5-2", "9-3 3-3 3-0 3-1 5-3", "9-4 4-4 4-0 4-1 5-4"


def spare_for_either_train(other="6-6"):
    hand = f"9-1 8-3 {other} 5-0 7-7"
    return stacked(
        hand, "9-8 2-2 2-0 2-1 5-2", *OTHERS[1:], moves=STARTED.replace("9-2>1", "9-8>M"), teams=True
    )


@pytest.mark.parametrize("level", ["easy", "steady"])
def test_a_spare_goes_on_the_mexican_train_and_not_on_the_partners(level):
    game = spare_for_either_train()
    assert sorted(game.legal(0)) == ["8-3>2", "8-3>M"]
    assert choices(level, game) == {"8-3>M"}


def test_the_coach_says_why_in_both_languages():
    advice = COACH.compare(spare_for_either_train("6-3").view(0), "8-3>M", "6-3", 0)
    english, spanish = (" ".join(map(Voice(each, list("ABCD")).say, advice.said)) for each in ("en", "es"))
    assert "could spoil your partner's run" in english
    assert "tu pareja" in spanish


def test_the_coach_does_not_name_a_partners_train_by_the_colour_that_both_have():
    view = spare_for_either_train().view(0)
    said = [Voice("en", list("ABCD")).say(COACH.explain(view, move, 0).said[0]) for move in view["legal"]]
    assert sorted(said) == ["Put the 8-3 on the Mexican train.", "Put the 8-3 on your partner's train."]


@pytest.mark.parametrize(
    ("teams", "move", "kinds"),
    [(False, "8-7>2", {"blocks"}), (True, "8-7>2", set()), (True, "8-5>2", {"helps"})],
)
def test_a_number_that_a_seat_lacks_is_a_merit_against_an_opponent_and_never_a_partner(teams, move, kinds):
    hands = "9-1 8-7 8-5 1-0", "9-7 9-2 2-0 2-2", "9-8 3-3 3-2 6-3", "9-4 4-4 4-0 6-4"
    moves = "0:9-1>0 1:9-7>M 2:9-8>2 3:9-4>3 0:1-0>0 1:9-2>1 2:draw 3:6-4>3"
    lay = Explainer(stacked(*hands, draws="6-6", moves=moves, teams=teams).view(0)).effect(move)
    assert {reason.kind for reason in reasons.merits(lay)} & {"blocks", "helps", "corner"} == kinds


def test_a_seat_that_drew_held_nothing_for_its_partners_train_either():
    hands = "9-1 1-0 1-1", "9-2 6-6 5-5", "9-3 3-0 3-3", "9-4 4-0 4-4"
    game = stacked(*hands, draws="7-7", moves=f"{STARTED} 0:1-0>0 1:draw 2:3-0>2 3:4-0>3", teams=True)
    held = pile_of({tile for hand in kernel_hands(game.view(0), 1, 100) for tile in hand})
    assert not held & SUITS[4]
    assert held & SUITS[3]


def test_master_aims_at_the_sides_score_against_the_other_sides():
    match = sobremesa.Match("mexican-train", 6, options={"teams": True, "out_bonus": 10, "rounds": 1})
    position = Position({**match.view(4), "totals": [0, 20, 200] * 2})
    hurts_the_rival, hurts_the_straggler = np.array([[30, -10, 0] * 2, [0, -10, 50] * 2])
    assert master.margin(position, hurts_the_rival) == 25
    assert master.utility(position, hurts_the_rival) > master.utility(position, hurts_the_straggler)


def test_steady_closes_its_train_to_save_the_penalty():
    def choice(**options):
        game = positions.Position("4-1 12-8 6-6", "9-4 7-7", "9-8 5-5", **options)
        return choices("steady", game.play("0:draw 1:9-4>0 2:9-8>M"))

    assert (choice(), choice(open_penalty=25)) == ({"12-8>M"}, {"4-1>0"})


def test_the_luck_of_a_deal_is_the_pairs():
    _hand, said = COACH.luck(spare_for_either_train().view(0), [-10, 30, -10, 30], 0)
    assert str(said).endswith("You and your partner ended up with \N{MINUS SIGN}10.")
    assert str(points_name(-1)) == "\N{MINUS SIGN}1 point"
