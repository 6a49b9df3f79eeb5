"""Cuts tiles and halves out of a picture, straightened, as the networks take them.

A quad is four corners in pixels, in the order of `SQUARE`. A tile's first two are at one of its ends.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sobremesa.photos.network import Floats

Quad = NDArray[np.float64]

SQUARE: Quad = np.array([(-0.5, 0.5), (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5)])


class Frame(NamedTuple):
    """The size of a crop in pixels, and of the quad in its middle."""

    size: tuple[int, int]
    inner: tuple[int, int]


TILE = Frame((80, 48), (56, 28))
HALF = Frame((56, 56), (44, 44))


def perspective(start: Quad, end: Quad) -> NDArray[np.float64]:
    """The 3 by 3 matrix that takes one quad to another."""
    rows = []
    for (x, y), (u, v) in zip(start.tolist(), end.tolist(), strict=True):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    return np.append(np.linalg.solve(rows, end.ravel()), 1).reshape(3, 3)


def carried(points: Quad, start: Quad, end: Quad) -> Quad:
    """Where points go when the quad `start` is taken to `end`."""
    moved = np.column_stack([points, np.ones(len(points))]) @ perspective(start, end).T
    return np.asarray(moved[:, :2] / moved[:, 2:])


def turned_around(quad: Quad) -> Quad:
    return np.roll(quad, 2, axis=0)


def first_half(quad: Quad) -> Quad:
    return carried(SQUARE * (0.5, 1) - (0.25, 0), SQUARE, quad)


def sides_of(quad: Quad) -> tuple[Quad, Quad]:
    """A tile's length and width, as vectors."""
    along, across = SQUARE.T @ quad
    return along, across


def length_of(quad: Quad) -> float:
    return float(np.linalg.norm(sides_of(quad)[0]))


def apart(one: Quad, other: Quad) -> float:
    """How far the corners of one outline are from another's, as a share of its length."""
    return float(min(np.abs(one - other).max(), np.abs(one[[2, 3, 0, 1]] - other).max()) / length_of(one))


class Picture:
    """A picture at its own size and at each half of that, so that a small crop of a large tile is smooth."""

    def __init__(self, image: Image.Image) -> None:
        self.levels = [image]
        while min(self.levels[-1].size) > 64:
            self.levels.append(self.levels[-1].reduce(2))

    def crop(self, quad: Quad, frame: Frame) -> Image.Image:
        halvings = np.log2(length_of(quad) / frame.inner[0])
        level = int(np.clip(halvings + 0.25, 0, len(self.levels) - 1))
        matrix = perspective(SQUARE * frame.inner + np.divide(frame.size, 2), quad / 2**level)
        return self.levels[level].transform(
            frame.size, Image.Transform.PERSPECTIVE, matrix.ravel()[:8].tolist(), Image.Resampling.BILINEAR
        )


def centered(pixels: Image.Image) -> Floats:
    """A whole picture's pixels, from -2 to 2."""
    return np.asarray(pixels, np.float32) / np.float32(64) - np.float32(2)


def standardized(pixels: Image.Image) -> Floats:
    """A crop's pixels, with the light's color and strength taken out."""
    values = np.asarray(pixels, np.float32)
    flat = values.reshape(-1, 3)
    flat = flat - np.ones(len(flat), np.float32) @ flat / len(flat)  # the mean, but ten times as quick
    return np.asarray(flat / (flat.std() + 6), np.float32).reshape(values.shape)
