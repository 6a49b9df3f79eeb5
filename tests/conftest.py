import gc
import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # with Numba loaded, each full collection has a great deal to look through


@pytest.fixture(scope="session")
def lacking():
    """What to do about a missing browser or database: CI must have them all."""
    return pytest.fail if os.environ.get("CI") else pytest.skip
