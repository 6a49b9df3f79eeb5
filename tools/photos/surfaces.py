"""What tiles lie on, and what else lies there."""

import math
import string

import cv2
import numpy as np

from tools.photos.paint import (
    Array,
    Chance,
    blended,
    disc,
    embossed,
    filled,
    mixed,
    polygon,
    rounded,
    shaded,
    stroke,
    turned,
)


def plain(chance: Chance, size: int) -> Array:
    color = chance.choice(
        [chance.color((0, 0.15), (0.6, 1)), chance.color((0, 0.4), (0.03, 0.3)), chance.color()]
    )
    return shaded(
        filled(size, size, color),
        1 + chance.scale(0.005, 0.1) * chance.clouds(size, size, chance.scale(1, 80)),
    )


def wood(chance: Chance, size: int) -> Array:
    color = mixed(chance.near((70, 35, 20), 8), chance.near((225, 185, 130), 12), chance.random())
    rings = np.arange(size, dtype=np.float32)[:, None] / chance.scale(1.5, 12)
    rings = np.sin(rings + chance.uniform(0.5, 4) * chance.clouds(size, size, 250, 50))
    fibers = chance.clouds(size, size, chance.scale(15, 200), chance.scale(1, 4))
    image = shaded(
        filled(size, size, color), 1 + chance.uniform(0, 0.18) * rings + chance.uniform(0.02, 0.16) * fibers
    )
    if chance.odds(0.5):
        plank = chance.randint(40, 250)
        for y in range(0, size, plank):
            x = chance.uniform(0, size)
            stroke(image, [(0, y), (size, y), (x, y), (x, y + plank)], color * 0.35, chance.uniform(1, 3))
    return image


def carpet(chance: Chance, size: int) -> Array:
    tufts = np.clip(0.5 + chance.uniform(0.15, 0.6) * chance.clouds(size, size, chance.scale(1.2, 9)), 0, 1)
    color = chance.color((0, 0.7))
    return blended(filled(size, size, color), color * 0.4 if chance.odds(0.7) else chance.color(), tufts)


def cloth(chance: Chance, size: int) -> Array:
    """A weave, perhaps with stripes, checks or spots, and wrinkles."""
    image, step = plain(chance, size), np.arange(size, dtype=np.float32)
    pattern, period, color = chance.random(), chance.scale(10, 110), chance.color()
    if pattern < 0.35:
        bands = np.float32(step % period < period * chance.uniform(0.05, 0.6)) / 2
        image = blended(image, color, bands[:, None] + bands * chance.odds(0.7))
    elif pattern < 0.55:
        radius, stagger = period * chance.uniform(0.08, 0.35), chance.choice([0, period / 2])
        for row, y in enumerate(np.arange(0, size, period)):
            for x in np.arange(row % 2 * stagger, size, period):
                disc(image, x, y, radius, color)
    threads = np.sin(step / chance.scale(0.5, 2.5))
    weave = chance.uniform(0, 0.35) * threads[:, None] * (threads if chance.odds(0.7) else 1)
    return shaded(image, 1 + weave + chance.uniform(0, 0.12) * chance.clouds(size, size, 150, 35))


def printed(chance: Chance, size: int) -> Array:
    """Flowers, leaves or marble: blots of a few colors."""
    image, blot = plain(chance, size), chance.scale(8, 70)
    for _ in range(chance.randint(1, 3)):
        field = chance.clouds(size, size, blot) + 0.3 * chance.clouds(size, size, blot / 3)
        field = 0.2 - abs(field) if chance.odds(0.3) else field - chance.uniform(0, 1.2)
        image = blended(image, chance.color(), np.clip(field * chance.scale(1, 20), 0, 1))
    return image


def surface(chance: Chance, size: int) -> Array:
    image = chance.choices([plain, wood, carpet, cloth, printed], [28, 28, 12, 20, 12])[0](chance, size)
    if chance.odds(0.3):  # leather, knitting, stone or rough boards
        image = embossed(chance, image, chance.scale(2, 14))
    turn = cv2.getRotationMatrix2D((size / 2, size / 2), chance.uniform(0, 360), chance.uniform(1, 1.4))
    return cv2.warpAffine(image, turn, (size, size), borderMode=cv2.BORDER_REFLECT)


