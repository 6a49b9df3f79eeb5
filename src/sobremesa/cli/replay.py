from typing import Annotated

import typer

from sobremesa.api import GAMES
from sobremesa.cli.common import AsJson, RecordFile, each_record, print_json, print_table
from sobremesa.core import records
from sobremesa.core.match import Match, move_texts

Legal = dict[str, list[str]]


def replay(
    file: RecordFile,
    steps: Annotated[
        bool, typer.Option("--steps", help="Also show what was legal before each move.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Check every move in a record, and show the scores."""

    def read(record: object) -> tuple[Match, list[Legal]]:
        seen: list[Legal] = []
        return records.read(
            record, GAMES, (lambda match: seen.append(_legal(match))) if steps else None
        ), seen

    for match, seen in each_record(file, read):
        if as_json:
            result = {
                "over": match.over,
                "legal": _legal(match),
                "scores": match.scores,
                "totals": match.totals,
                "winners": match.winners,
                **({"with_paper": with_paper} if (with_paper := match.with_paper) else {}),
            }
            print_json({**result, "steps": seen} if steps else result)
        else:
            _print(match, seen)


def _legal(match: Match) -> Legal:
    return {str(seat): move_texts(moves) for seat in match.seats if (moves := match.legal(seat))}


def _choices(match: Match, legal: Legal) -> str:
    return "; ".join(f"{match.players[int(seat)]}: {' '.join(moves)}" for seat, moves in legal.items())


def _print(match: Match, steps: list[Legal]) -> None:
    print(f"{match.game.title}, {match.rulebook.name} rules")
    moves = [move for played in match.rounds for move in played.moves]
    for move, legal in zip(moves, steps, strict=False):
        print(f"  {move:<14} from {_choices(match, legal)}")
    names, scores, totals, winners = list(match.players), match.scores, match.totals, match.winners
    if with_paper := match.with_paper:
        names += [
            each["name"] or f"Paper board {each['board'] or '(store-bought)'}"
            for each in with_paper["players"]
        ]
        scores, totals, winners = with_paper["scores"], with_paper["totals"], with_paper["winners"]
    rows = [[number, *row] for number, row in enumerate(scores, 1)]
    print_table(["Round", *names], [*rows, ["Total", *totals]])
    if match.over:
        print(f"Won by {' and '.join(names[seat] for seat in winners) or 'nobody'}.")
    else:
        print("Not finished.", _choices(match, _legal(match)) or "The next round hasn't been dealt yet.")
