"""Matches written as a few lines of tile text."""

import pytest

import sobremesa
from sobremesa.core.tiles import TILES
from sobremesa.games.dominoes.rules import SET


def dealt(*hands, draws="", first=0):
    placed = [TILES[text] for text in f"{' '.join(hands)} {draws}".split()]
    rest = [tile.text for tile in SET if tile not in placed]
    return {"first": first, "hands": [hand.split() for hand in hands], "boneyard": draws.split() + rest}


def table(*hands, moves="", draws="", first=0, rulebook="block", **options):
    """Unless it is told otherwise, seat `first` leads any tile."""
    record = {
        "format": "sobremesa/1",
        "game": "dominoes",
        "rulebook": rulebook,
        "options": {"hand": len(hands[0].split()), "forced_lead": "never", **options},
        "players": ["Ana", "Luis", "Rosa", "Beto"][: len(hands)],
        "rounds": [dealt(*hands, draws=draws, first=first)],
    }
    return play(sobremesa.Match.from_record(record), moves)


def play(match, moves):
    """Each move is made by whoever is waited for."""
    for move in moves.split():
        match.play(match.waiting[0], move)
    return match


def legal(match):
    return f"{match.waiting[0]}: {' '.join(match.legal(match.waiting[0]))}"


def refusal(match, move, seat=None):
    with pytest.raises(sobremesa.IllegalMove) as caught:
        match.play(match.waiting[0] if seat is None else seat, move)
    return caught.value
