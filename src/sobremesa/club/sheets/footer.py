"""The line under an exported score sheet that names its rules, so that importing it restores them."""

import json
import re
from typing import NamedTuple, Self

from sobremesa.club.pad import Pad
from sobremesa.core.options import default
from sobremesa.core.validation import Json


class Footer(NamedTuple):
    game: str
    rulebook: str
    players: int
    options: Json
    """The options that bear on the score and differ from the rulebook's."""

    @classmethod
    def of(cls, pad: Pad) -> Self:
        rules = pad.game_rules.house_rules
        book = rules.rulebook(pad.rulebook)
        seats = rules.seats_needed(book, min(len(pad.players), rules.seats[-1]), pad.options)
        own = {
            option.name: value
            for option in rules.options
            if option.on_pad
            and (value := pad.options.get(option.name))
            not in (None, default(option, book, seats, pad.options))
        }
        return cls(pad.game, pad.rulebook, len(pad.players), own)

    @classmethod
    def read(cls, text: str) -> Self | None:
        if found := re.fullmatch(
            r"Sobremesa: (\S+) (\S+) players=(\d\d?)((?: \w+=[\w-]{1,30})*)", text, re.ASCII
        ):
            pairs = (each.split("=") for each in found[4].split())
            return cls(found[1], found[2], int(found[3]), {name: _value(value) for name, value in pairs})
        return None

    def __str__(self) -> str:
        options = "".join(f" {name}={str(value).lower()}" for name, value in self.options.items())
        return f"Sobremesa: {self.game} {self.rulebook} players={self.players}{options}"


def _value(text: str) -> object:
    return json.loads(text) if re.fullmatch(r"true|false|0|[1-9]\d*", text) else text
