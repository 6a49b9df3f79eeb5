import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from sobremesa.club.caching import Cache, Throttle


@pytest.fixture
def clock(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def fail():
    raise TimeoutError


def test_a_full_cache_drops_the_value_that_was_used_least_recently():
    cache = Cache(2)
    found = [cache.get(key, lambda turn=turn: turn) for turn, key in enumerate("abacab")]
    assert found == [0, 1, 0, 3, 0, 5]


def test_a_cache_keeps_no_failure():
    cache = Cache(2)
    with pytest.raises(TimeoutError):
        cache.get("a", fail)
    assert cache.get("a", lambda: 1) == 1


def test_a_slow_value_holds_up_no_other_key():
    cache, both_computing = Cache(2), threading.Barrier(2, timeout=30)
    with ThreadPoolExecutor(2) as threads:
        assert set(threads.map(lambda key: cache.get(key, both_computing.wait), "ab")) == {0, 1}


def test_a_throttle_runs_each_key_once_a_second(clock):
    throttle, ran = Throttle(), []
    for clock[0], key in [(100, "a"), (100.5, "a"), (100.9, "b"), (101, "a"), (101.9, "a")]:
        throttle.run(key, lambda key=key: ran.append((clock[0], key)))
    assert ran == [(100, "a"), (100.9, "b"), (101, "a")]


def test_a_throttle_skips_an_action_that_another_thread_is_still_running(clock):
    throttle, ran = Throttle(), []
    with ThreadPoolExecutor(1) as other:
        throttle.run("a", lambda: other.submit(throttle.run, "a", lambda: ran.append("a")).result(30))
    assert ran == []


def test_an_action_that_failed_may_run_again_at_once(clock):
    throttle, ran = Throttle(), []
    with pytest.raises(TimeoutError):
        throttle.run("a", fail)
    throttle.run("a", lambda: ran.append("a"))
    assert ran == ["a"]
