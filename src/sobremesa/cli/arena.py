import gzip
import json
import secrets
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, TextIO

import typer

from sobremesa.cli.common import AsJson, HouseRuleFlags, print_json, print_table, read_options
from sobremesa.core.errors import BadInput
from sobremesa.core.validation import Json
from sobremesa.words import Phrase

INTERRUPTED = 130


def arena(
    game: Annotated[str, typer.Argument(help="The game, such as mexican-train.")],
    bots: Annotated[
        list[str], typer.Option("--bot", help="One for each seat: a name, module:Class or cmd:COMMAND.")
    ],
    rulebook: Annotated[str | None, typer.Option(help="Default: the game's first rulebook.")] = None,
    options: HouseRuleFlags = None,
    matches: Annotated[int, typer.Option(min=1, max=1_000_000)] = 100,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same matches.")] = None,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="How many processes play.")] = 1,
    scheduler: Annotated[
        str | None, typer.Option(help="A Dask cluster's address, instead of --jobs.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.01, max=86_400, help="Seconds for an outside bot's move.")
    ] = 10,
    records: Annotated[
        Path | None, typer.Option(help="Save the matches in this .jsonl or .jsonl.gz.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other. Ctrl-C prints the result so far."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from sobremesa.arena import Contest, workers
    from sobremesa.arena.standings import standings

    seed = secrets.randbelow(10**9) if seed is None else seed
    house_rules = read_options(options)
    contest = Contest(game, bots, rulebook, house_rules, seed, records is not None, timeout)
    outcomes, pool, console = [], None, Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    progress = Progress(
        *columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    )
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        file = stack.enter_context(_create(records)) if records else None
        bar = stack.enter_context(progress).add_task("Matches", total=matches)
        if scheduler:
            pool = stack.enter_context(workers.cluster(scheduler))
        elif jobs > 1:
            contest.warm_up()  # or each process would compile
            pool = stack.enter_context(workers.processes(jobs))
        for outcome in contest.run(matches, pool):
            if file:
                print(json.dumps(outcome.record), file=file)
            outcomes.append(replace(outcome, record=None))
            progress.update(bar, advance=1, refresh=True)

    result = {**standings(bots if outcomes else [], outcomes), "seed": seed}
    if as_json:
        print_json(result)
    else:
        print(f"{len(outcomes)}{f' of {matches}' * (len(outcomes) < matches)} matches, seed {seed}")
        print_table(["Bot", "Won", "95% range", "Mean total", "ms a move"], map(_row, result["bots"]))
    if len(outcomes) < matches:
        raise typer.Exit(INTERRUPTED)


def _create(path: Path) -> TextIO:
    try:
        if path.suffix == ".gz":
            return gzip.open(path, "wt", encoding="utf-8")
        return path.open("w", encoding="utf-8")
    except OSError as error:
        why = Phrase("{path} can't be written: {why}.", {"path": path, "why": error.strerror})
        raise BadInput("unwritable", why) from None


def _row(bot: Json) -> list[str]:
    low, high = bot["interval"]
    share, total, time = bot["share"], bot["mean_total"], bot["ms_per_move"]
    return [bot["name"], f"{share:.1%}", f"{low:.1%} to {high:.1%}", f"{total:.1f}", f"{time:.2f}"]
