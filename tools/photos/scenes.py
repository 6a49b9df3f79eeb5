"""Scenes of tiles on a table, each with the truth about it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from sobremesa.photos.crops import SQUARE
from tools.photos.camera import Viewpoint, glare, photographed
from tools.photos.paint import Array, Chance, blended, polygon, shaded, stroke, turned
from tools.photos.sets import DominoSet
from tools.photos.surfaces import clutter, surface, wood

Halves = tuple[int, int]


class Pose(NamedTuple):
    center: Array
    angle: float

    def place(self, points: object) -> Array:
        return self.center + turned(points, self.angle)


@dataclass
class Scene:
    image: Array
    corners: Array
    halves: list[Halves | None]  # None for a tile that lies face down
    numerals: bool


def random_scene(seed: int, fonts: Sequence[Path] = (), size: int = 448, whole: bool = False) -> Scene:
    """Any set on any surface in any light. With `whole`, the picture's edge cuts no tile."""
    chance = Chance(seed)
    tiles = DominoSet(chance, fonts)
    top = chance.choices([6, 9, 12, 15, 18], [14, 10, 34, 14, 28])[0]
    unit = chance.scale(32 if top > 12 else 24, 72)
    view = Viewpoint(chance, size, unit, steepest=50)
    image = surface(chance, size)
    for _ in range(chance.choice([0, 0, 1, 3, 6, 10])):
        clutter(chance, image, unit)
    if chance.odds(0.3):
        image = glare(chance, image, unit * 2, chance.uniform(0.2, 0.9))
    poses = _poses(chance, view, tiles.length, chance.choice([1, 3, 6, 9, 12, 15, 18, 22]), whole)
    backs = chance.choice([0, 0, 0, 0.1, 0.35])
    halves = [None if chance.odds(backs) else (chance.randint(0, top), chance.randint(0, top)) for _ in poses]
    image, corners = _with_tiles(chance, image, view, tiles, poses, halves)
    if len(corners) and chance.odds(0.12):
        _draw_finger(chance, image, chance.choice(corners), unit)
    return Scene(photographed(chance, image, unit), corners, halves, tiles.numerals)


