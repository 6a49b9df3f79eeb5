"""A pytest plugin that ends a test which passes its time limit, and every process that the test started.

pytest-timeout's own methods fall short. Its signal breaks Playwright's event loop, and the next call hangs;
its thread leaves servers and browsers running; and either stops counting once a test has failed.
"""

import faulthandler
import os
import sys
import threading

import pytest
from pytest_timeout import is_debugging

from tests.support.processes import descendants, kill_all

TIMER = pytest.StashKey[threading.Timer]()


def pytest_timeout_set_timer(item, settings):
    timer = item.stash[TIMER] = threading.Timer(settings.timeout, end, (item, settings.timeout))
    timer.daemon = True
    timer.start()
    return True


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    try:
        return (yield)
    finally:
        if TIMER in item.stash:
            item.stash[TIMER].cancel()


def end(item, seconds):
    """Prints where each thread is, and exits. xdist reports the test as failed and starts another worker."""
    if is_debugging():
        return
    try:
        item.config.pluginmanager.getplugin("capturemanager").suspend_global_capture()
        print(f"\n{item.nodeid} passed its time limit of {seconds:g} s.", file=sys.stderr, flush=True)
        faulthandler.dump_traceback(sys.stderr)
        kill_all(descendants())
    finally:
        os._exit(1)
