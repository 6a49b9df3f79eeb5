import typer

from tools.train import conquian, dominoes, mexican_train, train

SPECS = {**mexican_train.SPECS, **dominoes.SPECS, "conquian": conquian.SPEC}


def main(
    network: str = typer.Argument(help=", ".join(SPECS)),
    steps: int = 3000,
    rate: float = 0.01,
    temperature: tuple[float, float] = (2.0, 0.7),
    seed: int = 0,
    resume: bool = False,
) -> None:
    """Train a network. `temperature`, in points, falls from one value to the other.

    `resume` starts from the stored weights.
    """
    train(SPECS[network], steps, rate, temperature, seed, resume)


typer.run(main)
