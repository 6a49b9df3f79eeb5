"""Whatever the coach says about a position is checked here, against the real round and its hidden hands."""

import copy
import random
import re
from itertools import combinations

import pytest

from sobremesa import Match, bot
from sobremesa.api import GAMES
from sobremesa.games.conquian.bots.position import Position
from sobremesa.games.conquian.coach import reasons
from sobremesa.games.conquian.coach.effect import Effect
from sobremesa.games.conquian.rules.cards import DECK, cards_in, pile_of
from sobremesa.games.conquian.rules.melds import is_meld, tables
from sobremesa.games.conquian.rules.moves import Give
from sobremesa.games.conquian.rules.round import Offer
from sobremesa.words import Voice
from tests.conquian.tables import table
from tests.search.reasons import Checker, copied
from tests.support.matches import random_options
from tests.support.sizes import sized

COACH = GAMES["conquian"].coach


def turns(seed):
    """Yield a match at each turn of one round under any options, played well enough to go on long."""
    chance = random.Random(seed)
    seats = chance.choice([2, 3])
    match = Match("conquian", seats, *random_options(GAMES["conquian"], seats, chance), seed=seed)
    while match.waiting:
        yield match
        player = bot(chance.choice(["easy", "easy", "random"]), chance.random())
        match.play(match.waiting[0], player.choose(match.view(match.waiting[0])))


class Truth:
    """A move, made in a copy of the real round."""

    def __init__(self, match, move):
        self.move, self.seat, self.before = move, match.waiting[0], match._match.in_play
        self.after = copied(self.before)
        if isinstance(move, Give):
            self.after.hands[self.seat] ^= move.card.bit
        else:
            self.after.play(self.seat, move)
        self.card = getattr(move, "card", None) or self.before.middle.card
        self.others = self.before.after(self.seat)
        self.hidden = pile_of(self.before.stock) | sum(self.before.hands[seat] for seat in self.others)
        self.own = self.before.hands[self.seat] | sum(self.before.tables[self.seat])
        self.hand, self.laid = self.after.hands[self.seat], sum(self.after.tables[self.seat])

    def takes(self, seat, card, hand=None):
        """Count the cards that each take would lay, if the seat were offered the card now."""
        other = copy.copy(self.after)
        other.offers, other.hands = [Offer(0, card, seat, "turned", [seat])], list(other.hands)
        other.hands[seat] = other.hands[seat] if hand is None else hand
        return [take.cards.bit_count() for take in other.takes(seat)]

    @property
    def ready(self):
        return max(sum(each).bit_count() for each in tables(self.laid, self.hand))

    def can_use(self, cards):
        most = (max(self.takes(self.seat, card), default=0) for card in cards_in(cards))
        return not cards & ~self.hidden and all(each > self.ready for each in most)

    def wins_with(self, cards):
        goal = self.before.rules.goal
        return not cards & ~self.hidden and all(
            goal in self.takes(self.seat, card) for card in cards_in(cards)
        )

    def can_be_forced(self, cards):
        return [
            any(is_meld(meld | card.bit) for meld in self.after.tables[self.seat]) for card in cards_in(cards)
        ]

    @property
    def thirds(self):
        partners = [card.bit for card in cards_in(self.own & ~self.card.bit)]
        return pile_of(
            card for card in DECK if any(is_meld(self.card.bit | card.bit | each) for each in partners)
        )

    def is_safe(self):
        def could_hold(seat):
            return cards_in(self.hidden | sum(self.before.tables[seat]))

        seats = self.others[:1] if isinstance(self.move, Give) else [getattr(self.move, "on", None)]
        pairs = (
            pair
            for seat in (self.others if seats == [None] else seats)
            for pair in combinations(could_hold(seat), 2)
        )
        return not any(is_meld(pile_of([self.card, *pair])) for pair in pairs)

    def least_laid(self, seat):
        return min(self.takes(seat, self.card))


MERITS = {
    "wins": lambda t: t.after.winner == t.seat,
    "closes": lambda t, cards: not cards & ~t.hidden and not any(t.can_be_forced(cards)),
    "holds-back": lambda t, cards: not cards & ~t.hand and any(tables(t.laid | cards, 0)),
    "lays": lambda t, laid: t.laid.bit_count() == laid,
    "squeezes": lambda t, seat, held: t.after.waiting == [seat] and t.after.hands[seat].bit_count() == held,
    "empties": lambda t, seat, held: t.after.waiting == [seat] and t.after.hands[seat].bit_count() == 1,
    "fits": lambda t, seat, held: "pass" not in t.after.legal(seat),
    "keeps-alive": lambda t, cards: t.can_use(cards),
    "no-help": lambda t, seat, laid: t.least_laid(seat) == laid,
    "cannot": lambda t, cards: cards == t.card.bit and not t.takes(t.seat, t.card),
    "keeps-hand": lambda t: t.hand == t.before.hands[t.seat],
    "last": lambda t: not t.hand,
    "wins-with": lambda t, cards: t.wins_with(cards),
    "dead": lambda t, cards: cards == t.thirds and not cards & (t.hidden | t.own),
    "alone": lambda t, cards: not t.thirds and t.can_use(cards),
    "safe": lambda t: t.is_safe() and not any(t.takes(seat, t.card) for seat in t.others),
    "withholds": lambda t, cards, seat: cards & t.hand and t.takes(seat, cards_in(cards)[0]),
    "unmelded": lambda t: (
        t.ready == max(sum(each).bit_count() for each in tables(t.laid, t.hand | t.card.bit))
    ),
    "must": lambda t: t.card.bit & t.before.hands[t.seat],
}
DRAWBACKS = {
    "breaks": lambda t, better: t.ready < better.ready,
    "feeds": lambda t, better, seat, cards: (
        not cards & ~t.before.hands[seat] and t.takes(seat, t.card, cards)
    ),
    "helps": lambda t, better, seat, laid: t.least_laid(seat) == laid,
    "loses-win": lambda t, better, cards: (
        better.wins_with(cards) and not any(t.wins_with(card.bit) for card in cards_in(cards))
    ),
    "loses": lambda t, better, cards: (
        better.can_use(cards) and not any(t.takes(t.seat, card) for card in cards_in(cards))
    ),
    "keeps-dead": lambda t, better, cards: better.card.bit & t.hand and MERITS["dead"](better, cards),
    "less-safe": lambda t, better, cards: better.is_safe() and not t.is_safe(),
    "opens": lambda t, better, cards: all(t.can_be_forced(cards)) and not cards & ~t.hidden,
    "misses": lambda t, better, laid, goal: better.laid.bit_count() == laid > t.laid.bit_count(),
}


