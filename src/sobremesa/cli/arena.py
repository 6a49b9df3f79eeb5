import gzip
import json
import secrets
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated, TextIO

import typer

from sobremesa.cli.common import AsJson, print_json, print_table
from sobremesa.core.errors import BadInput, shown
from sobremesa.core.shapes import Json
from sobremesa.words import Phrase


def arena(
    game: Annotated[str, typer.Argument(help="The game, such as mexican-train.")],
    bots: Annotated[list[str], typer.Option("--bot", help="A bot for one seat. Give it once for each seat.")],
    rulebook: Annotated[str | None, typer.Option(help="The game's first rulebook unless given.")] = None,
    options: Annotated[list[str] | None, typer.Option("--option", help="A house rule, as KEY=VALUE.")] = None,
    matches: Annotated[int, typer.Option(min=1, max=1_000_000)] = 100,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same matches.")] = None,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="How many processes play.")] = 1,
    records: Annotated[
        Path | None, typer.Option(help="Save the matches in this .jsonl or .jsonl.gz.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other."""
    from concurrent.futures import ProcessPoolExecutor

    from sobremesa.arena import Contest
    from sobremesa.arena.standings import standings

    seed = secrets.randbelow(10**9) if seed is None else seed
    contest = Contest(game, bots, rulebook, dict(map(_option, options or [])), seed, records is not None)
    outcomes = []
    with ExitStack() as stack:
        file = stack.enter_context(_create(records)) if records else None
        executor = ProcessPoolExecutor(jobs) if jobs > 1 else None
        if executor:
            stack.callback(executor.shutdown, cancel_futures=True)
        for outcome in contest.run(matches, executor):
            if file:
                print(json.dumps(outcome.record), file=file)
            outcomes.append(replace(outcome, record=None))
    result = {**standings(bots, outcomes), "seed": seed}
    if as_json:
        print_json(result)
    else:
        print(f"{matches} matches, seed {seed}")
        print_table(["Bot", "Won", "95% range", "Mean total", "ms a move"], map(_row, result["bots"]))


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


def _create(path: Path) -> TextIO:
    try:
        if path.suffix == ".gz":
            return gzip.open(path, "wt", encoding="utf-8")
        return path.open("w", encoding="utf-8")
    except OSError as error:
        why = Phrase("{path} cannot be written: {why}.", {"path": path, "why": error.strerror})
        raise BadInput("unwritable", why) from None


def _row(bot: Json) -> list[str]:
    low, high = bot["interval"]
    share, total, time = bot["share"], bot["mean_total"], bot["ms_per_move"]
    return [bot["name"], f"{share:.1%}", f"{low:.1%} to {high:.1%}", f"{total:.1f}", f"{time:.2f}"]
