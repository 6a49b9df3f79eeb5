"""Trains a network with PyTorch, and stores it as `sobremesa.photos.network` reads it."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from sobremesa.photos import network
from sobremesa.photos.reading import NOT_A_HALF
from tools.photos import examples, folders
from tools.photos.muon import Muon
from tools.photos.paint import Chance
from tools.photos.scenes import Scene


class Convolution(nn.Module):
    """Its weights are a matrix, because the Muon optimizer takes nothing else."""

    def __init__(self, inputs: int, outputs: int, stride: int = 1, kernel: tuple[int, int] = (3, 3)) -> None:
        super().__init__()
        self.shape, self.stride, self.padding = (outputs, *kernel, inputs), stride, int(kernel == (3, 3))
        self.weight = nn.Linear(inputs * kernel[0] * kernel[1], outputs).weight
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, images: Tensor) -> Tensor:
        weight = self.weight.view(self.shape).permute(0, 3, 1, 2)
        return self.norm(functional.conv2d(images, weight, None, self.stride, self.padding)).relu_()

    def folded(self) -> tuple[Tensor, Tensor]:
        """The weights and the bias that do the normalization too."""
        gain = self.norm.weight / (self.norm.running_var + self.norm.eps).sqrt()
        return (self.weight * gain[:, None]).view(self.shape), self.norm.bias - self.norm.running_mean * gain


def _finding_loss(cells: Tensor, answers: Tensor) -> Tensor:
    """The focal loss of CenterNet on the heat, and the error of the shape near each tile's center."""
    logits, heat, weights = cells[..., 0], answers[..., 0], answers[..., 8]
    found = -functional.logsigmoid(logits) * (1 - logits.sigmoid()) ** 2
    imagined = -functional.logsigmoid(-logits) * logits.sigmoid() ** 2 * (1 - heat) ** 4 * answers[..., 7]
    errors = (cells[..., 1:] - answers[..., 1:7]).abs() @ torch.tensor([0.5, 0.5, 2, 2, 1, 1])
    return (
        torch.where(heat == 1, found, imagined).sum() / (heat == 1).sum()
        + (errors * weights).sum() / weights.sum()
    )


def _fitting_loss(cells: Tensor, answers: Tensor) -> Tensor:
    outputs, is_tile = cells[:, 0, 0], answers[:, 0]
    errors = functional.smooth_l1_loss(outputs[:, 1:], answers[:, 1:], reduction="none", beta=0.1).mean(1)
    return functional.binary_cross_entropy_with_logits(outputs[:, 0], is_tile) + (errors * is_tile).mean()


def _reading_loss(cells: Tensor, answers: Tensor) -> Tensor:
    return functional.cross_entropy(cells.mean((1, 2)), answers, label_smoothing=0.01)


class TrainingSpec(NamedTuple):
    layers: list[tuple]  # the arguments of each `Convolution` after its inputs
    outputs: int
    examples: Callable[[Scene, Chance], examples.Examples]
    loss: Callable[[Tensor, Tensor], Tensor]
    batch: int


SPECS = {
    "find": TrainingSpec(
        [(16, 2), (32, 2), (32, 1), (64, 2), *[(64, 1)] * 5], 7, examples.for_finding, _finding_loss, 16
    ),
    "fit": TrainingSpec(
        [(16, 2), (32, 2), (48, 1), (64, 2), (64, 1), (64, 1), (96, 2), (96, 1, (3, 5))],
        9,
        examples.for_fitting,
        _fitting_loss,
        96,
    ),
    "read": TrainingSpec(
        [(24, 2), (24, 1), (48, 2), (48, 1), (48, 1), (96, 2), (96, 1), (128, 2), (128, 1)],
        NOT_A_HALF + 1,
        examples.for_reading,
        _reading_loss,
        64,
    ),
}


def _batches(spec: TrainingSpec, folder: Path, chance: Chance) -> Iterator[tuple[Tensor, Tensor]]:
    while True:
        scenes = chance.choices(folders.stored(folder), k=600)
        pool = [each for path in scenes for each in spec.examples(folders.load(path), chance)]
        chance.shuffle(pool)
        for end in range(spec.batch, len(pool), spec.batch):
            images, answers = (
                torch.from_numpy(np.stack(each)) for each in zip(*pool[end - spec.batch : end], strict=True)
            )
            yield images.permute(0, 3, 1, 2), answers


def train(name: str, folder: Path, steps: int, rate: float, seed: int, resume: bool) -> None:
    spec, checkpoint = SPECS[name], folder / f"{name}.pt"
    torch.manual_seed(seed)
    widths = [3, *(layer[0] for layer in spec.layers)]
    hidden = [Convolution(inputs, *layer) for inputs, layer in zip(widths, spec.layers, strict=False)]
    model = nn.Sequential(*hidden, nn.Conv2d(widths[-1], spec.outputs, 1))
    nn.init.constant_(model[-1].bias[0], -3 * (name == "find"))  # few cells have a tile
    if resume:
        model.load_state_dict(torch.load(checkpoint))
    matrices = [layer.weight for layer in hidden]
    others = [each for each in model.parameters() if each.ndim != 2]
    optimizers = [Muon(matrices, rate), torch.optim.Adam(others, rate / 4)]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda step: min(step / 50, 1 - step / steps))
        for each in optimizers
    ]
    losses, started = [], time.process_time()
    for step, (images, answers) in zip(
        range(1, steps + 1), _batches(spec, folder, Chance(seed)), strict=False
    ):
        loss = spec.loss(model(images).permute(0, 2, 3, 1), answers)
        model.zero_grad()
        loss.backward()
        for each in (*optimizers, *schedules):
            each.step()
        losses.append(loss.item())
        if step % 100 == 0 or step == steps:
            print(
                f"step {step}, loss {np.mean(losses[-100:]):.4f}, {time.process_time() - started:.0f} s",
                flush=True,
            )
            torch.save(model.state_dict(), checkpoint)
    _store(model, Path(network.__file__).with_name(f"{name}.npz"))


@torch.no_grad()
def _store(model: nn.Sequential, path: Path) -> None:
    *hidden, last = model
    arrays = {"steps": np.array([*((layer.stride, layer.padding) for layer in hidden), (1, 0)])}
    for n, (weights, bias) in enumerate(
        [*(layer.folded() for layer in hidden), (last.weight.permute(0, 2, 3, 1), last.bias)]
    ):
        arrays |= {
            f"weights{n}": weights.permute(1, 2, 3, 0).contiguous().half().numpy(),
            f"bias{n}": bias.numpy(),
        }
    np.savez_compressed(path, **arrays)
