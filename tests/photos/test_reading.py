"""The shipped networks, on scenes that they were not trained on."""

import numpy as np
import pytest
from PIL import Image, ImageFilter

from sobremesa.core.tiles import TILES
from sobremesa.photos.network import Layer
from sobremesa.photos.reading import SeenTile, read_picture
from tests.support.photos import photo_of
from tools.photos import measuring
from tools.photos.paint import Chance
from tools.photos.scenes import plain_scene
from tools.photos.surfaces import surface


def names(image):
    return [each.tile.text for each in read_picture(image)]


def test_every_number_from_0_to_18_is_read_in_the_order_of_the_rows():
    tiles = [f"{18 - low}-{low}" for low in range(10)]
    assert names(photo_of(*tiles)) == tiles


def test_an_outline_starts_at_the_higher_half():
    scene = plain_scene([(11, 2), (3, 10)])
    first, second = read_picture(Image.fromarray(scene.image))
    assert np.abs(first.corners - scene.corners[0] / len(scene.image)).max() < 0.015
    assert np.abs(second.corners - scene.corners[1][[2, 3, 0, 1]] / len(scene.image)).max() < 0.015
    assert not first.doubtful
    assert not second.doubtful


def test_small_tiles_at_an_angle_in_a_large_photo_are_read():
    table = Image.new("RGB", (3000, 2000), "sienna")
    table.paste(photo_of("12-7", "6-6", "1-0", seed=1).rotate(37, fillcolor="sienna"), (1900, 300))
    assert sorted(names(table)) == ["1-0", "12-7", "6-6"]


def test_a_tile_that_lies_face_down_is_left_out_and_the_double_blank_is_not():
    assert names(photo_of("5-4", None, "0-0")) == ["5-4", "0-0"]


def test_a_tile_that_the_edge_cuts_is_doubtful():
    scene = plain_scene([(4, 1), (6, 5), (9, 8)])
    right = scene.corners[2][:, 0]
    cut = Image.fromarray(scene.image).crop((0, 0, round(right.max() - np.ptp(right) / 4), 800))
    assert [each.doubtful for each in read_picture(cut)] == [False, False, True]


def test_a_tile_too_blurred_to_count_is_not_passed_off_as_certain():
    blurred = photo_of("18-17", "16-14", "15-13").filter(ImageFilter.GaussianBlur(12))
    assert all(each.doubtful for each in read_picture(blurred))


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (2, 3000), (640, 480)])
def test_a_blank_picture_of_any_shape_has_no_tiles(size):
    assert names(Image.new("RGB", size, "white")) == []


@pytest.mark.slow
def test_bare_tables_have_no_tiles():
    assert [seed for seed in range(12) if names(Image.fromarray(surface(Chance(seed), 600)))] == []


@pytest.mark.slow
def test_hard_scenes_are_mostly_read_and_the_mistakes_mostly_doubted():
    score = measuring.score(read_picture, measuring.unseen_scenes(25))
    assert score.right / score.tiles > 0.9
    assert score.wrong_and_doubted / score.wrong > 0.7


def test_a_layer_is_a_convolution():
    random = np.random.default_rng(0)
    image, weights, bias = (random.normal(size=shape) for shape in ((5, 7, 2), (3, 3, 2, 4), (4,)))
    result = Layer(weights, bias, stride=2, padding=1)(image)
    assert result.shape == (3, 4, 4)
    assert np.allclose(result[1, 2], np.einsum("yxi,yxio", image[1:4, 3:6], weights) + bias)
    assert np.allclose(result[0, 0], np.einsum("yxi,yxio", image[:2, :2], weights[1:, 1:]) + bias)


def test_a_score_counts_exact_matches_over_the_larger_of_the_tiles_read_and_the_tiles_there():
    score = measuring.Score()
    for read, there in [("6-5 6-5? 1-0", "6-5 1-0"), ("9-9", "9-8 2-2 3-3"), ("4-4?", "4-4")]:
        seen = [SeenTile(TILES[name.rstrip("?")], [], name.endswith("?")) for name in read.split()]
        score.add(seen, [TILES[name] for name in there.split()])
    assert (score.right, score.tiles, score.right_photos, score.photos) == (3, 7, 1, 3)
    assert (score.wrong_and_doubted, score.wrong, score.right_but_doubted) == (1, 2, 1)
    assert score.unwarned_photos == 1
