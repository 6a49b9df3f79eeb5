import hashlib
import json
import time
from collections.abc import Callable
from statistics import median

from sobremesa.api import Match
from sobremesa.cli.common import AsJson, print_json

MATCHES = 40
PASSES = 7


def bench(as_json: AsJson = False) -> None:
    """Measure the referee's speed on one core."""
    from sobremesa.arena import Contest

    contest = Contest("mexican-train", ["random"] * 4, "standard", {}, seed=0, keep_records=True)
    began = time.perf_counter()
    written = json.dumps([outcome.record for outcome in contest.run(MATCHES)])
    playing = time.perf_counter() - began

    records = json.loads(written)  # as they would come from a file
    rounds = [each for record in records for each in record["rounds"]]
    moves = sum(len(each["moves"]) for each in rounds)
    replaying = median(_timed(lambda: list(map(Match.from_record, records))) for _pass in range(PASSES))

    result = {
        "referee_moves_per_s": round(moves / replaying),
        "playouts_per_s": round(len(rounds) / playing),
        "moves": moves,
        "fingerprint": hashlib.sha256(written.encode()).hexdigest()[:12],
    }
    if as_json:
        print_json(result)
        return
    print(f"Replaying: {result['referee_moves_per_s']:,} moves a second, over {moves:,} moves")
    print(f"Playing:   {result['playouts_per_s']:,} random rounds a second, through views and the referee")
    print(f"Fingerprint of the matches: {result['fingerprint']}")


def _timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began
