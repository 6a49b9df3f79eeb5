"""Scenes kept in a folder, as JPEG files of any quality with the truth beside each."""

import json
from pathlib import Path

import numpy as np
from PIL import Image

from tools.photos.paint import Chance
from tools.photos.scenes import Scene


def save(scene: Scene, folder: Path, seed: int) -> None:
    Image.fromarray(scene.image).save(folder / f"{seed}.jpg", quality=Chance(seed).randint(55, 95))
    truth = {"corners": scene.corners.tolist(), "halves": scene.halves, "numerals": scene.numerals}
    (folder / f"{seed}.scene").write_text(json.dumps(truth), "utf-8")


def stored(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.scene"))


def load(path: Path) -> Scene:
    truth = json.loads(path.read_text("utf-8"))
    image = np.asarray(Image.open(path.with_suffix(".jpg")))
    return Scene(image, np.reshape(truth["corners"], (-1, 4, 2)), truth["halves"], truth["numerals"])
