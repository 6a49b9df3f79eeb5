"""Finds the outlines of what may be face-up tiles."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from sobremesa.photos.crops import SQUARE, TILE, Picture, Quad, apart, carried, centered, standardized
from sobremesa.photos.network import probability, run

CELL = 8
"""The pixels each way for which `find` gives one answer."""

USUAL_LENGTH = 40
"""`find` knows tiles from 24 to 64 pixels long, so a picture is searched at each of these sizes."""
SIZES = (768, 480, 300, 188, 118, 74)

FIT_STEP = 0.1
"""What 1 means in a corner's move by `fit`, as a share of the tile's length or width."""

MOST_GUESSES = 150


class Outline(NamedTuple):
    quad: Quad
    likelihood: float


def outlines(picture: Picture) -> list[Outline]:
    """The likeliest first. Some may overlap."""
    guesses: list[Outline] = []
    for guess in _likeliest_first([each for size in SIZES for each in guesses_at(picture.levels[0], size)]):
        if len(guesses) < MOST_GUESSES and all(apart(guess.quad, each.quad) > 0.15 for each in guesses):
            guesses.append(guess)
    found = []
    for guess in guesses:
        if (rough := _fitted(picture, guess.quad)).likelihood > 0.1:
            fine = _fitted(picture, rough.quad)
            found.append(Outline(fine.quad, fine.likelihood * guess.likelihood**0.5))
    return _likeliest_first(found)


def _likeliest_first(found: list[Outline]) -> list[Outline]:
    return sorted(found, key=lambda each: -each.likelihood)


def guesses_at(image: Image.Image, size: int, least: float = 0.1) -> Iterator[Outline]:
    """What `find` gives a likelihood over `least`, with the picture's longer side at `size`."""
    width, height = (max(1, round(side * size / max(image.size))) for side in image.size)
    cells = run("find", centered(image.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2)))
    heat = cells[..., 0]
    nearby = sliding_window_view(np.pad(heat, 1, constant_values=-np.inf), (3, 3)).max(axis=(2, 3))
    for row, column in np.argwhere((heat == nearby) & (heat > np.log(least / (1 - least)))):
        logit, right, down, length, breadth, cos, sin = cells[row, column].tolist()
        angle = np.arctan2(sin, cos) / 2  # a tile looks the same after half a turn
        turn = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
        box = SQUARE * np.exp([length, breadth]) * (USUAL_LENGTH, USUAL_LENGTH / 2)
        center = np.array([column + 0.5 + right, row + 0.5 + down]) * CELL
        yield Outline((box @ turn + center) * image.size / (width, height), probability(logit))


def _fitted(picture: Picture, quad: Quad) -> Outline:
    answer = run("fit", standardized(picture.crop(quad, TILE)))[0, 0]
    moves = np.clip(answer[1:].reshape(4, 2) * FIT_STEP, -0.24, 0.24)  # so that the quad stays convex
    return Outline(carried(SQUARE + moves, SQUARE, quad), probability(answer[0]))
