"""Building a whole match that gives one seat a certain view."""

from collections.abc import Mapping
from itertools import islice
from random import Random
from typing import Any

from sobremesa.core import records
from sobremesa.core.errors import BadInput, Refusal
from sobremesa.core.game import Game, Played
from sobremesa.core.match import Match
from sobremesa.core.seals import Lots, Seal
from sobremesa.core.validation import Json, expect, required
from sobremesa.search.game import AnyGame
from sobremesa.search.places import no_deal_fits
from sobremesa.words import Phrase

TRIES = 300
UNKNOWN_RULES = 0
"""A revision of the rules under which stored scores stand: a view has only the scores of earlier rounds."""


def match_like(given: object, games: Mapping[str, AnyGame], chance: Random) -> Match:
    view = expect(given, dict, Phrase("A view"))
    game = records.find_game(required(view, "game", str), games)
    if view.get("seat") is None or not view.get("waiting"):
        raise BadInput("bad-view", Phrase("The view must be a seat's, of a round that is in play."))
    # It may lack newer options, and `with_paper` follows from earlier rounds' moves, which no view has.
    known = {key: value for key, value in view.items() if key not in ("options", "with_paper")}
    try:
        for played in islice(game.sample_rounds(view, chance), TRIES):
            match = _before_the_round(game, view, chance)
            try:
                records.play_round(match, played)
            except Refusal:
                continue
            views = (match.view(view["seat"], face_up=face_up) for face_up in (False, True))
            if any(all(known.get(key, value) == value for key, value in each.items()) for each in views):
                return match
    except (LookupError, TypeError, ValueError, AttributeError, StopIteration):
        pass  # it is not as the referee wrote it
    raise no_deal_fits()


def _before_the_round(game: Game[Any], view: Json, chance: Random) -> Match:
    game.house_rules.check_seats(seats := len(view["totals"]))
    match = Match(game, [f"Player {seat + 1}" for seat in range(seats)], view["rulebook"], view["options"])
    for scores in view["scores"]:
        deal = game.shuffle(match.standing(), Lots(Seal.of(chance.randbytes(32).hex())))
        match.rounds.append(Played(deal, scores=list(scores)))
        match.revision = UNKNOWN_RULES
    return match
