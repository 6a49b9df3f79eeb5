"""Matches written as a few lines of tile text."""

import sobremesa
from sobremesa.core.tiles import TILES
from sobremesa.games.dominoes.rules import SET
from tests.support.turns import play


def dealt(*hands, draws="", first=0):
    placed = [TILES[text] for text in f"{' '.join(hands)} {draws}".split()]
    rest = [tile.text for tile in SET if tile not in placed]
    return {"first": first, "hands": [hand.split() for hand in hands], "boneyard": draws.split() + rest}


def table(*hands, moves="", draws="", first=0, rulebook="block", **options):
    """Start a match. By default, seat `first` may lead any tile."""
    record = {
        "format": "sobremesa/1",
        "game": "dominoes",
        "rulebook": rulebook,
        "options": {"hand": len(hands[0].split()), "forced_lead": "never", **options},
        "players": ["Ana", "Luis", "Rosa", "Beto"][: len(hands)],
        "rounds": [dealt(*hands, draws=draws, first=first)],
    }
    return play(sobremesa.Match.from_record(record), moves)
