"""Matches between bots. They rotate through the seats on the same deals, so that luck cancels out."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import islice

from sobremesa.api import find_bot, find_game
from sobremesa.arena.outside_bots import OutsideBot, command_of
from sobremesa.arena.workers import Workers
from sobremesa.core import records
from sobremesa.core.errors import BadInput, IllegalMove, at, shown
from sobremesa.core.match import Match
from sobremesa.core.moves import Seat
from sobremesa.core.options import Options
from sobremesa.core.seals import Seal, hash_of, seeded_secret
from sobremesa.core.validation import LONGEST_NAME, Json
from sobremesa.core.view import View
from sobremesa.search.bots import Bot
from sobremesa.words import Phrase

MATCHES_AHEAD = 4
"""How many matches are handed out at a time, for each worker."""
STALEMATE = 200
"""The number of rounds in a row without a score after which a match ends as it stands."""


@dataclass(frozen=True)
class Outcome:
    """The result of one match. Its lists follow the order in which the bots were given, not the seats."""

    deal: int
    shares: list[float]
    totals: list[int]
    seconds: list[float]
    moves: list[int]
    record: Json | None


@dataclass(frozen=True)
class Contest:
    """The terms of some matches between bots."""

    game: str
    bots: Sequence[str]
    rulebook: str | None
    options: Options
    seed: int
    keep_records: bool = False
    timeout: float = 10
    """The seconds that an outside bot has for each move."""

    def __post_init__(self) -> None:
        game = find_game(self.game)
        for name in self.bots:
            if not command_of(name):
                find_bot(game, name)
        self._match(self.bots)

    def warm_up(self) -> None:
        game = find_game(self.game)
        if any(find_bot(game, name).searches for name in self.bots if not command_of(name)):
            game.warm_up()

    def run(self, matches: int, workers: Workers | None = None) -> Iterator[Outcome]:
        """Play the matches, here or on `workers`, and yield their outcomes in order."""
        if not workers:
            yield from map(self.play, range(matches))
            return
        futures = (workers.executor.submit(self.play, number) for number in range(matches))
        under_way = deque(islice(futures, MATCHES_AHEAD * workers.threads))
        while under_way:
            yield under_way.popleft().result()
            under_way.extend(islice(futures, 1))

    def play(self, number: int) -> Outcome:
        """Play one match. It depends only on the seed and its number, not on who plays it or when."""
        self.warm_up()
        count = len(self.bots)
        deal, shift = divmod(number, count)
        names = [self.bots[(seat - shift) % count] for seat in range(count)]
        match, seconds, moves = self._match(names), [0.0] * count, [0] * count
        places = [f"match {number + 1} of seed {self.seed}, bot {shown(name)}" for name in names]

        with ExitStack() as stack:
            bots = []
            for seat, name in enumerate(names):
                with at(places[seat]):
                    bots.append(self._bot(name, f"{self.seed}/{number}/{seat}", stack))
            while not match.over:
                match.deal(Seal.of(seeded_secret(f"{self.seed}/{deal}", len(match.rounds))))
                while match.in_play:
                    match.announce()
                    seat = match.waiting[0]
                    with at(places[seat]):
                        seconds[seat] += _take_turn(match, seat, bots[seat])
                    moves[seat] += 1
                if len(match.rounds) >= STALEMATE and not any(map(any, match.scores[-STALEMATE:])):
                    match.end()

        seats = [(index + shift) % count for index in range(count)]
        shares, totals = match.shares, match.totals
        return Outcome(
            deal,
            shares=[shares[seat] for seat in seats],
            totals=[totals[seat] for seat in seats],
            seconds=[seconds[seat] for seat in seats],
            moves=[moves[seat] for seat in seats],
            record=records.write(match) if self.keep_records else None,
        )

    def _match(self, names: Sequence[str]) -> Match:
        return Match(
            find_game(self.game), [name[:LONGEST_NAME] for name in names], self.rulebook, self.options
        )

    def _bot(self, name: str, seed: str, stack: ExitStack) -> Bot[View]:
        if command := command_of(name):
            # The contest's own seed would give away the deals.
            hashed = str(int(hash_of(seed.encode().hex())[:8], 16))
            return stack.enter_context(closing(OutsideBot(command, self.timeout, hashed)))
        return find_bot(find_game(self.game), name, seed)


def _take_turn(match: Match, seat: Seat, bot: Bot[View]) -> float:
    """Have a bot make its move, and return the seconds that it took to choose."""
    view, began = match.view(seat), time.perf_counter()
    move = bot.choose(view)
    took = time.perf_counter() - began
    try:
        match.play(seat, move)
    except IllegalMove as error:
        why = Phrase("It answered {move}. {why} It could have played: {legal}")
        raise BadInput(
            "bot-failed", why.filled(move=shown(move), why=error.phrase, legal=" ".join(view["legal"]))
        ) from None
    return took
