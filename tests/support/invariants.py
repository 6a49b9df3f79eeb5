"""Checks that must hold for a match of any game, at any moment."""

import copy
import json

from sobremesa import Match
from sobremesa.core.seals import Seal, fresh_secret


def everybody(match):
    return [None, *range(len(match.players))]


def cloned(match):
    return copy.deepcopy(match, {id(each): each for each in (match._match.game, match._match.rulebook)})


def the_record_replays_to_the_same_state(match):
    same = Match.from_record(json.loads(json.dumps(match.record())))
    assert same.record() == match.record()
    assert [same.view(seat) for seat in everybody(match)] == [match.view(seat) for seat in everybody(match)]


def no_view_depends_on_what_it_cannot_see(match, insides, chance):
    for seat in chance.sample(everybody(match), 2):
        other = cloned(match)
        insides.shuffle_unseen(other._match.in_play, seat, chance)
        other._match.rounds[-1].deal, other._match.rounds[-1].seal = None, Seal.of(fresh_secret())
        assert json.dumps(other.view(seat)) == json.dumps(match.view(seat))


def a_match_can_be_made_up_from_a_view(match, chance):
    view = json.loads(json.dumps(match.view(chance.randrange(len(match.players)))))
    guess = Match.from_view(view, seed=chance.random())
    assert guess.view(view["seat"]) == view
    assert Match.from_record(guess.record()).view(view["seat"]) == view
