"""Reads the face-up tiles in a picture. docs/photos.md has the method."""

from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import Image

from sobremesa.core.tiles import HIGHEST, TILES, Tile
from sobremesa.photos.crops import (
    HALF,
    SQUARE,
    Picture,
    Quad,
    carried,
    first_half,
    length_of,
    standardized,
    turned_around,
)
from sobremesa.photos.finding import outlines
from sobremesa.photos.network import run

NOT_A_HALF = HIGHEST + 1
"""The last of `read`'s answers, after the numbers."""

LIKELY = 0.4
"""What is less likely than this to be a tile is left out."""
CLEARLY_A_TILE = 0.6
CLEARLY_READ = 0.9

# Each half is read as it lies, a little closer and a little farther, and the answers are averaged.
_VIEWS = [SQUARE, SQUARE * 0.95 + (0.01, 0.02), SQUARE * 1.06 - (0.01, 0.02)]
_INSIDE = np.array([(x, y) for x in np.linspace(-0.42, 0.42, 6) for y in (-0.33, 0, 0.33)])


@dataclass(frozen=True)
class SeenTile:
    tile: Tile
    corners: list[tuple[float, float]]
    """As shares of the picture's width and height. The first two are at the higher half's end."""
    doubtful: bool


class _Reading(NamedTuple):
    quad: Quad
    tile: Tile
    likelihood: float  # that it is a tile
    certainty: float  # of its numbers


def read_picture(image: Image.Image) -> list[SeenTile]:
    """The tiles in an upright RGB picture, in reading order."""
    picture = Picture(image)
    readings: list[_Reading] = []
    for quad, likelihood in outlines(picture):
        if likelihood > LIKELY and not any(_overlap(quad, each.quad) for each in readings):
            reading = _read(picture, quad, likelihood)
            if reading.likelihood > LIKELY:
                readings.append(reading)
    return [_seen(each, image.size) for each in _in_rows(_of_one_size(readings))]


def _overlap(one: Quad, other: Quad) -> bool:
    if np.linalg.norm(one.mean(0) - other.mean(0)) > 0.6 * (length_of(one) + length_of(other)):
        return False
    small, large = sorted([one, other], key=length_of)
    inside = np.abs(carried(carried(_INSIDE, SQUARE, small), large, SQUARE)).max(axis=1) < 0.5
    return bool(inside.mean() > 0.25)


def _read(picture: Picture, quad: Quad, likelihood: float) -> _Reading:
    numbers, certainty = [], 1.0
    for end in (quad, turned_around(quad)):
        crops = [picture.crop(carried(view, SQUARE, first_half(end)), HALF) for view in _VIEWS]
        logits = np.array([run("read", standardized(crop)).mean(axis=(0, 1)) for crop in crops])
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        chances = odds.mean(axis=0)[:NOT_A_HALF]
        numbers.append(int(chances.argmax()))
        likelihood *= float(chances.sum()) ** 0.5
        certainty = min(certainty, float(chances.max()))
    first, second = numbers
    return _Reading(
        quad if first >= second else turned_around(quad), TILES[f"{first}-{second}"], likelihood, certainty
    )


def _of_one_size(readings: list[_Reading]) -> list[_Reading]:
    """A set's tiles are alike, so what is far larger or smaller than the likeliest is something else."""
    if not readings:
        return []
    usual = median(length_of(each.quad) for each in readings[: (len(readings) + 1) // 2])
    return [each for each in readings if 0.55 < length_of(each.quad) / usual < 1.8]


def _in_rows(readings: list[_Reading]) -> list[_Reading]:
    rows: list[list[_Reading]] = []
    for each in sorted(readings, key=lambda each: each.quad[:, 1].mean()):
        if not rows or each.quad[:, 1].mean() > rows[-1][0].quad[:, 1].max():
            rows.append([])
        rows[-1].append(each)
    return [each for row in rows for each in sorted(row, key=lambda each: each.quad[:, 0].mean())]


def _seen(reading: _Reading, size: tuple[int, int]) -> SeenTile:
    cut_off = np.abs(carried(SQUARE * 0.9, SQUARE, reading.quad) / size - 0.5).max() > 0.5
    doubtful = cut_off or reading.likelihood < CLEARLY_A_TILE or reading.certainty < CLEARLY_READ
    return SeenTile(reading.tile, [(x, y) for x, y in (reading.quad / size).tolist()], bool(doubtful))
