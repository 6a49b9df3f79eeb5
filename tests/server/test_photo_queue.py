import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from sobremesa import BadInput
from sobremesa.tables.errors import TooMany
from sobremesa.web import photo_queue
from sobremesa.web.photo_queue import MOST_PHOTOS, PhotoQueue


async def at_once():
    return b"photo"


async def stays():
    return False


def in_a_loop(steps):
    """Runs it in a thread, since Playwright may have a loop in this one."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, steps).result()


def test_photos_are_counted_one_at_a_time_off_the_loop_and_one_too_many_is_not_even_received():
    go, counting = threading.Event(), threading.Lock()

    def count(content):
        assert counting.acquire(blocking=False), "two at once"
        assert go.wait(30)
        counting.release()
        return content

    async def steps():
        queue = PhotoQueue()
        sent = asyncio.gather(*(queue.run(at_once, stays, count) for _each in range(MOST_PHOTOS)))
        await asyncio.sleep(0.02)
        with pytest.raises(TooMany):
            await queue.run(pytest.fail, stays, count)
        go.set()
        return [*await sent, await queue.run(at_once, stays, count)]

    assert in_a_loop(steps()) == [b"photo"] * (MOST_PHOTOS + 1)


def test_a_photo_that_never_arrives_gives_up_its_place(monkeypatch):
    monkeypatch.setattr(photo_queue, "MOST_PHOTOS", 1)

    async def steps():
        queue = PhotoQueue()
        with monkeypatch.context() as patch:
            patch.setattr(photo_queue, "SECONDS_TO_ARRIVE", 0)
            with pytest.raises(BadInput, match="too long to arrive"):
                await queue.run(asyncio.Event().wait, stays, len)
        return await queue.run(at_once, stays, len)

    assert in_a_loop(steps()) == 5


def test_a_photo_whose_sender_has_hung_up_is_not_counted():
    async def has_left():
        return True

    with pytest.raises(BadInput, match="Nobody is waiting"):
        in_a_loop(PhotoQueue().run(at_once, has_left, pytest.fail))
