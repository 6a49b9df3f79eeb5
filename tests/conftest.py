import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# A failed `assert` in a helper module then shows its values, as one in a test does.
pytest.register_assert_rewrite(
    *(f"tests.{path.parent.name}" for path in Path(__file__).parent.glob("*/__init__.py"))
)
pytest_plugins = ["tests.support.time_limit"]
os.environ["SOBREMESA_TUNNEL_PATH"] = os.devnull  # so that no test, and no server of one, finds a real tunnel

os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # no server of a test asks the real desktop to stay awake
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as `serve` and `count` do. Its threads spin on a busy machine

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # with Numba loaded, each full collection has a great deal to look through


@pytest.fixture(scope="session")
def lacking():
    """A function to call when a browser or database is missing. It skips the test, but in CI fails it."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


def pytest_itemcollected(item):
    """Marks as slow every test that uses PostgreSQL, by its fixture or by a parameter."""
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    if "postgres" in item.fixturenames or "postgresql" in [each for each in parameters if type(each) is str]:
        item.add_marker("slow")


def pytest_collection_finish():
    gc.freeze()  # what has been imported is never garbage


def pytest_collection_modifyitems(items):
    """Starts with the tests that have a time limit of their own, so that no long one is left to run alone."""
    items.sort(key=lambda item: not item.get_closest_marker("timeout"))
