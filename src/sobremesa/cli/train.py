from enum import Enum
from typing import Annotated

import typer

from sobremesa.cli.common import AsJson, counted, print_json
from sobremesa.games.mexican_train.coach.builder import build


class Goal(Enum):
    tiles = "tiles"
    points = "points"


def train(
    tiles: Annotated[list[str], typer.Argument(help="The hand, such as 12-5 5-5 3-5.", metavar="TILE...")],
    start: Annotated[int, typer.Option("--from", help="The number that the train starts from.")],
    goal: Annotated[
        Goal, typer.Option(help="Play the most tiles, or get rid of the most points.")
    ] = Goal.tiles,
    blank_side: Annotated[int, typer.Option(help="What a blank half counts: 0, 5 or 25.")] = 0,
    double_blank: Annotated[int, typer.Option(help="What the double blank counts: 0, 25 or 50.")] = 0,
    doubles_twice: Annotated[bool, typer.Option(help="Every double but 0-0 counts twice.")] = False,
    as_json: AsJson = False,
) -> None:
    """Find the best Mexican Train in a hand of tiles."""
    scoring = {"blank_side": blank_side, "double_blank": double_blank, "doubles_twice": doubles_twice}
    built = build(tiles, start, goal.value, scoring)
    if as_json:
        print_json({"train": built.train, "left": built.left, "best": built.best})
        return
    print(_line("Train", built.train, built.train_points))
    print(_line("Left", built.left, built.left_points))
    print("No train is better." if built.best else "This is the best one found. There may be a better one.")


def _line(title: str, tiles: list[str], points: int) -> str:
    if not tiles:
        return f"{title}: nothing"
    return f"{title}: {' '.join(tiles)} ({counted(len(tiles), 'tile')}, {counted(points, 'point')})"
