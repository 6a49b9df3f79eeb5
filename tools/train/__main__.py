import typer

from tools.train import conquian, dominoes, mexican_train, train

PUPILS = {**mexican_train.PUPILS, **dominoes.PUPILS, "conquian": conquian.PUPIL}


def main(
    network: str = typer.Argument(help=", ".join(PUPILS)),
    steps: int = 3000,
    rate: float = 0.01,
    doubt: tuple[float, float] = (2.0, 0.7),
    seed: int = 0,
    resume: bool = False,
) -> None:
    """`doubt`, in points, falls from its first value to its second. `resume` starts from today's weights."""
    train(PUPILS[network], steps, rate, doubt, seed, resume)


typer.run(main)
