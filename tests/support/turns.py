"""Moves made by whoever is waited for."""

from collections import Counter

import pytest

import sobremesa


def play(match, moves):
    for move in moves.split():
        match.play(match.waiting[0], move)
    return match


def legal(match):
    return f"{match.waiting[0]}: {' '.join(match.legal(match.waiting[0]))}"


def refusal(match, move, seat=None):
    with pytest.raises(sobremesa.IllegalMove) as caught:
        match.play(match.waiting[0] if seat is None else seat, move)
    return caught.value


def choices(name, match, times=40):
    """Count the moves that a bot chooses with different seeds."""
    view = match.view(match.waiting[0])
    return Counter(sobremesa.bot(name, seed).choose(view) for seed in range(times))