@sized("seeds", quick=110, full=200)
def test_every_reason_is_true_of_its_position(seeds):
    checker = Checker(reasons, MERITS, DRAWBACKS)
    for seed in range(seeds):
        chance = random.Random(seed)
        for match in turns(seed):
            position = Position(match.view(match.waiting[0]))
            if position.legal == ["pass"] and chance.random() < 0.95:
                continue
            moves = [chance.choice(position.legal) for _move in range(2)]
            effects = [Effect(position, move) for move in moves]
            checker.check(effects, [Truth(match, move) for move in moves], (seed, moves))
    checker.assert_every_kind_was_met()


def said(advice, language="en", deck="spanish"):
    return " ".join(map(Voice(language, ["Ana", "Luis", "Rosa"], deck=deck).say, advice.said))


@pytest.mark.parametrize("effort", [0, 0.02])
@sized("seeds", quick=2, full=6)
def test_a_hint_is_a_legal_move_and_a_sentence_or_two_under_any_rules(effort, seeds):
    for seed in range(seeds):
        for match in turns(seed):
            view = match.view(seat := match.waiting[0])
            hint, last = COACH.hint(view, effort), view["legal"][-1]
            pieces = [card for card in view["hand"] if not match._match.in_play.why_not(seat, card)]
            others = [COACH.hint(view, effort, last, piece) for piece in pieces[:1]]
            for advice in [hint, COACH.explain(view, last, effort), *others]:
                assert advice.move in view["legal"]
                assert 1 <= len(advice.said) <= 3
                assert said(advice) != said(advice, "es")


def to_discard(*hands, dead=""):
    moves = "pass pass " * len(dead.split()) + "take:1o,2o,3o"
    return table(*hands, turns=f"{dead} 3o", moves=moves).view(0)


def test_the_coach_says_which_cards_are_dead_in_either_look():
    advice = COACH.explain(to_discard("1o 2o 5c 5e 10c 10e 7b 6b", dead="10o 10b"), "discard:10c", 0)
    assert said(advice) == (
        "Discard the sota (10) of cups. "
        "It's waiting for the sota (10) of coins or cudgels, and those are dead."
    )
    assert said(advice, deck="standard").startswith(
        "Discard the jack of hearts. It's waiting for the jack of diamonds or clubs"
    )


def test_the_coach_says_which_cards_a_discard_keeps_alive():
    view = to_discard("1o 2o 5c 5e 5b 11c 12c 7b")
    assert said(COACH.hint(view, 1)).startswith(
        "Discard the 7 of cudgels. Then you can win with the sota (10) of cups, not yet seen."
    )


def test_a_review_finds_a_win_thrown_away_and_lets_the_best_move_be():
    view = to_discard("1o 2o 5c 5e 5b 11c 12c 7b")
    lapse = COACH.find_better_move(view, "discard:5c", 1)
    assert (lapse.move, lapse.cost > 10) == ("discard:7b", True)
    assert said(lapse).startswith(
        "Your move was discarding the 5 of cups. That breaks up a meld you already have."
    )
    assert COACH.find_better_move(view, "discard:7b", 1) is None


def test_a_review_finds_a_win_that_was_passed():
    view = table("1o 2o 5o 5c 5e 10b 11b 12b", turns="3o").view(0)
    assert COACH.has_a_choice(view)
    assert COACH.find_better_move(view, "pass", 1).move == "take:1o,2o,3o/5o,5c,5e/10b,11b,12b"


def test_the_coach_says_what_the_other_seat_can_use():
    moves = "take:4c,5c,6c discard:12b pass take:1o,2o,3o"
    view = table(
        "1o 2o 7c 2e 11e 11b 4b 5b", "4c 5c 12b", turns="6c 3o", first=1, moves=moves, forcing=False
    ).view(0)
    assert said(COACH.compare(view, "discard:2e", "7c", 0)).startswith(
        "Discarding the 7 of cups lets Luis meld it with cards that are already laid down."
    )


def test_a_good_deal_is_told_from_a_bad_one():
    def percent(hand):
        return int(re.search(r"(\d+)%", str(COACH.luck(table(hand, turns="7e").view(0), [0, 0], 0.2)[1]))[1])

    assert percent("1o 2o 3o 5c 5e 5b 10b 11b") > 70
    assert percent("1o 4c 7b 12e 2b 5o 10c 3e") < 30
