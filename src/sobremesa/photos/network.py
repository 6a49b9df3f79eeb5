"""Runs a chain of convolutions, which is all that each of the photo's networks is."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Layer(NamedTuple):
    weights: Floats  # by row, column, input and output
    bias: Floats
    stride: int
    padding: int

    def __call__(self, image: Floats) -> Floats:
        rows, columns, _inputs, outputs = self.weights.shape
        margin = self.padding, self.padding
        windows = sliding_window_view(np.pad(image, [margin, margin, (0, 0)]), (rows, columns), axis=(0, 1))
        windows = windows[:: self.stride, :: self.stride].transpose(0, 1, 3, 4, 2)
        height, width = windows.shape[:2]
        product = windows.reshape(height * width, -1) @ self.weights.reshape(-1, outputs)
        product += self.bias
        return product.reshape(height, width, outputs)


@cache
def _layers(name: str) -> list[Layer]:
    with (files("sobremesa.photos") / f"{name}.npz").open("rb") as file, np.load(file) as stored:
        return [
            Layer(stored[f"weights{n}"].astype(np.float32), stored[f"bias{n}"], stride, padding)
            for n, (stride, padding) in enumerate(stored["steps"].tolist())
        ]


def run(name: str, image: Floats) -> Floats:
    """A network's outputs for an image, by row, column and channel."""
    *hidden, last = _layers(name)
    for layer in hidden:
        image = layer(image)
        np.maximum(image, 0, out=image)
    return last(image)


def probability(logit: float) -> float:
    return float(1 + np.tanh(logit / 2)) / 2
