import hashlib
import json
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median, quantiles

from sobremesa.api import Match, bot, find_game
from sobremesa.cli.common import AsJson, print_json, print_table

GAME = "mexican-train"
MATCHES = 40
PASSES = 7
ROUNDS = 10_000
MASTER_ROUNDS = 26
TARGET = 300
HANDS = 50


def bench(as_json: AsJson = False) -> None:
    """Measure the speed of the referee, the kernel, the master and the train builder."""
    result = {**_referee(), **_kernel(), **_masters(), **_trains()}
    if as_json:
        print_json(result)
    else:
        shown = ([key, value if isinstance(value, str) else f"{value:,}"] for key, value in result.items())
        print_table(["Figure", "Value"], shown)


def _referee() -> dict[str, object]:
    from sobremesa.arena import Contest

    contest = Contest(GAME, ["random"] * 4, "standard", {}, seed=0, keep_records=True)
    written = json.dumps([outcome.record for outcome in contest.run(MATCHES)])
    records = json.loads(written)  # as they would come from a file
    moves = sum(len(each["moves"]) for record in records for each in record["rounds"])
    replaying = median(_timed(lambda: list(map(Match.from_record, records))) for _pass in range(PASSES))
    played = _digest(json.dumps([record["rounds"] for record in records]))
    return {"referee_moves_per_s": round(moves / replaying), "moves": moves, "fingerprint": played}


def _kernel() -> dict[str, object]:
    from sobremesa.games.mexican_train.bots.kernel import playouts, policy, state
    from sobremesa.games.mexican_train.rules import Rules

    table = state.blank(Rules(**Match(GAME).options), 4)

    def play(planned: bool, seed: int) -> int:
        return playouts.play_rounds(table, policy.new_policy(seed), 12, ROUNDS, planned)[0]

    result: dict[str, object] = {"kernel_fingerprint": _digest(str([play(False, 0), play(True, 0)]))}
    with ThreadPoolExecutor(2) as threads:

        def rate(planned: bool, cores: int) -> float:
            return cores * ROUNDS / _timed(lambda: list(threads.map(partial(play, planned), range(cores))))

        for name, planned in {"playouts": False, "planned_playouts": True}.items():
            one, two = zip(*((rate(planned, 1), rate(planned, 2)) for _pass in range(PASSES)), strict=True)
            result.update({f"{name}_per_s": round(median(one)), f"{name}_per_s_on_two": round(median(two))})
    return result


def _masters() -> dict[str, object]:
    books = {"draw": 2, "block": 2, "all-fives": 2, "parejas": 4}
    dominoes = [Match("dominoes", seats, book, {"target": TARGET}, seed=0) for book, seats in books.items()]
    return {
        **_master("master", [Match(GAME, options={"rounds": MASTER_ROUNDS}, seed=0)]),
        **_master("dominoes_master", dominoes),
        **_master(
            "conquian_master", [Match("conquian", seats, options={"target": 10}, seed=0) for seats in (2, 3)]
        ),
    }


def _master(name: str, matches: list[Match]) -> dict[str, object]:
    master, steady, times = bot("master", 0), bot("steady"), []
    find_game(matches[0].view()["game"]).warm_up()
    for match in matches:
        while not match.over:
            if not match.waiting:
                match.deal()
            view = match.view(seat := match.waiting[0])
            began = time.perf_counter()
            move = (steady if seat else master).choose(view)
            if seat == 0 and len(view["legal"]) > 1:
                times.append(1000 * (time.perf_counter() - began))
            match.play(seat, move)
    return {f"{name}_ms_p50": round(median(times), 1), f"{name}_ms_p95": round(quantiles(times, n=20)[-1], 1)}


def _trains() -> dict[str, object]:
    from sobremesa.core.tiles import HIGHEST, texts, whole_set
    from sobremesa.games.mexican_train.coach.builder import EXACT, build

    chance = random.Random(0)

    def built(top: int, size: int) -> tuple[float, bool]:
        hand, start = texts(chance.sample(whole_set(top), size)), chance.randint(0, top)
        began = time.perf_counter()
        best = build(hand, start, chance.choice(["tiles", "points"])).best
        return 1000 * (time.perf_counter() - began), best

    # The smaller the set, the denser the hand.
    small = [built(top, EXACT)[0] for top in (6, 7, 8, 9, 10, 12, 15, 18) for _hand in range(3 * HANDS)]
    large = [
        built(top, chance.randint(EXACT + 1, len(whole_set(top))))
        for top in (12, 15, 17, HIGHEST)
        for _hand in range(HANDS)
    ]
    return {
        "train_ms_p50": round(median(small), 1),
        "train_ms_p99": round(quantiles(small, n=100, method="inclusive")[-1], 1),
        "large_train_ms_worst": round(max(ms for ms, _best in large), 1),
        "large_trains_unproved": sum(not best for _ms, best in large),
    }


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began
