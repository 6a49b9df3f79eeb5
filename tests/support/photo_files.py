"""Rendered photos as the files that a phone writes, and a server's count of one."""

import io

import pillow_heif
from PIL import ExifTags, Image

from tests.support.photos import photo_of

HAND = ["6-3", "5-2", "4-1"]


def on_its_side(tiles=HAND, kind="JPEG"):
    """A wide photo that is stored tall, with the tag that says to turn it."""
    pillow_heif.register_heif_opener()
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    stored = photo_of(*tiles).crop((0, 100, 800, 700)).rotate(90, expand=True)
    stored.save(file := io.BytesIO(), kind, exif=exif.tobytes(), quality=70)
    return file.getvalue()


def counts_a_photo(client):
    answer = client.post("/api/photos/count", content=on_its_side())
    assert answer.json().get("tiles") == HAND, answer.text
