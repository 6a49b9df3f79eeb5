"""Positions written as a few lines of tile text."""

import pytest

import sobremesa
from sobremesa.core.deals import Deal
from sobremesa.core.tiles import TILES, pile_of, whole_set
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.match import referee
from sobremesa.games.mexican_train.rules.rulebooks import HOUSE_RULES

SPARE = "12-11 12-10 11-10 12-12 11-11 10-10"


def tiles(text):
    return [TILES[each] for each in text.split()]


class Position:
    """A round with the engine 9-9 and seat 0 to start.

    Tiles that are not named are out of play but not on the table, so no double is dead unless `laid` says so.
    The usual boneyard fits nowhere.
    """

    def __init__(self, *hands, boneyard=SPARE, laid="", first=0, rulebook="standard", totals=None, **options):
        options = {"set": 12, "hand": 1, "first_engine": 9, **options}
        self.options = HOUSE_RULES.settle(HOUSE_RULES.rulebook(rulebook), len(hands), options)
        self.totals, deal = totals or [0] * len(hands), Deal(first, list(map(tiles, hands)), tiles(boneyard))
        self.round = referee(Rules(**self.options), 0, deal, self.totals)
        if boneyard:
            self.round.yard.unlaid = pile_of(whole_set(12)) - pile_of(tiles(f"9-9 {laid}"))

    def play(self, moves):
        for entry in moves.split():
            seat, move = entry.split(":", 1)
            self.round.play(int(seat), move)
        return self

    def legal(self, seat):
        return " ".join(sorted(self.round.legal(seat)))

    def refusal(self, entry):
        with pytest.raises(sobremesa.IllegalMove) as caught:
            self.play(entry)
        return caught.value

    def view(self, seat=0):
        return {
            **self.round.public_view(False),
            **self.round.private_view(seat),
            "options": self.options,
            "totals": self.totals,
            "seat": seat,
            "legal": self.legal(seat).split(),
        }

    def __getattr__(self, name):
        """Look a name up in seat 0's view, or else on the round."""
        view = self.view()
        return view[name] if name in view else getattr(self.round, name)


def stacked(*hands, draws="", moves="", scores=(), rules=None, **options):
    """Make a match with the engine 9-9, in which seat 0 starts. `scores` are those of earlier rounds."""
    options = {"set": 9, "hand": len(hands[0].split()), "rounds": len(scores) + 1, **(rules or {}), **options}
    options["first_engine"] = (9 + len(scores)) % (options["set"] + 1)
    earlier = sobremesa.Match("mexican-train", len(hands), options=options, seed=0)
    for _round in scores:
        while earlier.waiting:
            earlier.play(earlier.waiting[0], earlier.legal(earlier.waiting[0])[0])
        earlier.deal()
    record, placed = earlier.record(), tiles(f"9-9 {' '.join(hands)} {draws}")
    rest = [tile.text for tile in whole_set(options["set"]) if tile not in placed]
    dealt = {"first": 0, "hands": [hand.split() for hand in hands], "boneyard": draws.split() + rest}
    rounds = [{**each, "scores": row} for each, row in zip(record["rounds"], scores, strict=False)]
    return sobremesa.Match.from_record(
        {**record, "rules": 0, "rounds": [*rounds, {**dealt, "moves": moves.split()}]}
    )
