from pathlib import Path

import typer

from sobremesa.photos import reading
from tools.photos import baseline, folders, measuring
from tools.photos.scenes import random_scene

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _fonts_in(folder: Path | None) -> list[Path]:
    return sorted(folder.rglob("*.[ot]tf")) if folder else []


@app.command()
def render(folder: Path, scenes: int = 22_000, first_seed: int = 0, fonts: Path | None = None) -> None:
    """Render scenes to train on. Numerals are drawn with the fonts in the folder `fonts`."""
    folder.mkdir(parents=True, exist_ok=True)
    faces = _fonts_in(fonts)
    for seed in range(first_seed, first_seed + scenes):
        folders.save(random_scene(seed, faces), folder, seed)


@app.command()
def train(
    network: str, folder: Path, steps: int = 8000, rate: float = 0.01, seed: int = 0, resume: bool = False
) -> None:
    """Train `find`, `fit` or `read` on a folder of scenes. `resume` starts from the last run's weights."""
    from tools.photos import training

    training.train(network, folder, steps, rate, seed, resume)


@app.command()
def measure(
    photos: Path | None = None, scenes: int = 150, fonts: Path | None = None, classical: bool = False
) -> None:
    """Score the reader on a folder of photos with a labels.json, or else on scenes it has never seen."""
    labeled = (
        measuring.labeled_photos(photos) if photos else measuring.unseen_scenes(scenes, _fonts_in(fonts))
    )
    print(measuring.score((baseline if classical else reading).read_picture, labeled))


app()
