"""A thread that lasts as long as a `with` block."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def in_thread(job: Callable[[threading.Event], None]) -> Iterator[None]:
    """Run a job that returns when its event is set. Leaving sets the event, and waits for the job."""
    stopping = threading.Event()
    thread = threading.Thread(target=job, args=[stopping], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
