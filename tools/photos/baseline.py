"""Reading a photo with no network, to show what the networks gain.

Marks are what is darker (or lighter) than its surroundings. A long mark is a tile's bar, and the round
marks in the square on each side of it are the pips.
"""

import math
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from sobremesa.core.tiles import HIGHEST, TILES
from sobremesa.photos.reading import SeenTile
from tools.photos.paint import Array, turned


class Bar(NamedTuple):
    length: float
    halves: list[int]


def read_picture(image: Image.Image) -> list[SeenTile]:
    pixels = np.asarray(image)
    light, dark = _bars(pixels.min(axis=2)), _bars(255 - pixels.max(axis=2))
    # The tiles are the bars of about one length that have the most, and largest, pips.
    groups = [
        [each for each in bars if 0.8 < each.length / bar.length < 1.25]
        for bars in (light, dark)
        for bar in bars
    ]
    best = max(groups, key=lambda group: sum(bar.length**2 * sum(bar.halves) for bar in group), default=[])
    return [SeenTile(TILES["{}-{}".format(*bar.halves)], [], doubtful=False) for bar in best]


def _bars(gray: Array) -> list[Bar]:
    paper = cv2.morphologyEx(gray, cv2.MORPH_CLOSE, np.ones([max(gray.shape) // 25] * 2, np.uint8))
    marks = np.uint8(cv2.GaussianBlur(gray, (3, 3), 0) < 0.7 * paper)
    bars, pips = [], []
    for contour in cv2.findContours(marks, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
        center, (width, height), degrees = cv2.minAreaRect(contour)
        short, long, area = min(width, height) + 1, max(width, height) + 1, cv2.contourArea(contour)
        if long > max(20, 5 * short) and area > 0.4 * width * height:
            bars.append((center, long, math.radians(degrees + 90 * (width < height))))
        elif 4 < long < 1.6 * short and area > 0.6 * width * height:
            pips.append((*center, long))
    x, y, size = np.reshape(pips, (-1, 3)).T
    found = []
    for center, length, angle in bars:
        along, away = turned(np.column_stack([x, y]) - center, -angle).T / length
        on_tile = (abs(along) < 0.58) & (abs(away) < 1.2) & (size > length / 10) & (size < length / 2.5)
        halves = [int(np.sum(on_tile & (side * away > 0))) for side in (1, -1)]
        if 0 < max(halves) <= HIGHEST:
            found.append(Bar(length, halves))
    return found
