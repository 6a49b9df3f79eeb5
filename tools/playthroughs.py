"""Writes tests/playthroughs/: seeded matches of random moves, with what was legal at every step.

A test plays them again and compares. After a change to the rules that is meant, run
`python -m tools.playthroughs`, and read the diff.

A step's line has the move, then after `<` each seat's legal moves, and after `=>` the events that it led to.
A star marks a seat that the game waits for.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from sobremesa import Match

FOLDER = Path(__file__).resolve().parents[1] / "tests/playthroughs"


class Setup(NamedTuple):
    game: str
    rulebook: str
    seats: int
    seed: int
    options: Mapping[str, object]
    prefers: Sequence[str]
    """Moves that are made whenever they are legal, since chance would seldom reach them."""


def _train(rulebook: str, seats: int, seed: int, *prefers: str, **options: object) -> Setup:
    return Setup("mexican-train", rulebook, seats, seed, options, prefers)


def _small(seats: int, seed: int, **options: object) -> Setup:
    return _train("standard", seats, seed, **{"set": 9, "hand": 7, "rounds": 2, **options})


def _wild(effect: str, seed: int, **options: object) -> Setup:
    prefers = "0:0-0>0", "1:0-0>1", "2:0-0>2", *(f"{seat}:wild:{effect}" for seat in range(3))
    return _train("wild", 3, seed, *prefers, **{"set": 9, "hand": 7, "rounds": 2, **options})


def _dominoes(rulebook: str, seats: int, seed: int, **options: object) -> Setup:
    return Setup("dominoes", rulebook, seats, seed, options, ())


def _conquian(rulebook: str, seats: int, seed: int, **options: object) -> Setup:
    return Setup("conquian", rulebook, seats, seed, options, ())


def _loteria(seats: int, seed: int, **options: object) -> Setup:
    return Setup("loteria", "standard", seats, seed, options, ())


# Between them they have every rulebook, every value of every choice, and every kind of move. Each seed is one
# with which the options that the name speaks of make a difference.
SETUPS = {
    "train-standard": _train("standard", 4, 0, rounds=2),
    "train-boxed": _train("boxed", 3, 2, rounds=2),
    "train-boxed-quick": _train("boxed-quick", 5, 0),
    "train-club": _train("club", 5, 0, rounds=1),
    "train-monkey": _train("monkey", 4, 0, rounds=2),
    "train-wild": _train("wild", 4, 0, rounds=1),
    "train-double-18": _train("standard", 9, 0, set=18, hand=4, rounds=1),
    "train-alone": _small(1, 0, first_engine=1, rounds=3),
    "train-draw-for-engine": _small(3, 0, engine="draw-for", opening="chain"),
    "train-own-first": _small(3, 5, own_first=True, out_on_double=True),
    "train-mexican-after-own": _small(3, 1, mexican_start="after-own", marker_off="any-play"),
    "train-mexican-after-all": _small(3, 1, mexican_start="after-all", marker_on="own-stuck"),
    "train-doubles-anywhere": _small(3, 0, doubles="anywhere", draws="per-tile"),
    "train-play-again": _small(4, 1, doubles="play-again", mexican_start="second-turn"),
    "train-catch-until-out": _small(3, 0, hand=3, rounds=4, last_tile=2),
    "train-catch-next-turn": _small(3, 1, hand=3, rounds=4, last_tile=1, catch_window="next-turn"),
    "train-blanks": _small(4, 0, blank_side=25, double_blank=25),
    "train-tie-shared": _small(3, 64, hand=1, rounds=3),
    "train-tie-most-zeros": _small(3, 64, hand=1, rounds=3, ties="most-zeros"),
    "train-foot-own": _small(3, 1, chicken_foot="own"),
    "train-foot-personal": _small(3, 0, chicken_foot="personal", opening="chain"),
    "train-foot-all": _small(4, 0, chicken_foot="all", free_pass=True),
    "train-free-pass": _small(3, 1, free_pass=True, top_double=True),
    "train-manual-markers": _small(3, 0, markers="manual"),
    "train-go-out": _small(3, 0, hand=4, rounds=3, objective="go-out", whistle=True),
    "train-go-out-blocked": _small(4, 0, hand=12, rounds=1, objective="go-out", markers="none"),
    "train-first-to-two-wins": _small(2, 0, hand=3, objective="go-out", wins=2),
    "train-partners": _small(4, 0, teams=True, last_tile=1),
    "train-partners-of-six": _small(6, 0, set=12, hand=4, teams=True, markers="none", out_bonus=25),
    "train-partners-go-out": _small(4, 0, hand=4, teams=True, objective="go-out"),
    "train-engines-up": _small(2, 0, hand=3, first_engine=2, rounds=4, engine_order="up", out_bonus=5),
    "train-plain-doubles": _small(3, 0, doubles="plain", doubles_twice=True, blank_side=5, open_penalty=5),
    "train-bonus-10": _small(3, 0, hand=4, out_bonus=10, open_penalty=25),
    "train-bonus-20": _small(3, 1, hand=4, out_bonus=20, open_penalty=10),
    "train-wild-reverse": _wild("reverse", 0),
    "train-wild-reverse-until-double": _wild("reverse-until-double", 0),
    "train-wild-skip-leader": _wild("skip-leader", 2),
    "train-wild-peek": _wild("peek", 2),
    "train-wild-open-all": _wild("open-all", 1, markers="none"),
    "train-wild-no-foot": _wild("no-foot", 2, chicken_foot="all"),
    "train-wild-swap-penalty": _wild("swap-penalty", 5),
    "train-wild-whistle": _wild("whistle", 0),
    "train-wild-draw-two": _wild("draw-two", 2),
    "dominoes-draw": _dominoes("draw", 2, 0),
    "dominoes-block": _dominoes("block", 3, 0),
    "dominoes-all-fives": _dominoes("all-fives", 2, 0),
    "dominoes-all-fives-pairs": _dominoes("all-fives", 4, 0),
    "dominoes-parejas": _dominoes("parejas", 4, 0),
    "dominoes-reserve-1": _dominoes("draw", 3, 2, reserve=1, award="all", forced_lead="never"),
    "dominoes-reserve-2": _dominoes("draw", 4, 0, reserve=2, next_lead="winner", forced_lead="first-round"),
    "dominoes-block-pairs": _dominoes("block", 4, 0, teams=True, target=50, next_lead="winner"),
    "dominoes-block-fives": _dominoes("block", 3, 4, fives=True, hand=9, award="all"),
    "dominoes-small-hands": _dominoes("block", 2, 1, hand=2, target=30, award="others"),
    "dominoes-against": _dominoes("block", 3, 0, award="own", target=50),
    "dominoes-against-pairs": _dominoes("parejas", 4, 3, award="own", block="hands", target=50),
    "dominoes-bonuses": _dominoes("block", 2, 8, capicua=25, pass_bonus=30),
    "dominoes-bonuses-fives": _dominoes("all-fives", 2, 7, drawing=False, capicua=50, pass_bonus=25),
    "dominoes-tie-to-leader": _dominoes("parejas", 4, 21, capicua=30, block_tie="leader"),
    "conquian-standard": _conquian("standard", 2, 1),
    "conquian-three": _conquian("standard", 3, 0, target=2),
    "conquian-mexican": _conquian("mexican", 2, 1, target=2),
    "conquian-cooncan": _conquian("cooncan", 2, 0),
    "conquian-redouble": _conquian("mexican", 2, 0, tablas="redouble", give=False),
    "conquian-no-forcing": _conquian("standard", 3, 3, forcing=False, target=1),
    "loteria-any": _loteria(3, 1368, rounds=3),
    "loteria-line": _loteria(2, 12, pattern="line", boards=2),
    "loteria-corners": _loteria(3, 0, pattern="corners", without=[1, 2, 14, 54]),
    "loteria-centre": _loteria(2, 0, pattern="centre", boards=4),
    "loteria-full": _loteria(2, 0, pattern="full"),
}


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.txt"


def playthrough(setup: Setup) -> Iterator[str]:
    """The lines of a setup's file."""
    match, chance = (
        Match(setup.game, setup.seats, setup.rulebook, setup.options, setup.seed),
        Random(setup.seed),
    )
    yield f"{setup.game}, rulebook {setup.rulebook}, {setup.seats} seats, seed {setup.seed}"
    yield " ".join(f"{name}={json.dumps(match.options[name])}" for name in sorted(match.options))
    while True:
        yield f"round {len(match.scores)}"
        for name, dealt in match.record()["rounds"][-1].items():
            if name in ("first", "hands", "boneyard", "stock", "boards", "deck"):
                yield f"  {name} {_spaced(dealt)}"
        while match.waiting:
            yield _step(match, setup, chance)
        yield f"  scores {_spaced(match.scores[-1])}, totals {_spaced(match.totals)}"
        if match.over:
            yield f"winners {_spaced(match.winners)}".rstrip()
            return
        match.deal()