def clutter(chance: Chance, image: Array, unit: float) -> None:
    """Draw something that is no tile: a table's edge, paper, a box, keys, a coin, a die or a cable."""
    size, color, ink = len(image), chance.color((0, chance.random())), chance.color((0, chance.random()))
    center, angle = np.array([chance.uniform(0, size), chance.uniform(0, size)]), chance.uniform(0, math.tau)

    def placed(points: object) -> Array:
        return center + turned(points, angle) * unit

    def box(outline: Array, fill: Array) -> None:
        polygon(image, placed(outline) + unit * 0.06, fill * 0.3)
        polygon(image, placed(outline), fill)

    match chance.choice(["edge", "paper", "box", "box", "keys", "coin", "die", "cable", "scraps"]):
        case "edge":
            mask = np.zeros((size, size), np.uint8)
            polygon(mask, placed(rounded(40, 20, 1) + np.array([0, 11])), np.array([255]))
            image[:] = blended(image, surface(chance, size), np.float32(mask) / 255)
        case "paper":
            box(rounded(6, 5, 0), chance.color((0, 0.15), (0.8, 1)))
            for y in np.arange(-2, 2.4, chance.uniform(0.35, 1)):
                stroke(image, placed([(-3, y), (3, y)]), mixed(ink, np.float32(255), 0.5), 1)
                words = "".join(
                    chance.choices(string.ascii_letters + string.digits * 6 + "   ", k=chance.randint(1, 12))
                )
                place = np.int32(placed([-2.5, y])).tolist()
                cv2.putText(
                    image, words, place, chance.randrange(8), unit / 70, (ink / 2).tolist(), 2, cv2.LINE_AA
                )
        case "box":
            length, width = chance.scale(1, 6), chance.scale(0.2, 3)
            box(rounded(length, width, min(length, width) * chance.uniform(0, 0.4)), color)
            for _ in range(chance.randint(0, 4)):
                stroke(
                    image,
                    placed(chance.grain(chance.randint(2, 5), 2) * (length, width) / 5),
                    ink,
                    unit * 0.06,
                )
        case "keys":
            key = chance.uniform(0.4, 1.2)
            for x, y in np.ndindex(chance.randint(2, 7), chance.randint(1, 4)):
                place = np.array([x, y]) * key * 1.2
                box(rounded(key, key, key * 0.15) + place, color)
                stroke(image, placed(place + chance.grain(4, 2) * key / 8), ink, 1)
        case "coin":
            radius = chance.scale(0.15, 2) * unit
            for share, fill in ((1, color * 0.6), (0.92, color), (chance.uniform(0, 0.8), ink)):
                disc(image, *center, radius * share, fill)
        case "die":
            box(rounded(0.7, 0.7, 0.1), color)
            for place in chance.sample([(0, 0), (-1, -1), (1, 1), (1, -1), (-1, 1)], chance.randint(1, 5)):
                disc(image, *placed(np.array(place) * 0.2), unit * 0.06, ink)
        case "cable":
            bends = np.cumsum(np.full(40, chance.gauss(0, 0.08)) + chance.grain(40) * 0.06)
            stroke(
                image,
                placed(np.cumsum(np.column_stack([np.cos(bends), np.sin(bends)]), 0) / 4),
                color,
                unit * chance.scale(0.05, 0.6),
            )
        case "scraps":
            for _ in range(chance.randint(5, 30)):
                place, fill = chance.grain(2) * 1.5, chance.choice([color, ink, chance.color()])
                if chance.odds(0.5):
                    disc(image, *placed(place), unit * chance.scale(0.05, 0.5), fill)
                else:
                    polygon(image, placed(place + chance.grain(4, 2) * chance.scale(0.1, 0.7)), fill)
