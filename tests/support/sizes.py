"""Long runs of random cases, which the quick tests run only the start of."""

import pytest


def sized(name, quick, full):
    """Run a test with `quick` as the parameter `name`, and among the slow tests with `full`."""
    return pytest.mark.parametrize(name, [quick, pytest.param(full, marks=pytest.mark.slow)])
