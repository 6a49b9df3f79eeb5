"""Scores a reader of photos against the truth."""

import json
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from PIL import Image

from sobremesa.core.tiles import TILES, Tile
from sobremesa.photos.opening import open_photo
from sobremesa.photos.reading import SeenTile
from tools.photos.scenes import random_scene

Labeled = Iterator[tuple[Image.Image, list[Tile]]]
FIRST_UNSEEN_SEED = 1_000_000
"""Training takes its scenes from the seeds below this."""


def labeled_photos(folder: Path) -> Labeled:
    for each in json.loads((folder / "labels.json").read_text("utf-8")):
        yield open_photo((folder / each["file"]).read_bytes()), [TILES[name] for name in each["tiles"]]


def unseen_scenes(count: int, fonts: Sequence[Path] = ()) -> Labeled:
    for seed in range(FIRST_UNSEEN_SEED, FIRST_UNSEEN_SEED + count):
        scene = random_scene(seed, fonts, whole=True)
        yield Image.fromarray(scene.image), [TILES["{}-{}".format(*each)] for each in scene.halves if each]


@dataclass
class Score:
    photos: int = 0
    right_photos: int = 0
    tiles: int = 0  # for each photo, the larger of the tiles read and the tiles there
    right: int = 0
    right_but_doubted: int = 0
    wrong: int = 0  # read, and not there
    wrong_and_doubted: int = 0
    unwarned_photos: int = 0  # wrong, with no tile doubted
    seconds: list[float] = field(default_factory=list)

    def add(self, seen: list[SeenTile], there: list[Tile]) -> None:
        left, wrong_before = Counter(there), self.wrong
        for each in sorted(seen, key=lambda each: each.doubtful):
            if left[each.tile]:
                left[each.tile] -= 1
                self.right += 1
                self.right_but_doubted += each.doubtful
            else:
                self.wrong += 1
                self.wrong_and_doubted += each.doubtful
        self.photos += 1
        is_right = self.wrong == wrong_before and not left.total()
        self.right_photos += is_right
        self.unwarned_photos += not is_right and not any(each.doubtful for each in seen)
        self.tiles += max(len(seen), len(there))

    def __str__(self) -> str:
        return (
            f"Tiles: {self.right} of {self.tiles} ({self.right / self.tiles:.1%}).\n"
            f"Whole photos: {self.right_photos} of {self.photos} ({self.right_photos / self.photos:.1%}).\n"
            f"Doubted: {self.wrong_and_doubted} of {self.wrong} wrong tiles, "
            f"and {self.right_but_doubted} of {self.right} right ones.\n"
            f"Wrong photos with no tile doubted: {self.unwarned_photos}.\n"
            f"Processor time a photo: median {median(self.seconds):.2f} s, most {max(self.seconds):.2f} s."
        )


def score(
    read: Callable[[Image.Image], list[SeenTile]], photos: Iterable[tuple[Image.Image, list[Tile]]]
) -> Score:
    total = Score()
    for image, there in photos:
        started = time.process_time()
        seen = read(image)
        total.seconds.append(time.process_time() - started)
        total.add(seen, there)
    return total
