"""The line of play."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from sobremesa.core.tiles import SUITS, Pile, Tile, bearing, tiles_in
from sobremesa.games.dominoes.rules.moves import LAYS, LEAD, Lay


@dataclass(frozen=True, slots=True)
class Line:
    """The line of play. It is immutable, so a move can be tried without being made."""

    fives: bool
    lead: Tile | None = None
    spinner: Tile | None = None
    ends: Mapping[str, int] = field(default_factory=dict)
    """The number at each end that is open."""
    arms: Mapping[str, tuple[Tile, ...]] = field(default_factory=dict)
    """The tiles on each arm. `L` and `R` grow from the lead, and `U` and `D` from the spinner."""
    laid: Pile = 0

    def lays(self, hand: Pile) -> list[Lay]:
        if not self.lead:
            return [LAYS[tile, LEAD] for tile in tiles_in(hand)]
        return [
            LAYS[tile, end] for end, number in self.ends.items() for tile in tiles_in(hand & SUITS[number])
        ]

    def takes(self, hand: Pile) -> bool:
        return not self.lead or bool(hand & bearing(self.ends.values()))

    def is_capicua(self, tile: Tile) -> bool:
        """Whether a tile has two different numbers, and each is at an open end."""
        return not tile.is_double and {tile.high, tile.low} <= set(self.ends.values())

    def after(self, move: Lay) -> Line:
        tile, end = move.tile, move.end
        spinner = self.spinner or (tile if self.fives and tile.is_double else None)
        if end == LEAD:
            return Line(
                self.fives, tile, spinner, {"L": tile.high, "R": tile.low}, {"L": (), "R": ()}, tile.bit
            )
        ends = {**self.ends, end: tile.beyond(self.ends[end])}
        arms = {**self.arms, end: (*self.arms[end], tile)}
        tips = [arms[side][-1] if arms[side] else self.lead for side in "LR"]
        if spinner and spinner not in tips and "U" not in ends:
            ends.update(U=spinner.high, D=spinner.high)
            arms.update(U=(), D=())
        return Line(self.fives, self.lead, spinner, ends, arms, self.laid | tile.bit)

    def tip(self, end: str) -> Tile:
        """The tile that an open end is on."""
        root = self.lead if end in "LR" else self.spinner
        assert root
        return self.arms[end][-1] if self.arms[end] else root

    def counted(self) -> dict[str, list[int]]:
        """The halves that each end adds to the sum."""
        alone = not any(self.arms.values())
        return {
            end: [number] * (2 if self.tip(end).is_double and not alone else 1)
            for end, number in self.ends.items()
            if end in "LR" or self.arms[end]
        }

    @property
    def sum(self) -> int:
        return sum(map(sum, self.counted().values()))

    @property
    def points(self) -> int:
        """What the tile that was laid last scores."""
        return total if self.fives and (total := self.sum) % 5 == 0 else 0
