import typer

from sobremesa.api import GAMES
from sobremesa.cli.common import AsJson, RecordFile, each_record, print_json
from sobremesa.core import verify as seals


def verify(file: RecordFile, as_json: AsJson = False) -> None:
    """Check that every deal in a record is the one that was sealed."""
    all_ok = True
    for verdicts in each_record(file, lambda record: seals.verify(record, GAMES)):
        ok = not any(verdict.problem for verdict in verdicts)
        all_ok &= ok
        if as_json:
            rounds = [
                {"hash": hash_, "ok": not problem, "problem": problem and str(problem)}
                for hash_, problem in verdicts
            ]
            print_json({"ok": ok, "rounds": rounds})
            continue
        for number, verdict in enumerate(verdicts, 1):
            print(f"Round {number:>2}  {verdict.hash or '-':<64}  {verdict.problem or 'As sealed.'}")
        print("Every deal is the one that was sealed." if ok else "Not every deal could be verified.")
    raise typer.Exit(0 if all_ok else 1)
