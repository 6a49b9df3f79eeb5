"""Random numbers, colors and shapes for rendering. A color is red, green and blue from 0 to 255."""

import colorsys
import math
from random import Random

import cv2
import numpy as np

Array = np.ndarray
_SHIFT = 4  # OpenCV takes fractions of a pixel as fixed-point numbers


class Chance(Random):
    def odds(self, probability: float) -> bool:
        return self.random() < probability

    def scale(self, low: float, high: float) -> float:
        """A number of which each doubling is as likely as the next."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def color(self, saturation: tuple[float, float] = (0, 1), value: tuple[float, float] = (0.1, 1)) -> Array:
        shade = colorsys.hsv_to_rgb(self.random(), self.uniform(*saturation), self.uniform(*value))
        return np.float32(shade) * 255

    def near(self, color: object, spread: float) -> Array:
        return np.float32([np.clip(each + self.gauss(0, spread), 0, 255) for each in color])

    def grain(self, *shape: int) -> Array:
        return np.random.default_rng(self.getrandbits(32)).standard_normal(shape, np.float32)

    def clouds(self, width: int, height: int, across: float, down: float | None = None) -> Array:
        """Smooth noise whose blots are about `across` by `down` pixels."""
        coarse = self.grain(int(height / (down or across)) + 2, int(width / across) + 2)
        return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def _fixed(points: object) -> Array:
    return np.int32(np.multiply(points, 1 << _SHIFT).round())


def disc(image: Array, x: float, y: float, radius: float, color: Array) -> None:
    x, y, radius = (round(each * (1 << _SHIFT)) for each in (x, y, radius))
    cv2.circle(image, (x, y), radius, color.tolist(), -1, cv2.LINE_AA, _SHIFT)


def polygon(image: Array, points: object, color: Array) -> None:
    cv2.fillPoly(image, [_fixed(points)], color.tolist(), cv2.LINE_AA, _SHIFT)


def stroke(image: Array, points: object, color: Array, width: float, closed: bool = False) -> None:
    cv2.polylines(image, [_fixed(points)], closed, color.tolist(), max(1, round(width)), cv2.LINE_AA, _SHIFT)


def rounded(length: float, width: float, radius: float) -> Array:
    """The outline of a rectangle with round corners, about the origin."""
    angles = (np.arange(4)[:, None] + np.linspace(0, 1, 5)) * math.pi / 2
    centers = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) * (length / 2 - radius, width / 2 - radius)
    return (centers[:, None] + radius * np.dstack([np.cos(angles), np.sin(angles)])).reshape(-1, 2)


def turned(points: object, angle: float) -> Array:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.asarray(points) @ np.array([[cos, sin], [-sin, cos]])


def mixed(under: Array, over: Array, share: float) -> Array:
    return under + (over - under) * share


def shaded(image: Array, gain: Array) -> Array:
    return cv2.multiply(image, cv2.merge([gain] * 3), dtype=cv2.CV_8U)


def blended(under: Array, over: Array, share: Array) -> Array:
    """Lay an image, or one color, over another."""
    if over.ndim == 1:
        over = filled(under.shape[1], under.shape[0], over)
    return cv2.blendLinear(over, under, share, 1 - share)


def filled(width: int, height: int, color: Array) -> Array:
    return cv2.merge([np.full((height, width), each, np.uint8) for each in np.clip(color, 0, 255)])


def embossed(chance: Chance, image: Array, period: float) -> Array:
    """Raise studs, ribs or a rough grain, which shine in places."""
    height, width = image.shape[:2]
    bumps = chance.clouds(width, height, period / 2, period / 2 * chance.choice([1, 1, 4]))
    if chance.odds(0.5):
        y, x = np.float32(np.mgrid[:height, :width]) * math.tau / period
        bumps = bumps * chance.uniform(0.1, 0.6) + np.sin(x) + np.sin(y * chance.choice([0, 0.6, 1, 1]))
    sheen = np.clip(0.5 + 0.4 * chance.clouds(width, height, period * chance.scale(4, 30)), 0, 1)
    shine = np.clip(bumps - chance.uniform(0, 1), 0, 1) * sheen * chance.scale(0.06, 0.5)
    return blended(shaded(image, 1 + bumps * chance.uniform(0, 0.15)), np.float32([235, 235, 235]), shine)
