"""Compiles each game's kernel before the tests run, so that their many processes need not."""

from concurrent.futures import ProcessPoolExecutor

from sobremesa.api import GAMES


def compile_kernel(game):
    GAMES[game].warm_up()


if __name__ == "__main__":
    with ProcessPoolExecutor() as processes:
        list(processes.map(compile_kernel, GAMES))
