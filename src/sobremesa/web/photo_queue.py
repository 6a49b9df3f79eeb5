"""Photos take turns, so that counting them leaves the processor and the memory to the games."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from sobremesa.core.errors import BadInput
from sobremesa.tables.errors import TooMany
from sobremesa.words import Phrase, _

T = TypeVar("T")

MOST_PHOTOS = 12
"""Those arriving, waiting and being counted. The last is answered before its page gives up."""
SECONDS_TO_ARRIVE = 60


class PhotoQueue:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._photos = 0

    async def run(
        self,
        receive: Callable[[], Awaitable[bytes]],
        has_left: Callable[[], Awaitable[bool]],
        count: Callable[[bytes], T],
    ) -> T:
        """Receive a photo if there is room for it, and count it in a thread when its turn comes."""
        if self._photos >= MOST_PHOTOS:
            why = _("Many photos are being counted right now. Try again in a moment.")
            raise TooMany("too-many-photos", why)
        self._photos += 1
        try:
            content = await _in_time(receive())
            async with self._turn:
                if await has_left():  # or on a slow computer each "Try again" would make the wait longer
                    raise BadInput("hung-up", Phrase("Nobody is waiting for this photo."))
                return await run_in_threadpool(count, content)
        finally:
            self._photos -= 1


async def _in_time(content: Awaitable[bytes]) -> bytes:
    try:
        return await asyncio.wait_for(content, SECONDS_TO_ARRIVE)
    except TimeoutError:
        raise BadInput("too-slow", _("The photo took too long to arrive. Try again.")) from None
