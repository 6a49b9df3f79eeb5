"""The line under an exported score sheet. It has what the cells cannot show of the pad."""

import json
import re
from contextlib import suppress
from typing import NamedTuple, Self

from sobremesa.club.pad import MOST_PLAYERS, MOST_ROUNDS, Pad
from sobremesa.club.sheets.resuming import Progress, Stay
from sobremesa.core.errors import BadInput
from sobremesa.core.options import default
from sobremesa.core.validation import Json

LARGEST = {
    "seats": MOST_PLAYERS,
    "starter": MOST_PLAYERS,
    "stop_after": MOST_ROUNDS,
    "open_round": MOST_ROUNDS,
}
"""The numbers in a footer that are not options, each with its largest value."""

_LINE = re.compile(r"Sobremesa: (\S+) (\S+) players=(\d\d?)((?: \w+=[\w-]{1,30})*)", re.ASCII)
_STAY_FIELD = re.compile(r"(joined|left|starts_last)_\d\d?")


class Footer(NamedTuple):
    game: str
    rulebook: str
    players: int
    options: Json
    """The options that differ from the rulebook's."""
    state: dict[str, int]
    """The numbers in `LARGEST`, and each player's, such as `left_2`. Older exports have none."""

    @classmethod
    def of(cls, pad: Pad) -> Self:
        seats, options = _rules(pad)
        state = {
            "seats": seats,
            "starter": pad.first + 1,
            "stop_after": pad.stop_after,
            "open_round": len(pad.scores) if pad.tallying else None,
        }
        for number, player in enumerate(pad.players, 1):
            state |= {f"joined_{number}": player.joined or None, f"left_{number}": player.left}
            state[f"starts_last_{number}"] = int(player.starts_last) or None
        known = {name: value for name, value in state.items() if value is not None}
        return cls(pad.game, pad.rulebook, len(pad.players), options, known)

    @classmethod
    def read(cls, text: str) -> Self | None:
        if not (found := _LINE.fullmatch(text)):
            return None
        options, state = {}, {}
        for name, value in (each.split("=") for each in found[4].split()):
            largest = MOST_ROUNDS if _STAY_FIELD.fullmatch(name) else LARGEST.get(name, -1)
            if value.isdecimal() and int(value) <= largest:
                state[name] = int(value)
            else:
                options[name] = json.loads(value) if re.fullmatch(r"true|false|0|[1-9]\d*", value) else value
        return cls(found[1], found[2], int(found[3]), options, state)

    def __str__(self) -> str:
        pairs = "".join(
            f" {name}={str(value).lower()}" for name, value in (self.options | self.state).items()
        )
        return f"Sobremesa: {self.game} {self.rulebook} players={self.players}{pairs}"

    def stay(self, seat: int) -> Stay:
        return Stay(joined=self.state.get(f"joined_{seat + 1}", 0), left=self.state.get(f"left_{seat + 1}"))

    def progress(self, players: int, rounds: int) -> Progress:
        """The pad's progress, as far as it still holds: somebody may have added a player or a round since."""
        starter = self.state.get("starter", 0)
        return Progress(
            seats=min(self.state.get("seats", 0), players) or None,
            first=starter - 1 if 0 < starter <= players else None,
            stop_after=self.state.get("stop_after"),
            tallying=self.state.get("open_round") == rounds,
            starts_last=[seat for seat in range(players) if self.state.get(f"starts_last_{seat + 1}")],
        )


def _rules(pad: Pad) -> tuple[int, Json]:
    """The number of seats and the fewest options that give the pad's rules. Latecomers may not fit them."""
    rules = pad.game_rules.house_rules
    book = rules.rulebook(pad.rulebook)
    found = []
    for players in range(len(pad.players), 0, -1):
        with suppress(BadInput):
            seats = rules.seats_needed(book, min(players, rules.seats[-1]), pad.options)
            settled = rules.settle(book, seats, pad.options)
            own = {
                option.name: settled[option.name]
                for option in rules.options
                if settled[option.name] != default(option, book, seats, settled)
            }
            if Pad.new(pad.game, pad.rulebook, own, list(map(str, range(players)))).options == settled:
                found.append((players, own))
    return min(found, key=lambda each: len(each[1]), default=(len(pad.players), pad.options))
