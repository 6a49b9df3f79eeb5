import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from sobremesa.cli.common import AsJson, counted, print_json, use_one_core
from sobremesa.core.errors import at
from sobremesa.core.files import content_of
from sobremesa.core.tiles import texts
from sobremesa.photos import LARGEST_PHOTO, NO_TILES


def count(
    photo: Annotated[Path, typer.Argument(help="A photo of tiles, face up: JPEG, PNG, WebP or HEIC.")],
    as_json: AsJson = False,
) -> None:
    """Read the tiles in a photo, and add up their pips."""
    use_one_core()
    from sobremesa.photos.opening import open_photo
    from sobremesa.photos.reading import read_picture

    with at(photo):
        picture = open_photo(content_of(photo, LARGEST_PHOTO))
    seen = read_picture(picture)
    tiles = [each.tile for each in seen]
    pips = sum(tile.pips for tile in tiles)
    if not tiles:
        print(NO_TILES, file=sys.stderr)
    if as_json:
        print_json({"tiles": texts(tiles), "pips": pips})
    elif tiles:
        print(f"{' '.join(texts(tiles))} ({counted(len(tiles), 'tile')}, {counted(pips, 'pip')})")
        if doubtful := texts(each.tile for each in seen if each.doubtful):
            print("Doubtful:", *doubtful)
        if twice := texts(tile for tile, times in Counter(tiles).items() if times > 1):
            print("Seen twice:", *twice)
