import numpy as np
import pytest

from sobremesa.search import network
from sobremesa.search.compiled import jit_cached


@jit_cached
def rate(hidden, bias, weights, output):
    network.accumulate(hidden, bias, weights, (True, 300, -0.5))
    return network.output(hidden, output)


def test_the_network_in_vectors_agrees_with_numpy():
    bias, output, *weights = np.random.default_rng(0).normal(size=(5, network.WIDTH)).astype(np.float32)
    expected = np.maximum(bias + np.array([1, 300, -0.5]) @ weights, 0) @ output
    assert rate(bias.copy(), bias, np.array(weights), output) == pytest.approx(expected, rel=1e-5)
