"""A random maker's set of dominoes, and the faces of its tiles."""

import math
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.photos.layouts import layout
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

WHITE = np.float32([255, 255, 255])


def contrast(one: Array, other: Array) -> float:
    return float(np.linalg.norm(one - other))


class DominoSet:
    """Lengths are in widths of a tile."""

    def __init__(self, chance: Chance, fonts: Sequence[Path] = (), plain: bool = False) -> None:
        self.chance = chance
        kind = "white" if plain else chance.choices(["white", "black", "colored", "wood"], [66, 15, 14, 5])[0]
        self.body = {
            "white": mixed(WHITE, chance.near((235, 215, 150), 10), chance.random() ** 2)
            * chance.uniform(0.8, 1),
            "black": chance.near([chance.uniform(15, 65)] * 3, 4),
            "colored": chance.color((0.3, 1), (0.4, 1)),
            "wood": chance.near((205, 160, 105), 12) * chance.uniform(0.5, 1.1),
        }[kind]
        self.marbling = chance.uniform(0.03, 0.16) if chance.odds(0.05 if kind == "white" else 0.5) else 0.01
        self.relief = chance.uniform(0.06, 0.16) if kind in ("black", "wood") and chance.odds(0.35) else 0
        self.glossy = not plain and chance.odds(0.3)
        self.length = chance.uniform(1.88, 2.12)
        self.thickness = chance.uniform(0.15, 0.5)
        self.corner = chance.uniform(0.02, 0.2)
        self.bevel = chance.uniform(0.015, 0.06)
        self._choose_inks(kind)
        self._choose_bar(kind)
        self.numerals = not plain and chance.odds(0.16)
        self.font = chance.choice([*fonts, None])
        self.numeral_size, self.weight = chance.uniform(0.5, 0.78), chance.choice([0, 0, 1, 2, 3])
        self.numeral_turns = chance.choice([(1, 3), (1, 3), (3, 1), (0, 0), (1, 1), (0, 2)])
        self.six_mark = chance.choice(["line"] * 4 + ["dot"] + ["none"] * (self.numeral_turns == (1, 3)) * 4)
        self.zero_is_blank, self.numeral_edge = chance.odds(0.75), chance.odds(0.25)
        self.numeral_on_color = chance.odds(0.12)
        self.layouts = [layout(pips, chance) for pips in range(19)]
        self.radius, self.margin = chance.uniform(0.06, 0.125), chance.uniform(0.05, 0.16)
        self.packing, self.clearance = chance.uniform(0.3, 0.48), chance.uniform(0.01, 0.08)
        self.sides = chance.choice([4, 5, 6]) if chance.odds(0.03) else 0
        self.hollow, self.shine = chance.uniform(0, 0.55), chance.random() ** 1.5
        self.glint, self.rimmed = chance.uniform(0.12, 0.45), chance.odds(0.1)

    def _ink(self, least: float) -> Array:
        while True:
            grey = self.chance.odds(0.2)
            ink = self.chance.color((0, 0.15) if grey else (0.35, 1), (0.1 if grey else 0.3, 1))
            if contrast(ink, self.body) > least:
                return ink

    def _choose_inks(self, kind: str) -> None:
        stark = self.chance.near([25 if self.body.mean() > 130 else 230] * 3, 10)
        if self.chance.odds(0.7 if kind == "white" else 0.2):
            self.inks = [self._ink(70) for _ in range(19)]
        else:
            self.inks = [
                stark if self.chance.odds(0.3 if kind == "colored" else 0.85) else self._ink(90)
            ] * 19

    def _choose_bar(self, kind: str) -> None:
        chance = self.chance
        self.bar_size = chance.uniform(0.62, 0.9) if chance.odds(0.85) else 1, chance.scale(0.02, 0.11)
        self.bar = self.inks[1]
        if kind == "white" and chance.odds(0.8):
            self.bar = chance.near([chance.uniform(10, 70)] * 3, 5)
        elif chance.odds(0.55 if kind == "black" else 0.25):  # a groove with no paint in it
            self.bar = self.body * chance.uniform(0.3, 0.7) + (kind == "black") * chance.choice([0, 45])
        self.spinner = chance.uniform(0.035, 0.085) if chance.odds(0.25) else 0

    def outline(self) -> Array:
        return rounded(self.length, 1, self.corner)

    def face(self, halves: tuple[int, int] | None, width: int, light: float) -> Array:
        """A tile lying left to right, or its back, lit from the angle `light`."""
        chance, length = self.chance, round(width * self.length)
        body = self.body * chance.uniform(0.94, 1.03) * (0.88 if self.glossy else 1)  # glare is brighter
        face = filled(length, width, body)
        center, toward = np.array([length - 1, width - 1]) / 2, turned([1, 0], light)
        if halves is None:
            self._draw_back(face, center)
        if self.relief:
            face = embossed(chance, face, self.relief * width)
        face = shaded(
            face, 1 + self.marbling * chance.clouds(length, width, chance.scale(3, 40), chance.scale(3, 12))
        )
        stroke(
            face,
            center + self.outline() * width,
            body * chance.uniform(0.7, 0.95),
            2 * self.bevel * width,
            True,
        )
        gleam = self.outline() * (1 - self.bevel / self.length * 2, 1 - self.bevel * 2) * width
        start = round(light / math.tau * len(gleam))
        stroke(
            face,
            center + np.roll(gleam, 4 - start, axis=0)[:8],
            mixed(body, WHITE, self.shine * 0.6),
            0.02 * width,
        )
        if halves is not None:
            self._draw_bar(face, center, toward)
            for side, pips in enumerate(halves):
                middle = center + np.array([(side - 0.5) * length / 2, 0])
                if self.numerals:
                    face = self._with_numeral(face, middle, pips, self.numeral_turns[side])
                else:
                    self._draw_pips(face, middle, pips, 2 * side - 1, toward)
        for _ in range(chance.choice([0, 0, 0, 2, 6])):  # dust and scratches
            spot = np.array([chance.uniform(0, length), chance.uniform(0, width)])
            end = spot + chance.grain(2) * width * chance.scale(0.005, 0.12)
            stroke(face, [spot, end], mixed(body, chance.color((0, 0.4)), chance.uniform(0.1, 0.45)), 1)
        if self.glossy and chance.odds(0.6):
            face = self._with_reflection(face)
        return cv2.GaussianBlur(face, (3, 3), 0.5)

    def _with_reflection(self, face: Array) -> Array:
        """The lamp in a face that is not quite flat: specks, or winding streaks."""
        chance, size, width = self.chance, face.shape[1::-1], len(face)
        ripples = chance.clouds(*size, width * chance.scale(0.06, 0.4), width * chance.scale(0.06, 0.4))
        shape = (
            ripples - chance.uniform(0.3, 1.2)
            if chance.odds(0.6)
            else chance.uniform(0.1, 0.3) - abs(ripples)
        )
        lit = np.clip(chance.clouds(*size, width * chance.uniform(0.4, 1)) * 2 - 0.6, 0, 1)
        share = np.clip(shape * chance.scale(2, 8), 0, 1) * lit * chance.uniform(0.4, 1)
        return blended(face, chance.near((250, 252, 255), 4), share)

    def _draw_back(self, face: Array, center: Array) -> None:
        chance, width = self.chance, len(face)
        ink = self.body * 0.7 if chance.odds(0.6) else self.inks[1]
        if chance.odds(0.3):
            stroke(face, center + rounded(1.6, 0.65, chance.uniform(0, 0.3)) * width, ink, width * 0.03, True)
        if chance.odds(0.4):
            stroke(face, center + chance.grain(9, 2) * (0.28, 0.13) * width, ink, width * 0.04)

    def _draw_bar(self, face: Array, center: Array, toward: Array) -> None:
        width, (long, thick) = len(face), self.bar_size
        polygon(face, center + rounded(thick, long, thick * self.hollow * 0.9) * width, self.bar)
        if thick > 0.05:
            gleam = center + (toward * thick * 0.2 + [(0, -long * 0.42), (0, long * 0.42)]) * width
            stroke(face, gleam, mixed(self.bar, WHITE, self.shine * self.chance.random() * 0.6), 1)
        if self.spinner:
            brass = self.chance.near((180, 150, 80), 18)
            disc(face, *center, self.spinner * width, brass * 0.6)
            disc(face, *(center + toward * self.spinner * width * 0.2), self.spinner * width * 0.6, brass)

    def _draw_pips(self, face: Array, middle: Array, pips: int, outward: int, toward: Array) -> None:
        chance, width, places, ink = self.chance, len(face), self.layouts[pips], self.inks[pips]
        gaps = np.linalg.norm(places[:, None] - places, axis=2) + 9 * np.eye(pips)
        margin = self.margin * (0.7 if pips > 9 else 1)
        inner = self.bar_size[1] / 2 + self.clearance
        room = np.array([self.length / 2 - margin - inner, 1 - 2 * margin]) / 2
        closest = gaps.min(initial=9) * self.packing
        radius = min(self.radius, closest * room.min() / (1 + closest))
        centers = middle + (places * (room - radius) * outward + (outward * (inner - margin) / 2, 0)) * width
        radius = radius * width - 0.4  # smooth edges add this much
        for center in centers + chance.grain(pips, 2) * 0.004 * width:
            paint = mixed(ink, self.body, chance.uniform(0.2, 0.6)) if chance.odds(0.02) else ink
            if self.sides:
                polygon(
                    face,
                    [
                        center + turned([radius * 1.1, 0], math.tau * n / self.sides)
                        for n in range(self.sides)
                    ],
                    paint,
                )
                continue
            disc(face, *center, radius, paint * (0.35 if self.rimmed else 1 - self.hollow))
            disc(face, *(center - toward * radius * 0.15 * (not self.rimmed)), radius * 0.75, paint)
            glint = mixed(paint, WHITE, self.shine * chance.uniform(0.6, 1))
            disc(face, *(center - toward * radius * 0.35), radius * self.glint, glint)

    def _with_numeral(self, face: Array, middle: Array, number: int, quarter_turns: int) -> Array:
        if number == 0 and self.zero_is_blank:
            return face
        font = ImageFont.truetype(self.font, 64) if self.font else ImageFont.load_default(64)
        sheet = Image.new("L", (160, 120))
        draw = ImageDraw.Draw(sheet)
        draw.text((80, 80), str(number), 255, font, "ms", stroke_width=self.weight)
        if number in (6, 9) and self.six_mark != "none":
            draw.rectangle((64, 87, 96, 92) if self.six_mark == "line" else (102, 73, 109, 80), 255)
        glyph = sheet.crop(sheet.getbbox())
        width = len(face)
        tall = self.numeral_size * width
        size = round(min(0.78 * width, glyph.width * tall / glyph.height)), round(tall)
        glyph = glyph.resize(size).rotate(90 * quarter_turns, expand=True)
        whole = Image.new("L", face.shape[1::-1])
        whole.paste(glyph, (round(middle[0] - glyph.width / 2), round(middle[1] - glyph.height / 2)))
        share, ink = np.float32(whole) / 255, self.inks[number]
        if self.numeral_on_color:
            polygon(face, middle + rounded(0.86, 0.86, self.corner * 2) * width, ink)
            return blended(face, self.body, share)
        if self.numeral_edge:
            face = blended(face, ink * 0.2, cv2.dilate(share, np.ones((3, 3))))
        return blended(face, ink, share)