def plain_scene(halves: Sequence[Halves | None], seed: int = 0, size: int = 800) -> Scene:
    """Given tiles of a white set in rows on wood, in good light."""
    chance = Chance(seed)
    tiles = DominoSet(chance, plain=True)
    across = max(3, math.ceil(math.sqrt(2 * len(halves))))
    view = Viewpoint(chance, size, size / (1.4 * across + 2), steepest=0)
    view.roll = 0
    middle = np.array([across - 1, (len(halves) - 1) // across]) / 2
    poses = [
        Pose((np.array([n % across, n // across]) - middle) * (1.4, 2.4), chance.gauss(math.pi / 2, 0.05))
        for n in range(len(halves))
    ]
    image, corners = _with_tiles(chance, wood(chance, size), view, tiles, poses, halves)
    return Scene(image, corners, list(halves), tiles.numerals)


def _poses(chance: Chance, view: Viewpoint, length: float, count: int, whole: bool) -> list[Pose]:
    """Lay tiles scattered, in a huddle, in rows or in a train."""
    crosswise, gap = (length + 1) / 2, chance.choice([0.01, 0.01, 0.03, chance.uniform(0, 0.5)])
    rows = [(0, 1, 0), (0, -1, 0)] * 2 + [(length, 0, 0), (-length, 0, 0)]
    train = [(length, 0, 0), (-length, 0, 0), (crosswise, 0, 1), (crosswise, 0.5, 1), (-0.5, -crosswise, 1)]
    steps = chance.choice([[], [], rows, rows, train, [*rows, *train, (1, 1, 0), (length, 0.5, 0)]])
    reach, loose, slip = view.size / view.unit / 2, chance.odds(0.4), chance.scale(0.005, 0.12)
    poses: list[Pose] = []
    for _ in range(count * 8):
        pose = Pose(np.array([chance.uniform(-reach, reach) for _ in "xy"]), chance.uniform(0, math.tau))
        if poses and steps and chance.odds(0.96):
            last, (x, y, turns) = chance.choice(poses), chance.choice(steps)
            step = np.array([x, y]) + np.sign([x, y]) * gap + chance.grain(2) * slip
            pose = Pose(last.place(step), last.angle + turns * math.pi / 2 + chance.gauss(0, slip / 4))
        elif poses and not loose:
            pose = Pose(
                chance.choice(poses).center + turned([chance.uniform(1.1, 2.2), 0], chance.uniform(0, 7)),
                pose.angle,
            )
        seen = view.project(pose.place(SQUARE * (length, 1) * (1.1 if whole else 0.3)), 0.3)
        if (
            seen.min() > 0
            and seen.max() < view.size
            and not any(_overlap(pose, each, length) for each in poses)
        ):
            poses.append(pose)
        if len(poses) == count:
            break
    return poses


def _overlap(one: Pose, other: Pose, length: float) -> bool:
    if math.dist(one.center, other.center) > 2.4:
        return False
    boxes = [(each.center.tolist(), (length - 0.02, 0.98), math.degrees(each.angle)) for each in (one, other)]
    return cv2.rotatedRectangleIntersection(*boxes)[0] != cv2.INTERSECT_NONE


def _with_tiles(
    chance: Chance,
    image: Array,
    view: Viewpoint,
    tiles: DominoSet,
    poses: list[Pose],
    halves: Sequence[Halves | None],
) -> tuple[Array, Array]:
    """Draw every shadow, then every side, then every face, since all faces are at one height."""
    light, height = chance.uniform(0, math.tau), tiles.thickness
    outlines = [pose.place(tiles.outline()) for pose in poses]
    shadows, cast = np.zeros(image.shape[:2], np.uint8), turned([-height * chance.uniform(0, 1.5), 0], light)
    for outline in outlines:
        polygon(shadows, _hull(view.project(outline), view.project(outline + cast)), np.array([255]))
    shadows = cv2.GaussianBlur(shadows, (0, 0), view.unit * chance.scale(0.02, 0.14))
    image = shaded(image, 1 - np.float32(shadows) / 255 * chance.uniform(0.15, 0.8))
    side = (chance.color() if chance.odds(0.08) else tiles.body) * chance.uniform(0.45, 0.95)
    for outline in outlines:
        polygon(
            image,
            _hull(view.project(outline), view.project(outline, height)),
            side * chance.uniform(0.9, 1.05),
        )
    corners = np.float32(
        [view.project(pose.place(SQUARE * (tiles.length, 1)), height) for pose in poses]
    ).reshape(-1, 4, 2)
    for pose, outline, quad, numbers in zip(poses, outlines, corners, halves, strict=True):
        face = tiles.face(numbers, round(view.unit * 1.4), light - pose.angle)
        _paste(image, face, quad, view.project(outline, height))
    return image, corners + 0.5  # OpenCV counts from the middle of a pixel, and Pillow from its corner


def _hull(*outlines: Array) -> Array:
    return cv2.convexHull(np.float32(np.vstack(outlines)))[:, 0]


def _paste(image: Array, face: Array, quad: Array, outline: Array) -> None:
    start, end = (np.int32(np.clip(each, 0, len(image))) for each in (quad.min(0) - 1, quad.max(0) + 2))
    patch = image[start[1] : end[1], start[0] : end[0]]
    warp = cv2.getPerspectiveTransform(
        np.float32((SQUARE + 0.5) * face.shape[1::-1] - 0.5), np.float32(quad - start)
    )
    mask = np.zeros(patch.shape[:2], np.uint8)
    polygon(mask, outline - start, np.array([255]))
    seen = cv2.warpPerspective(face, warp, patch.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
    patch[:] = blended(patch, seen, np.float32(mask) / 255)


def _draw_finger(chance: Chance, image: Array, quad: Array, unit: float) -> None:
    """A finger that touches a tile's corner, and hides no pip of it."""
    corner = chance.choice(quad)
    away = (corner - quad.mean(0)) / math.dist(corner, quad.mean(0)) * unit
    skin = chance.near((225, 170, 140), 8) * chance.uniform(0.4, 1.05)
    for width, shade in ((0.6, 0.75), (0.45, 1)):
        stroke(
            image, [corner + away * 0.2, corner + away * chance.uniform(0.4, 0.9)], skin * shade, unit * width
        )
