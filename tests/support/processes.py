"""Finds and ends the processes that a test has started."""

from contextlib import suppress

import psutil


def descendants(pid=None):
    """The children of a process, by default this one, and theirs in turn."""
    try:
        return psutil.Process(pid).children(recursive=True)
    except psutil.NoSuchProcess:
        return []


def kill_all(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
