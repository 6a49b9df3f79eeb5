import sys

import typer

from tools.load import club, family, hints, night, tables

app = typer.Typer(
    add_completion=False,
    help="Measure a server under load. Without a command it is `tables`. "
    "Each takes --python, which runs the server: name another checkout's, to compare two versions.",
)
for scenario in (tables.tables, night.night, club.club, family.family, hints.hints):
    app.command()(scenario)

arguments = sys.argv[1:]
has_command = arguments and (arguments[0] == "--help" or not arguments[0].startswith("-"))
app(arguments if has_command else ["tables", *arguments])
