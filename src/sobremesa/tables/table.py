"""A table is its log of events, folded."""

from __future__ import annotations

import time
from collections.abc import Container, Iterable
from typing import TYPE_CHECKING

from sobremesa.api import GAMES
from sobremesa.core import forms, records
from sobremesa.core.match import Match
from sobremesa.core.moves import Seat
from sobremesa.core.options import Rulebook
from sobremesa.core.validation import Json
from sobremesa.search.game import AnyGame
from sobremesa.storage.company import Company
from sobremesa.tables import events
from sobremesa.tables.chairs import Chair
from sobremesa.tables.errors import Stranger, not_your_seat
from sobremesa.tables.keys import Asker
from sobremesa.words import Voice, _

if TYPE_CHECKING:
    from sobremesa.tables.snapshot import Shared


class Table:
    def __init__(self, id: str) -> None:
        self.id = id
        self.version = 0
        self.changed_at = self.played_at = self.used_at = 0.0
        self.called_at = self.held_until = 0.0
        """When a caller's clock last started, and the time before which it must not run out."""
        self.unsaved: list[Json] = []
        self.requests: dict[int, int] = {}
        """A digest of each request that carried an id, to tell a retry from a clash."""
        self.setup: Json = {}
        self.chairs: list[Chair] = []
        self.dealt_to: list[Chair] = []
        """The chairs as they were at the first deal."""
        self.dealt_at = 0.0
        self.host: int | None = None
        self.people_seen = 0
        self.secret = ""
        """For the next deal."""
        self.entropy: list[str] = []
        self.rounds: list[Json] = []
        self.practice = self.ended = False
        self.notices: list[Json] = []
        """What has lately been done to people's seats, for all to see."""
        self.company: Company | None = None
        """The hall reads it when it is wanted."""
        self.shared: Shared | None = None
        """The parts of the latest snapshot that are the same for everybody."""
        self._match: Match | None = None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.setup["game"]]

    @property
    def started(self) -> bool:
        return bool(self.rounds)

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.person is not None]

    @property
    def rulebook(self) -> Rulebook:
        return self.game.house_rules.rulebook(self.setup["rulebook"])

    @property
    def size(self) -> int:
        """The seats that will play. If the rules need more than there are, bots come at the start."""
        if self.started:
            return len(self.chairs)
        return self.game.house_rules.seats_needed(self.rulebook, len(self.chairs), self.setup["options"])

    @property
    def names(self) -> list[str]:
        names = [chair.name for chair in self.chairs] + [None] * (self.size - len(self.chairs))
        return [name or f"Player {seat + 1}" for seat, name in enumerate(names)]

    @property
    def colours(self) -> list[str]:
        captains = {seat: side[0] for side in self.match.sides for seat in side}
        return [self.chairs[captains[seat]].colour for seat in range(len(self.chairs))]

    def captain(self, seat: Seat) -> Seat:
        """The first seat of a side, whose colour its partner wears too."""
        return next(side[0] for side in self.match.sides if seat in side)

    @property
    def match(self) -> Match:
        """Commands keep it in step. It is played through again only when the log changed some other way."""
        if self._match is None:
            self._match = self.replay()
        return self._match

    def replay(self, before_move: records.Watcher | None = None) -> Match:
        """Only the latest round is played through, so a table opens as quickly late in a match as early."""
        return records.read(self.record(), GAMES, before_move, trusted=len(self.rounds) - 1)

    @property
    def options(self) -> Json:
        """Until the start, a host's options are wishes that may not suit the number of seats."""
        if self.started or not self.setup["friends"]:
            return dict(self.setup["options"])
        return forms.fitted(self.game.house_rules, self.rulebook, self.size, self.setup["options"])

    def record(self) -> Json:
        """With the round in play, so it is not for anybody's eyes."""
        return {
            "format": records.FORMAT,
            **{key: self.setup[key] for key in ("game", "rules", "rulebook")},
            "options": self.options,
            "players": self.names,
            "practice": self.practice,
            "ended": self.ended,
            "rounds": self.rounds,
        }

    def voice(self, language: str, deck: str = Voice.deck) -> Voice:
        names = [chair.name or Voice(language).say(unnamed(seat)) for seat, chair in enumerate(self.chairs)]
        return Voice(language, names, self.colours, self.rulebook.terms, deck)

    def seats_of(self, keys: Container[object]) -> list[Seat]:
        return [
            seat for seat, chair in enumerate(self.chairs) if chair.browser in keys or chair.token in keys
        ]

    def seat_of(self, asker: Asker) -> Seat:
        if not asker.keys:
            raise Stranger("no-token", _("Only somebody who has a seat at this table can do that."))
        for seat in self.seats_of(asker.keys):
            if asker.person == self.chairs[seat].person if asker.person else asker.seat in (seat, None):
                return seat
        raise not_your_seat()

    def pinned(self, asker: Asker) -> Asker:
        """The same asker, who now means the same person even if the seats change."""
        return asker if asker.watching else Asker(asker.keys, person=self.chairs[self.seat_of(asker)].person)

    def add(self, kind: str, **details: object) -> None:
        """Make something so. The hall stores it before anybody is told."""
        event = {"kind": kind, "at": time.time(), **details}
        self._fold(event)
        self.unsaved.append(event)

    def catch_up(self, log: Iterable[Json]) -> None:
        for event in log:
            self._fold(event)
            self._match = None

    def _fold(self, event: Json) -> None:
        self.version += 1
        self.changed_at = event["at"]
        if "request" in event:
            self.requests[event["request"]] = event["digest"]
        if event["kind"] not in ("moved", "dealt", "ready", "noted"):
            self._match = None
        events.fold(self, event)


def unnamed(seat: Seat) -> object:
    return _("Player {number}", number=seat + 1)
