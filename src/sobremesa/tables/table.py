"""A table's state, which follows from its log of events."""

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
from sobremesa.tables import daily, events, wording
from sobremesa.tables.chairs import Chair
from sobremesa.tables.errors import Conflict, Forbidden, Unauthenticated, not_your_seat
from sobremesa.tables.keys import Credentials, hashed
from sobremesa.tables.names import labels
from sobremesa.tables.presence import Presence
from sobremesa.tables.setup import Setup
from sobremesa.words import Voice, _

if TYPE_CHECKING:
    from sobremesa.tables.snapshot import SnapshotCache


class Table:
    setup: Setup
    """How the table is run. The first event sets this, so a table of version 0 has none."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.version = 0
        """The number of events so far."""
        self.changed_at = self.played_at = 0.0
        """The time of the latest event, and the time from which bots and clocks count."""
        self.called_at = self.held_until = 0.0
        """When a caller's clock last started, and the time before which it must not run out."""
        self.waiting_since = self.hosted_at = 0.0
        """When the table began to wait for whatever it waits for, and when its host took on that role."""
        self.unsaved: list[Json] = []
        """The events that a command has added, until they are stored."""
        self.requests: dict[int, int] = {}
        """The digest of each request by that of its id, which tells a retry from a reused id."""
        self.chairs: list[Chair] = []
        self.dealt_to: list[Chair] = []
        """The chairs as they were at the first deal."""
        self.opened_at = self.dealt_at = 0.0
        self.host: int | None = None
        """The host's number as a person, which is not a seat."""
        self.people_seen = 0
        self.secret = ""
        """The secret that, with the players' `entropy`, settles the next deal."""
        self.entropy: list[str] = []
        self.rounds: list[Json] = []
        self.practice = self.ended = False
        self.notices: list[Json] = []
        """What has lately been done to people's seats, for all to see."""

        # The rest are caches, which no event sets.
        self.used_at = 0.0
        self.preparing: Seat | None = None
        """The seat of a rated game's bot whose move waits for its search to be ready."""
        self.presence: Presence | None = None
        self.chat: list[Json] | None = None
        self.snapshots: SnapshotCache | None = None
        self.stable_fields: Json | None = None
        self._match: Match | None = None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.setup.game]

    @property
    def started(self) -> bool:
        return bool(self.rounds)

    @property
    def over(self) -> bool:
        return self.started and self.match.over

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.person is not None]

    @property
    def rulebook(self) -> Rulebook:
        return self.game.house_rules.rulebook(self.setup.rulebook)

    @property
    def size(self) -> int:
        """The number of seats that will play. If the rules need more than there are, bots take them."""
        if self.started:
            return len(self.chairs)
        return self.game.house_rules.seats_needed(self.rulebook, len(self.chairs), self.setup.options)

    @property
    def starting_size(self) -> int:
        """The number of seats that would play if the match started now, with whoever has come."""
        taken = sum(not chair.is_empty for chair in self.chairs)
        return self.game.house_rules.seats_needed(self.rulebook, taken, self.setup.options)

    @property
    def keeps_gaps(self) -> bool:
        """Whether empty chairs stay, to be taken by bots, because closing up would part the partners."""
        return len(self.match.sides) < self.size <= self.starting_size

    @property
    def needs_pairs(self) -> bool:
        """Whether the rules have partners at any size, so that an odd table is made up to an even one."""
        needed = self.game.house_rules.seats_needed(self.rulebook, self.size - 1, self.setup.options)
        return len(self.match.sides) < self.size == needed

    @property
    def series(self) -> str:
        """An id that a table shares with its rematches, where people keep their numbers. It opens nothing."""
        return self.setup.series or hashed("series", self.id)[:16]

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
        """The match. Commands play their moves on it, and other changes have it replayed from the record."""
        if self._match is None:
            self._match = self.replay()
        return self._match

    def replay(self, before_move: records.Watcher | None = None) -> Match:
        """Read the match from the record. Only its latest round is played through, which keeps this quick."""
        return records.read(self.record(), GAMES, before_move, trusted=len(self.rounds) - 1)

    @property
    def options(self) -> Json:
        """The options in force. Until a table of friends starts, they are fitted to its number of seats."""
        if self.started or not self.setup.friends:
            return dict(self.setup.options)
        return forms.fitted(self.game.house_rules, self.rulebook, self.size, self.setup.options)

    def record(self) -> Json:
        """Return the match's record. It has the hands of the round in play, so no player may see it."""
        return {
            "format": records.FORMAT,
            "game": self.setup.game,
            "rules": self.setup.rules,
            "rulebook": self.setup.rulebook,
            "options": self.options,
            "players": self.names,
            "practice": self.practice,
            "ended": self.ended,
            "rounds": self.rounds,
        }

    def voice(self, language: str, deck: str = Voice.deck) -> Voice:
        names = [name or Voice(language).say(unnamed(seat)) for seat, name in enumerate(labels(self.chairs))]
        terms = {**self.rulebook.terms, **wording.terms(self.setup.wording)}
        return Voice(language, names, self.colours, terms, deck)

    def seats_of(self, keys: Container[object]) -> list[Seat]:
        return [
            seat for seat, chair in enumerate(self.chairs) if chair.browser in keys or chair.token in keys
        ]

    def seat_of(self, credentials: Credentials) -> Seat:
        if not credentials.keys:
            raise Unauthenticated("no-token", _("Only somebody with a seat at this table can do that."))
        keys, person = credentials.keys, credentials.person
        for seat, chair in enumerate(self.chairs):
            is_meant = chair.person == person if person else credentials.seat in (seat, None)
            if is_meant and (chair.browser in keys or chair.token in keys):
                return seat
        raise not_your_seat()

    def person_of(self, credentials: Credentials) -> int:
        person = self.chairs[self.seat_of(credentials)].person
        assert person  # only a person's chair has keys
        return person

    def require_host(self, seat: Seat) -> None:
        if self.chairs[seat].person != self.host:
            raise Forbidden("not-host", _("Only the host can do that."))

    def require_started(self) -> Match:
        if not self.started:
            raise Conflict("not-started", _("The game hasn't started yet."))
        return self.match

    def require_finished_round(self, number: int) -> None:
        if number not in range(len(self.require_started().scores)):
            raise Conflict("no-such-round", _("That round isn't finished."))

    def add(self, kind: str, **details: object) -> None:
        """Add an event, which takes effect here at once. The store saves it before anybody is told."""
        event = {"kind": kind, "at": time.time(), **details}
        if self.rounds and self.setup.daily:
            daily.check_event(self, event)
        self._fold(event)
        self.unsaved.append(event)

    def catch_up(self, log: Iterable[Json]) -> None:
        """Apply events that are stored already."""
        for event in log:
            self._fold(event)
            self._match = None

    def _fold(self, event: Json) -> None:
        self.version += 1
        self.changed_at, self.preparing = event["at"], None
        if "request" in event:
            self.requests[event["request"]] = event["digest"]
        if event["kind"] not in ("moved", "dealt", "ready", "noted"):
            self._match = None
        if event["kind"] != "moved":
            self.stable_fields = None
        events.fold(self, event)


def unnamed(seat: Seat) -> object:
    return _("Player {number}", number=seat + 1)
