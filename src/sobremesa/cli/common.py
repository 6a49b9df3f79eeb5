"""What the commands share: their arguments, reading records, and printing."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from sobremesa.core.errors import BadInput, at, shown
from sobremesa.core.files import read_file
from sobremesa.words import Phrase

T = TypeVar("T")

AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
HouseRuleFlags = Annotated[list[str] | None, typer.Option("--option", help="A house rule, as KEY=VALUE.")]
RecordFile = Annotated[Path, typer.Argument(help="A record, or a .jsonl file of them, gzipped or not.")]


DataFolder = Annotated[Path | None, typer.Option(help="Where games are kept. Default: your data folder.")]


def data_folder(given: Path | None) -> Path:
    import platformdirs

    return given.expanduser() if given else platformdirs.user_data_path("sobremesa", appauthor=False)


def read_options(given: list[str] | None) -> dict[str, object]:
    return dict(map(_option, given or []))


def _option(given: str) -> tuple[str, object]:
    key, equals, text = (part.strip() for part in given.partition("="))
    if not equals:
        raise BadInput(
            "bad-option", Phrase("--option takes KEY=VALUE, not {given}.", {"given": shown(given)})
        )
    try:
        return key, json.loads(text.lower())
    except (ValueError, RecursionError):
        return key, text


def each_record(path: Path, read: Callable[[object], T]) -> Iterator[T]:
    with at(path):
        for place, record in read_file(path):
            with at(place):
                yield read(record)


def use_one_core() -> None:
    """Keep NumPy, if it is yet to be imported, from spreading a photo's small products over every core."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD)
    for index, title in enumerate(heading):
        table.add_column(title, justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    Console(markup=False, emoji=False, highlight=False).print(table)  # a name like "[red]" stays text
