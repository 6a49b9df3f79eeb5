"""The `sobremesa` command: one module a command. Heavy things are imported by the command that needs them."""

import io
import os
import sys
from collections.abc import Callable, Sequence

import typer

from sobremesa.cli import arena, backup, bench, count, pad, replay, restore, serve, suggest, train, verify
from sobremesa.core.errors import Refusal
from sobremesa.words import Phrase

app = typer.Typer(
    help="A game table that a family runs itself. With no command, it serves the table.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve.serve,
    backup.backup,
    restore.restore,
    replay.replay,
    verify.verify,
    suggest.suggest,
    train.train,
    pad.pad,
    count.count,
    arena.arena,
    bench.bench,
):
    app.command()(command)


def _print_cause(cause: Refusal) -> None:
    print("sobremesa:", " ".join(str(cause).splitlines()), file=sys.stderr)


def run(arguments: Sequence[str], report: Callable[[Refusal], None] = _print_cause) -> int:
    """Run a command and return its status. Bad input is reported, and gets the status 2."""
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    try:
        return int(app(list(arguments), prog_name="sobremesa", standalone_mode=False) or 0)
    except Refusal as error:
        cause = error
    except Exception as error:
        # Typer does not export its usage errors, and their module has moved between versions.
        if not hasattr(error, "format_message"):
            raise
        cause = Refusal("bad-usage", Phrase("{cause}", {"cause": error.format_message()}))
    report(cause)
    return 2


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may have letters that the console lacks
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)
