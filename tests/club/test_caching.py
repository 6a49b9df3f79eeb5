import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from sobremesa.club.caching import Cache


def fail():
    raise TimeoutError


def test_a_full_cache_drops_the_value_that_was_used_least_recently():
    cache = Cache(2)
    found = [cache.get(key, 1, lambda turn=turn: turn) for turn, key in enumerate("abacab")]
    assert found == [0, 1, 0, 3, 0, 5]


def test_a_value_is_kept_until_its_source_changes_and_then_takes_the_old_ones_place():
    cache, asked = Cache(2), [("other", 1), ("a", 1), ("a", 1), ("a", 2), ("a", 1), ("other", 1)]
    found = [cache.get(*each, lambda turn=turn: turn) for turn, each in enumerate(asked)]
    assert found == [0, 1, 1, 3, 4, 0]


def test_a_heavy_value_pushes_out_light_ones_and_one_too_heavy_to_keep_is_still_returned():
    cache = Cache(4)
    for text in ["a", "bb", "ccc", "ddddd"]:
        assert cache.get(text[0], 1, lambda text=text: text, len) == text
    assert [cache.get(key, 1, str, len) for key in "abcd"] == ["", "", "ccc", ""]


def test_a_cache_keeps_no_failure():
    cache = Cache(2)
    with pytest.raises(TimeoutError):
        cache.get("a", 1, fail)
    assert cache.get("a", 1, lambda: 1) == 1


def test_a_slow_value_holds_up_no_other_key():
    cache, both_computing = Cache(2), threading.Barrier(2, timeout=30)
    with ThreadPoolExecutor(2) as threads:
        assert set(threads.map(lambda key: cache.get(key, 1, both_computing.wait), "ab")) == {0, 1}
