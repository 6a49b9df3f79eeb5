"""Running a coroutine from a test."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_async(coroutine, seconds=60, loop_factory=None):
    """Runs it in a thread, since a browser test leaves Playwright's loop running in the main one."""

    def in_thread():
        with asyncio.Runner(loop_factory=loop_factory) as runner:
            return runner.run(asyncio.wait_for(coroutine, seconds))

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(in_thread).result()
