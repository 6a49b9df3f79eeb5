"""The referee: `round.py` plays a round by the `Rules`, which are the options in force."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Rules:
    target: int
    hand: int
    give: bool
    forcing: bool
    tablas: Literal["double", "redouble", "add"]

    @property
    def goal(self) -> int:
        """The cards on a table that win the round."""
        return self.hand + 1

    def raised(self, stake: int) -> int:
        """The stake after a tablas."""
        return {"double": 2, "redouble": 2 * stake, "add": stake + 1}[self.tablas]

    def stake_after(self, scores: Sequence[Sequence[int]]) -> int:
        stake = 1
        for row in scores:
            stake = 1 if any(row) else self.raised(stake)
        return stake
