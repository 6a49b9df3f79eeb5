"""What a lamp and a phone do to a scene."""

import math

import cv2
import numpy as np

from tools.photos.paint import Array, Chance, blended, polygon, shaded, turned


class Viewpoint:
    """A camera over the origin of the table, where a tile is `unit` pixels wide."""

    def __init__(self, chance: Chance, size: int, unit: float, steepest: float) -> None:
        self.size, self.unit = size, unit
        self.tilt = math.radians(steepest) * chance.random() ** 2
        self.roll = chance.uniform(0, math.tau)
        self.distance = size / unit * chance.uniform(1, 2.6)

    def project(self, points: Array, height: float = 0) -> Array:
        x, y = np.asarray(points).T
        cos, sin = math.cos(self.tilt), math.sin(self.tilt)
        nearness = self.distance / np.maximum(self.distance - y * sin - height * cos, 0.1)
        flat = np.column_stack([x, y * cos - height * sin]) * nearness[:, None]
        return self.size / 2 + turned(flat, self.roll) * self.unit


def glare(chance: Chance, image: Array, unit: float, strength: float) -> Array:
    """The lamp's reflection: a soft patch, or one broken up by scratches and wrinkles."""
    size = len(image)
    patch = np.clip(chance.clouds(size, size, unit * chance.scale(0.6, 5)) - chance.uniform(0.3, 1.3), 0, 1)
    if chance.odds(0.55):
        fine, long = unit * chance.scale(0.03, 0.15), unit * chance.scale(0.1, 0.8)
        flecks = chance.clouds(size, size, *chance.sample([max(fine, 1), long], 2))
        patch = np.clip((patch * 1.6 + flecks - 1.3) * 2, 0, 1) * np.clip(patch * 4, 0, 1)
    return blended(image, chance.near((248, 250, 255), 6), patch * strength)


def photographed(chance: Chance, image: Array, unit: float) -> Array:
    size = len(image)
    gain = np.exp(chance.uniform(0, 0.3) * chance.clouds(size, size, size / chance.uniform(1, 3)))
    if chance.odds(0.35):  # the shadow of the phone, or of a hand
        shadow = np.zeros((size // 4, size // 4), np.uint8)
        polygon(shadow, (chance.grain(2) / 3 + chance.grain(5, 2) / 3 + 0.5) * size / 4, np.array([255]))
        shadow = cv2.resize(cv2.GaussianBlur(np.float32(shadow), (0, 0), chance.scale(0.4, 6)), (size, size))
        gain *= 1 - shadow / 255 * chance.uniform(0.2, 0.65)
    image = shaded(
        image, gain * (chance.uniform(0.8, 1.15) if chance.odds(0.8) else chance.uniform(0.3, 0.8))
    )
    warmth = chance.gauss(0.05, 0.1)
    image = cv2.transform(image, np.diag([1 + warmth / 2, chance.gauss(1, 0.025), 1 - warmth]))
    if chance.odds(0.4):
        image = glare(chance, image, unit, chance.uniform(0.3, 0.95))
    if chance.odds(0.12):  # a shaking hand
        kernel = np.zeros((9, 9), np.float32)
        end = np.int32(
            turned([min(4, unit * chance.uniform(0.02, 0.055)), 0], chance.uniform(0, math.pi)).round()
        )
        cv2.line(kernel, (4 - end).tolist(), (4 + end).tolist(), 1)
        image = cv2.filter2D(image, -1, kernel / kernel.sum())
    image = cv2.GaussianBlur(image, (0, 0), max(0.3, unit * chance.scale(0.004, 0.032)))
    if chance.odds(0.35):  # phones sharpen
        amount = chance.uniform(0.3, 1.2)
        image = cv2.addWeighted(
            image, 1 + amount, cv2.GaussianBlur(image, (0, 0), chance.uniform(1, 2)), -amount, 0
        )
    return cv2.add(image, cv2.merge([chance.grain(size, size) * chance.scale(0.5, 8)] * 3), dtype=cv2.CV_8U)
