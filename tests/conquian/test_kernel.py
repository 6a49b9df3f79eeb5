"""The compiled rules against the referee, and the samples against what a seat has seen."""

import random
from collections import Counter

import numpy as np
import pytest

from sobremesa import Match, bot
from sobremesa.api import GAMES
from sobremesa.games.conquian.bots.kernel import piles, referee, state
from sobremesa.games.conquian.bots.kernel.policy import NETWORK
from sobremesa.games.conquian.bots.kernel.simulator import simulator
from sobremesa.games.conquian.bots.position import Position
from sobremesa.games.conquian.rules import melds
from sobremesa.games.conquian.rules.cards import DECK, cards_in, pile_of, texts
from sobremesa.search.compiled import jit_cached
from tests.conquian.tables import table
from tests.support.matches import moments, random_options


@jit_cached
def replayed(rounds, policies, moves, listed):
    """Fill `listed` with what could be played before each move."""
    r, policy = rounds[0], policies[0]
    referee.start(r, 0)
    for index in range(len(moves)):
        for each in range(referee.list_moves(r, policy)):
            is_take = policy.moves[each] >> state.CARDS == state.TAKE
            listed[index, each] = policy.moves[each], policy.fits[each] * is_take
        referee.play(r, moves[index, 0], moves[index, 1])


def test_the_kernel_agrees_with_the_referee_move_for_move_under_any_options():
    seen = Counter()
    for seed in range(200):
        chance = random.Random(seed)
        seats = chance.choice([2, 3])
        match = Match("conquian", seats, *random_options(GAMES["conquian"], seats, chance), seed=seed)
        round_, deal, legal = match._match.in_play, match._match.rounds[-1].deal, []
        rounds, player = (
            state.blank(round_.rules, seats, deal.first),
            bot(chance.choice(["random", "easy"]), seed),
        )
        rounds["dealt"][0, :seats] = list(map(pile_of, deal.hands))
        rounds["stock"][0, : len(deal.stock)] = list(map(DECK.index, deal.stock))
        while match.waiting:
            legal.append(set(map(state.code_of, match.legal(seat := match.waiting[0]))))
            match.play(seat, player.choose(match.view(seat)))
        moves = np.array([state.code_of(entry[2:]) for entry in round_.moves])
        listed = np.full((len(moves), state.MOST_MOVES, 2), -1)
        replayed(rounds, NETWORK.new_policy(np.zeros(0), 0), moves, listed)
        for row, wanted in zip(listed, legal, strict=True):
            found = set(map(tuple, row[row[:, 0] >= 0].tolist()))
            wins = {move for move in wanted if move[0].bit_count() - 1 == round_.rules.goal}
            assert (len(found) == 1 and found <= wins) if wins else found == wanted
        assert rounds[0]["phase"] == state.OVER
        assert rounds[0]["winner"] == (state.NOBODY if round_.winner is None else round_.winner)
        seen.update([round_.winner, *(offer.how for offer in round_.offers)])
    assert set(seen) == {None, 0, 1, 2, "turned", "discarded", "forced"}


def test_the_kernel_finds_the_most_that_can_be_laid():
    fullest, chance = jit_cached(lambda must, may: piles.fullest(must, may)), random.Random(0)
    for _hand in range(3000):
        cards = chance.sample(chance.choice([DECK[24:], DECK[:20], DECK[::2], DECK]), 11)
        must, may = pile_of(cards[: (size := chance.randrange(8))]), pile_of(cards[size:])
        assert fullest(must, may).bit_count() == melds.fullest(must, may).bit_count()


def samples(match, count, seed=0):
    found = simulator(Position(match.view(match.waiting[0])), seed)
    for _sample in range(count):
        found.play_out(np.array([0]), 1)
        yield found.sample


def test_every_sample_fits_all_that_the_seat_has_seen():
    checked = 0
    for seed in range(25):
        for match, _turn in zip(moments("conquian", seed), range(8), strict=False):
            view, record, seats = match.view(seat := match.waiting[0]), match.record(), len(match.players)
            last = record["rounds"][-1]
            for r in samples(match, 2, seed):
                last["hands"] = list(map(texts, r["dealt"][:seats].tolist()))
                last["stock"] = [str(DECK[place]) for place in r["stock"][: r["stock_size"]]]
                for index, entry in enumerate(view["moves"]):
                    if entry.endswith("give"):
                        giver = int(entry[0])
                        last["moves"][index] = (
                            f"{entry}:{texts(int(r['gift'][giver] or r['dealt'][giver]))[0]}"
                        )
                assert Match.from_record(record).view(seat) == view
                checked += 1
    assert checked > 200


def test_with_nothing_to_go_by_every_hidden_card_is_as_likely_to_be_held_or_turned_next():
    held, turned = Counter(), Counter()
    for r in samples(table("1o", turns="5e"), 8000):
        held.update(cards_in(int(r["hand"][1])))
        turned[r["stock"][1]] += 1
    assert [times / 8000 for times in held.values()] == pytest.approx([8 / 31] * 31, abs=0.05)
    assert [times / 8000 for times in turned.values()] == pytest.approx([1 / 31] * 31, abs=0.01)


def test_a_seat_that_passed_a_card_probably_could_not_use_it():
    match = table("1o 2c 3e 10b 11o 12c 1e 2b", turns="5e", first=1, moves="pass")
    hands = [set(texts(int(r["hand"][1]))) for r in samples(match, 6000)]
    useful, useless = (sum(hand >= pair for hand in hands) for pair in ({"5o", "5c"}, {"11e", "11b"}))
    assert 0 < useful < 0.4 * useless


def test_a_playouts_choice_depends_on_no_hidden_card():
    for seed in range(20):
        for match, _turn in zip(moments("conquian", seed), range(8), strict=False):
            position = Position(match.view(match.waiting[0]))
            one, other = (simulator(position, each) for each in (1, 2))
            assert one.ratings.tolist() == other.ratings.tolist()
