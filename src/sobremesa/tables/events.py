"""What each event in a table's log means. Stored logs depend on this, so a meaning never changes."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from sobremesa.core.moves import split_move
from sobremesa.core.validation import Json
from sobremesa.tables.chairs import PERSON, Chair
from sobremesa.tables.names import labels
from sobremesa.tables.setup import Setup

if TYPE_CHECKING:
    from sobremesa.tables.table import Table

NOTICES_KEPT = 20
PLAY = {"moved", "dealt", "took-back"}
ASIDES = {"hosted", "named", "unnamed", "coloured", "portrayed", "linked"}
"""The events that leave a table waiting for the same thing as before."""


def fold(table: Table, event: Json) -> None:
    """Apply an event to a table's state."""
    if event["kind"] not in ASIDES:
        table.waiting_since = event["at"]
    if event["kind"] in PLAY:
        table.played_at = event["at"]
        _fold_play(table, event)
    elif "seat" in event:
        _fold_seat(table, table.chairs[event["seat"]], event)
    else:
        _fold_table(table, event)


def _fold_play(table: Table, event: Json) -> None:
    match event["kind"]:
        case "dealt":
            if not table.rounds:
                table.dealt_to, table.dealt_at = list(map(replace, table.chairs)), event["at"]
            table.rounds.append({**event["round"], "moves": []})
            table.secret, table.entropy = event["secret"], []
            table.called_at, table.held_until = event["at"], 0
            table.setup = replace(table.setup, paused=False)
            for chair in table.chairs:
                chair.ready, chair.entropy = False, ()
        case "moved":
            table.rounds[-1]["moves"].append(event["move"])
            if (by := event.get("by", split_move(event["move"])[0])) is not None:
                table.chairs[by].acted_at = event["at"]
            if "call" in event:
                table.called_at = event["at"]
            if "hold" in event:
                table.held_until = event["at"] + event["hold"]
            if "scores" in event:
                table.rounds[-1]["scores"] = event["scores"]
        case "took-back":
            del table.rounds[-1]["moves"][event["moves"] :]
            table.practice = True


def _fold_seat(table: Table, chair: Chair, event: Json) -> None:
    name = labels(table.chairs)[event["seat"]] if "notice" in event else None
    match event["kind"]:
        case "sat":
            table.people_seen += 1
            chair.kind, chair.person, chair.acted_at = PERSON, table.people_seen, event["at"]
            chair.name, chair.departed, chair.bot_from = event["name"], None, None
            chair.chosen_portrait = None
            name = labels(table.chairs)[event["seat"]] if "notice" in event else None
            chair.browser, chair.token = event["browser"], event["token"]
            table.host = table.host or chair.person
            chair.entropy = tuple(event["entropy"])
            table.entropy += event["entropy"]
        case "ready":
            chair.ready, chair.acted_at = True, event["at"]
            chair.entropy += tuple(event["entropy"])
            table.entropy += event["entropy"]
        case "keyed":
            chair.browser, chair.token, chair.link = event["browser"], event["token"], None
            if event.get("notice") == "moved":
                chair.moved_at = event["at"]
        case "named":
            for each in (chair, *table.dealt_to):
                if each.person == chair.person:
                    each.name = event["name"]
        case "portrayed":
            chair.chosen_portrait = event["portrait"]
        case "linked":
            chair.link = event["link"]
        case "stood-in":
            chair.stand_in, table.played_at = event["on"], event["at"]
        case "hosted":
            table.host, table.setup = chair.person, replace(table.setup, host_plays=True)
            table.hosted_at = event["at"]
        case "left":
            empty = table.chairs[event["seat"]] = Chair(event["becomes"], chair.colour)
            if table.started:
                empty.name, empty.departed = chair.name, chair.person
                empty.chosen_portrait = chair.chosen_portrait
                empty.bot_from = sum("scores" in each for each in table.rounds) if empty.bot else None
        case "filled":
            chair.kind, chair.name = event["bot"], event["name"]
        case "gave-up":
            chair.gave_up, table.played_at = True, event["at"]
        case "forgot":
            for dealt in table.dealt_to:
                if dealt.person == chair.person:
                    dealt.name = dealt.browser = None
        case "unnamed":
            table.notices = [each for each in table.notices if each["seat"] != event["seat"]]
            for each in (*table.dealt_to[event["seat"] :][:1], chair):
                each.name = None if each.name == chair.name else each.name
        case "noted":
            pass
        case unknown:
            raise ValueError(f"unknown event {unknown!r}")
    if "notice" in event:
        notice = {"notice": event["notice"], "name": name, "seat": event["seat"], "at": event["at"]}
        if event["kind"] == "named":
            notice["to"] = labels(table.chairs)[event["seat"]]
        table.notices = [*table.notices[1 - NOTICES_KEPT :], notice]


def _fold_table(table: Table, event: Json) -> None:
    match event["kind"]:
        case "opened":
            table.setup = Setup(**event["setup"])
            table.chairs = [Chair(**chair, acted_at=event["at"]) for chair in event["chairs"]]
            table.host, table.people_seen = event.get("host"), event.get("people", 0)
            table.secret, table.opened_at = event["secret"], event["at"]
            table.practice = bool(table.setup.guided or table.setup.deal)
        case "added":
            table.chairs.append(Chair(**event["chair"]))
            for round_, share in zip(table.rounds, event.get("shares", []), strict=True):
                more = {**share, "scores": 0} if "scores" in round_ else share
                round_.update({key: [*round_[key], item] for key, item in more.items()})
        case "arranged":
            table.chairs = [table.chairs[seat] for seat in event["order"]]
        case "coloured":
            for chair, colour in zip(table.chairs, event["colours"], strict=True):
                chair.colour = colour
        case "set":
            table.setup = replace(table.setup, **event["setup"])
            if event["setup"].get("rated"):
                for chair in table.chairs:
                    chair.ready = False  # they have yet to agree to that
            if "clock" in event["setup"]:
                table.played_at = event["at"]  # a new clock starts now
            if {"call_every", "paused", "repeats"} & set(event["setup"]):
                table.called_at = event["at"]
        case "ended":
            table.ended = True
        case unknown:
            raise ValueError(f"unknown event {unknown!r}")
