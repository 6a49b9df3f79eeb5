"""The Muon optimizer (Jordan and others, 2024), which learns in far fewer steps than Adam.

PyTorch's own works in 16-bit floats, and on most processors that takes longer than the rest of a step.
"""

import torch
from torch import Tensor


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: list[Tensor], rate: float) -> None:
        super().__init__(matrices, {"lr": rate})

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 0.1)
            matrix -= group["lr"] * (_orthogonal(matrix.grad.lerp(momentum, 0.9)) + 0.03 * matrix)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Bring every singular value near 1, by steps of Newton and Schulz."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