def _step(match: Match, setup: Setup, chance: Random) -> str:
    """Make a move at random, and give its line."""
    legal = {seat: sorted(map(str, moves)) for seat in range(setup.seats) if (moves := match.legal(seat))}
    waiting = match.waiting
    offered = "; ".join(f"{seat}{'*' * (seat in waiting)} {' '.join(legal[seat])}" for seat in legal)
    moves = [f"{seat}:{move}" for seat in legal for move in legal[seat]]
    moves = [move for move in moves if move in setup.prefers] or moves
    chosen = moves[int(chance.random() * len(moves))]  # only `random` repeats in every version of Python
    seat, _colon, move = chosen.partition(":")
    match.play(int(seat), move)
    view = match.view()
    events = [each for each in view.get("events", []) if each["move"] == len(view["moves"]) - 1]
    led_to = ", ".join(_spaced([each[key] for key in _EVENT if each.get(key) is not None]) for each in events)
    return f"{chosen:<11} < {offered}" + (f" => {led_to}" if events else "")


_EVENT = "seat", "kind", "count", "points", "numbers"


def _spaced(value: object) -> str:
    if not isinstance(value, list):
        return str(value)
    return (" / " if value and isinstance(value[0], list) else " ").join(map(_spaced, value))


if __name__ == "__main__":
    for old in FOLDER.glob("*.txt"):
        old.unlink()
    for name, setup in SETUPS.items():
        path_of(name).write_text("".join(f"{line}\n" for line in playthrough(setup)), "utf-8")
