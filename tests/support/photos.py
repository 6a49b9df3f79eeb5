"""Rendered photos of tiles."""

from PIL import Image

from tools.photos.scenes import plain_scene


def photo_of(*tiles, seed=0):
    """Tiles such as "12-5" in rows on wood, in good light. None is a tile that lies face down."""
    halves = [tile and tuple(map(int, tile.split("-"))) for tile in tiles]
    return Image.fromarray(plain_scene(halves, seed).image)
