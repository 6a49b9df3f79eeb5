"""Matches between bots. They rotate through the seats on the same deals, so that luck cancels out."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from sobremesa.api import find_bot, find_game
from sobremesa.core import records
from sobremesa.core.match import Match
from sobremesa.core.options import Options
from sobremesa.core.seals import Seal, seeded_secret
from sobremesa.core.shapes import Json


@dataclass(frozen=True)
class Outcome:
    """One match. Its lists follow the order in which the bots were given, not the seats."""

    deal: int
    shares: list[float]
    totals: list[int]
    seconds: list[float]
    moves: list[int]
    record: Json | None


@dataclass(frozen=True)
class Contest:
    game: str
    bots: Sequence[str]
    rulebook: str | None
    options: Options
    seed: int
    keep_records: bool = False

    def __post_init__(self) -> None:
        game = find_game(self.game)
        for name in self.bots:
            find_bot(game, name)
        Match(game, self.bots, self.rulebook, self.options)

    def run(self, matches: int, executor: Executor | None = None) -> Iterator[Outcome]:
        if executor:
            return executor.map(self.play, range(matches), chunksize=4)
        return map(self.play, range(matches))

    def play(self, number: int) -> Outcome:
        """The match depends only on the seed and its number, so it does not matter who plays it, or when."""
        count = len(self.bots)
        deal, shift = divmod(number, count)
        names = [self.bots[(seat - shift) % count] for seat in range(count)]
        match = Match(find_game(self.game), names, self.rulebook, self.options)
        bots = [find_bot(match.game, name, f"{self.seed}/{number}/{seat}") for seat, name in enumerate(names)]
        seconds, moves = [0.0] * count, [0] * count

        while not match.over:
            match.deal(Seal.of(seeded_secret(f"{self.seed}/{deal}", len(match.rounds))))
            while match.in_play:
                for seat, said in match.in_play.announcements():
                    match.play(seat, said)
                seat = match.waiting[0]
                view = match.view(seat)
                began = time.perf_counter()
                move = bots[seat].choose(view)
                seconds[seat] += time.perf_counter() - began
                moves[seat] += 1
                match.play(seat, move)

        seats = [(index + shift) % count for index in range(count)]
        winners, totals = match.winners, match.standing().totals
        return Outcome(
            deal,
            shares=[1 / len(winners) if seat in winners else 0 for seat in seats],
            totals=[totals[seat] for seat in seats],
            seconds=[seconds[seat] for seat in seats],
            moves=[moves[seat] for seat in seats],
            record=records.write(match) if self.keep_records else None,
        )
