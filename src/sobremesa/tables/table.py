"""A table is its log of events, folded. docs/formats.md lists the events."""

from __future__ import annotations

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from sobremesa.api import GAMES
from sobremesa.core import records
from sobremesa.core.game import Game, Seat
from sobremesa.core.match import Match
from sobremesa.core.shapes import Json
from sobremesa.tables.errors import Forbidden, Stranger
from sobremesa.tables.keys import Asker
from sobremesa.words import Voice, _

PERSON = "person"


@dataclass
class Chair:
    kind: str
    """`person`, or a bot's name."""
    colour: str
    name: str | None = None
    person: int | None = None
    """Who sits here: a number that stays theirs when the seats change."""
    keys: set[str] = field(default_factory=set)
    ready: bool = False

    @property
    def is_bot(self) -> bool:
        return self.kind != PERSON

    @property
    def is_empty(self) -> bool:
        return self.kind == PERSON and self.person is None


class Table:
    def __init__(self, id: str) -> None:
        self.id = id
        self.version = 0
        self.changed_at = 0.0
        self.unsaved: list[Json] = []
        self.requests: dict[str, str] = {}
        """A digest of each request that carried an id, to tell a retry from a clash."""
        self.setup: Json = {}
        self.chairs: list[Chair] = []
        self.host: int | None = None
        self.secret = ""
        """For the next deal."""
        self.entropy: list[str] = []
        self.rounds: list[Json] = []
        self.practice = self.ended = False
        self._match: Match | None = None

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.setup["game"]]

    @property
    def started(self) -> bool:
        return bool(self.rounds)

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.person is not None]

    @property
    def names(self) -> list[str]:
        return [chair.name or f"Player {seat + 1}" for seat, chair in enumerate(self.chairs)]

    @property
    def match(self) -> Match:
        """Commands keep it in step. It is played through again only when the log changed some other way."""
        if self._match is None:
            self._match = records.read(self.record(), GAMES)
        return self._match

    def record(self) -> Json:
        """With the round in play, so it is not for anybody's eyes."""
        return {
            "format": records.FORMAT,
            **{key: self.setup[key] for key in ("game", "rules", "rulebook", "options")},
            "players": self.names,
            "practice": self.practice,
            "ended": self.ended,
            "rounds": self.rounds,
        }

    def voice(self, language: str) -> Voice:
        names = [chair.name or Voice(language).say(unnamed(seat)) for seat, chair in enumerate(self.chairs)]
        terms = self.game.house_rules.rulebook(self.setup["rulebook"]).terms
        return Voice(language, names, [chair.colour for chair in self.chairs], terms)

    def seats_of(self, keys: Iterable[str]) -> list[Seat]:
        return [seat for seat, chair in enumerate(self.chairs) if not chair.keys.isdisjoint(keys)]

    def seat_of(self, asker: Asker) -> Seat:
        if not asker.keys:
            raise Stranger("no-token", _("Only somebody who has a seat at this table can do that."))
        for seat in self.seats_of(asker.keys):
            if asker.seat in (seat, None):
                return seat
        raise Forbidden("not-your-seat", _("That is not your seat at this table."))

    def add(self, kind: str, **details: object) -> None:
        """Make something so. The hall stores it before anybody is told."""
        event = {"kind": kind, "at": time.time(), **details}
        self._fold(event)
        self.unsaved.append(event)

    def catch_up(self, events: Iterable[Json]) -> None:
        for event in events:
            self._fold(event)
            self._match = None

    def _fold(self, event: Json) -> None:
        self.version += 1
        self.changed_at = event["at"]
        if "request" in event:
            self.requests[event["request"]] = event["digest"]
        if event["kind"] not in ("moved", "dealt", "ready"):
            self._match = None

        match event["kind"]:
            case "opened":
                self.setup = dict(event["setup"])
                self.chairs = [Chair(**chair) for chair in event["chairs"]]
                self.secret = event["secret"]
                self.practice = self.setup["guided"]
            case "sat":
                chair = self.chairs[event["seat"]]
                chair.person, chair.name, chair.keys = self.version, event["name"], set(event["keys"])
                self.host = self.host or chair.person
                self.entropy += event["entropy"]
            case "left":
                for chair in self.chairs:
                    chair.keys -= set(event["keys"])
            case "arranged":
                self.chairs = [self.chairs[seat] for seat in event["order"]]
            case "coloured":
                for chair, colour in zip(self.chairs, event["colours"], strict=True):
                    chair.colour = colour
            case "set":
                self.setup.update(event["setup"])
            case "ready":
                self.chairs[event["seat"]].ready = True
                self.entropy += event["entropy"]
            case "dealt":
                self.rounds.append({**event["round"], "moves": []})
                self.secret, self.entropy = event["secret"], []
                for chair in self.chairs:
                    chair.ready = False
            case "moved":
                self.rounds[-1]["moves"].append(event["move"])
                if "scores" in event:
                    self.rounds[-1]["scores"] = event["scores"]
            case "took-back":
                del self.rounds[-1]["moves"][event["moves"] :]
                self.practice = True
            case "ended":
                self.ended = True
            case unknown:
                raise ValueError(f"unknown event {unknown!r}")


def unnamed(seat: Seat) -> object:
    return _("Player {number}", number=seat + 1)
