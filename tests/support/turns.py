"""Moves made by whoever is waited for."""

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
