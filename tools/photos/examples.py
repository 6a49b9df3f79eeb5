"""What each network learns from a scene: pairs of an input and its right answer."""

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image

from sobremesa.photos.crops import (
    HALF,
    SQUARE,
    TILE,
    Frame,
    Picture,
    Quad,
    apart,
    carried,
    centered,
    first_half,
    length_of,
    sides_of,
    standardized,
    turned_around,
)
from sobremesa.photos.finding import CELL, FIT_STEP, USUAL_LENGTH, guesses_at
from sobremesa.photos.reading import NOT_A_HALF
from tools.photos.paint import Array, Chance, turned
from tools.photos.scenes import Scene

Examples = Iterator[tuple[Array, Array]]
PATCH = 128

# Wrong outlines near a tile: a move along it and across it, in its widths; quarter turns; and a scale.
_ASTRIDE = [(1, 0, 0, 1), (0.5, 0.5, 1, 1), (0.5, -0.5, 1, 1), (0, 0.5, 0, 1), (0, 0, 1, 1), (0, 0.5, 1, 1)]
_OUT_OF_SCALE = [(0, 0, 0, 0.5), (0.5, 0, 1, 0.5), (0.5, 0.3, 0, 0.4), (1, 0.5, 0, 2), (0, 1, 1, 1.6)]


def for_finding(scene: Scene, chance: Chance) -> Examples:
    """Patches. An answer has, for each cell: the heat, the tile's shape, and the weights of both."""
    image, tiles = Image.fromarray(scene.image), _face_up(scene)
    usual = np.median([length_of(quad) for quad in scene.corners]) if len(scene.corners) else 80
    for _ in range(3):
        span = PATCH * usual / (chance.scale(24, 64) if chance.odds(0.9) else chance.scale(64, 220))
        center = np.array([chance.uniform(0, side) for side in image.size])
        if tiles and chance.odds(0.8):
            center = chance.choice(tiles).mean(0) + chance.grain(2) * span / 4
        start = np.clip(center - span / 2, min(0, image.width - span), max(0, image.width - span)).round()
        span = round(span)
        patch = image.crop((*start, *(start + span))).resize((PATCH, PATCH), Image.Resampling.BILINEAR)
        quads = [(quad - start) * PATCH / span for quad in tiles]
        for _ in range(chance.randrange(4)):
            patch = patch.transpose(Image.Transpose.ROTATE_90)
            quads = [quad[:, ::-1] * (1, -1) + (0, PATCH) for quad in quads]
        yield centered(_recolored(patch, chance)), _cells(quads)


def _cells(quads: list[Quad]) -> Array:
    count = PATCH // CELL
    answer = np.zeros((count, count, 9), np.float32)
    answer[..., 7] = 1
    centers = np.dstack(np.meshgrid(*[(np.arange(count) + 0.5) * CELL] * 2))
    for quad in quads:
        along, across = sides_of(quad)
        length, offsets = math.hypot(*along), (quad.mean(0) - centers) / CELL
        distance = np.linalg.norm(offsets, axis=2)
        if length > 110 or distance.min() > 1.5:
            continue
        if not 20 < length < 76 or np.abs(offsets).max(axis=2).min() > 0.5:  # either answer will do
            answer[distance < 1.6, 7] = 0
            continue
        heat = np.exp((distance.min() ** 2 - distance**2) / (2 * max(0.55, length / 64) ** 2))
        near = (heat > 0.25) & (heat > answer[..., 0])
        width, angle = abs(np.linalg.det([along, across])) / length, 2 * math.atan2(along[1], along[0])
        answer[near, 1:3] = offsets[near]
        answer[near, 3:7] = (
            math.log(length / USUAL_LENGTH),
            math.log(2 * width / USUAL_LENGTH),
            math.cos(angle),
            math.sin(angle),
        )
        answer[near, 8] = heat[near]
        answer[..., 0] = np.maximum(answer[..., 0], heat)
    return answer


def for_fitting(scene: Scene, chance: Chance) -> Examples:
    """Rough outlines. An answer says whether it is a tile's, and how its corners should move."""
    picture = Picture(Image.fromarray(scene.image))
    for quad in _face_up(scene)[:8]:
        quad = turned_around(quad) if chance.odds(0.5) else quad
        quad = quad[[1, 0, 3, 2]] if chance.odds(0.5) and not scene.numerals else quad
        rough = (
            _shaken(quad, chance, 0.03, 2) if chance.odds(0.4) else _shaken(_squared(quad), chance, 0.08, 2)
        )
        moves = (carried(quad, rough, SQUARE) - SQUARE) / FIT_STEP
        yield _crop(picture, rough, TILE, chance), np.float32([1, *moves.ravel()])
    for quad in (
        *_decoys(scene, chance, min(4, 1 + len(scene.halves) // 2)),
        *_mistakes(scene, picture, chance),
    ):
        yield _crop(picture, quad, TILE, chance), np.zeros(9, np.float32)


def for_reading(scene: Scene, chance: Chance) -> Examples:
    """Halves, each with the bar on its right, and their numbers."""
    picture = Picture(Image.fromarray(scene.image))
    for quad, numbers in zip(scene.corners, scene.halves, strict=True):
        for end, number in zip((quad, turned_around(quad)), numbers or (), strict=False):
            half = first_half(end)
            if np.abs(carried(SQUARE * 0.8, SQUARE, half) / len(scene.image) - 0.5).max() > 0.5:
                continue
            if number < 7 and chance.odds(0.4):  # these are the easy ones, and every set has them
                continue
            half = half[[1, 0, 3, 2]] if chance.odds(0.5) and not scene.numerals else half
            yield _crop(picture, _shaken(half, chance, 0.035, 1), HALF, chance), np.int64(number)
    for quad in _decoys(scene, chance, 1):
        yield _crop(picture, first_half(quad), HALF, chance), np.int64(NOT_A_HALF)


def _face_up(scene: Scene) -> list[Quad]:
    return [quad for quad, numbers in zip(scene.corners, scene.halves, strict=True) if numbers]


def _squared(quad: Quad) -> Quad:
    """The rectangle that `find` would answer."""
    along, across = sides_of(quad)
    return quad.mean(0) + SQUARE @ [along, across - along * (across @ along) / (along @ along)]


def _shaken(quad: Quad, chance: Chance, spread: float, length: int) -> Quad:
    """Move, turn and stretch a quad that is `length` times as long as it is wide."""
    box = SQUARE * (length, 1)
    moved = turned(
        box * np.exp(chance.grain(2) * spread * 0.6 + chance.gauss(0, spread * 0.7)), chance.gauss(0, spread)
    )
    return carried(moved + chance.grain(2) * spread + chance.grain(4, 2) * 0.015, box, quad)


def _decoys(scene: Scene, chance: Chance, count: int) -> Iterator[Quad]:
    """Outlines of no face-up tile: a back, halves of two tiles, a part of one, a group, or anything."""
    tiles, box = _face_up(scene), SQUARE * (2, 1)
    backs = [quad for quad, numbers in zip(scene.corners, scene.halves, strict=True) if not numbers]
    for _ in range(count):
        if backs and chance.odds(0.4):
            quad = chance.choice(backs)
        elif tiles and chance.odds(0.75):
            x, y, turns, scale = chance.choice(_ASTRIDE * 2 + _OUT_OF_SCALE)
            place = turned(box * scale, turns * math.pi / 2) + np.array([x, y]) * chance.choice([-1, 1])
            quad = carried(place, box, _squared(chance.choice(tiles)))
        else:
            center = [chance.uniform(0, len(scene.image)) for _ in "xy"]
            quad = center + turned(box * chance.scale(14, 120), chance.uniform(0, math.tau))
        if _is_no_tile(quad := _shaken(quad, chance, 0.04, 2), tiles):
            yield quad


def _mistakes(scene: Scene, picture: Picture, chance: Chance) -> list[Quad]:
    """What `find` takes for tiles, which are the decoys that matter most."""
    size, tiles = chance.choice([448, 280, 280, 176, 176, 110]), _face_up(scene)
    guesses = guesses_at(picture.levels[0], size, least=0.03)
    wrong = [quad for quad, _likelihood in guesses if _is_no_tile(quad, tiles, 0.27)]
    return chance.sample(wrong, min(6, len(wrong)))


def _is_no_tile(quad: Quad, tiles: list[Quad], least_apart: float = 0.2) -> bool:
    return all(apart(quad, tile) > least_apart for tile in tiles)


def _crop(picture: Picture, quad: Quad, frame: Frame, chance: Chance) -> Array:
    return standardized(_recolored(picture.crop(quad, frame), chance))


def _recolored(image: Image.Image, chance: Chance) -> Image.Image:
    """Swap and mix the colors, so that no color can stand for a number."""
    mix = np.eye(3)[chance.sample(range(3), 3) if chance.odds(0.5) else [0, 1, 2]]
    mix = (1 / 3 + (mix - 1 / 3) * chance.uniform(0.5, 1.3)) * chance.scale(0.7, 1.25)
    return image.convert("RGB", np.column_stack([mix, np.zeros(3)]).ravel().tolist())
