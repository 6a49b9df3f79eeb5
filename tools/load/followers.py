"""People who follow a night or a club while its scores come in, and a table that plays beside them."""

import asyncio
import gc
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

from sobremesa.tables import keys
from tests.support.server import Server
from tools.load.client import Answer, Client
from tools.load.measuring import Report, now, percentiles, stolen_seconds, usage
from tools.load.players import CHANCE, Players, open_table
from tools.load.stored_nights import ROUNDS, TOKEN

SECONDS_BETWEEN_POLLS = 2
"""As on a page, which counts them from when it last asked."""
SECONDS_TO_CATCH_UP = 10
SECONDS_BETWEEN_MOVES = 0.1
MOST_MB = 2000
"""A run ends early if the server takes this much memory, so that the machine does not run out."""


@dataclass
class Followed:
    """A document's address, how many follow it, and the scores that raise its version by one each."""

    kind: str
    path: str
    followers: int
    pads: Sequence[str]
    first_version: int = 0
    scored_at: list[float] = field(default_factory=list)


@dataclass
class Follower:
    followed: Followed
    language: str
    behind: list[float] = field(default_factory=list)
    """For each score seen, the time from its being sent until this follower had it."""

    def times_behind(self) -> list[float]:
        """`behind`, and the time so far for each score that has not been seen."""
        return [*self.behind, *(now() - at for at in self.followed.scored_at[len(self.behind) :])]


def version_in(answer: Answer) -> int:
    """Read a view's version from its first bytes. Parsing it all is work for a follower's own device."""
    found = re.search(rb'"version":(\d+)', answer.text(200))
    assert found, answer.text(200)
    return int(found[1])


class Audience:
    def __init__(self, client: Client, documents: Sequence[Followed]) -> None:
        self.client, self.documents = client, documents
        self.followers = [
            Follower(each, ("en", "es")[number % 2]) for each in documents for number in range(each.followers)
        ]
        self.polls: list[float] = []
        self.scores: list[float] = []
        self.refused = 0

    async def follow(self, follower: Follower) -> None:
        followed, query = follower.followed, ""
        await asyncio.sleep(CHANCE.uniform(0, SECONDS_BETWEEN_POLLS))
        headers = f"Accept-Language: {follower.language}\r\nCookie: sobremesa={keys.new_key()}\r\n"
        while True:
            began = now()
            answer = await self.client.get(followed.path + query, headers=headers)
            self.polls.append(now() - began)
            self.refused += answer.status >= 400
            if answer.status == 200:
                query = f"?after={(version := version_in(answer))}"
                seen = followed.scored_at[len(follower.behind) : version - followed.first_version]
                follower.behind += [now() - at for at in seen]
            await asyncio.sleep(began + SECONDS_BETWEEN_POLLS - now())

    async def score(self, delay: float, pad: str, **entry: int) -> None:
        await asyncio.sleep(delay)
        began = now()
        for followed in self.documents:
            if pad in followed.pads:
                followed.scored_at.append(began)
        answer = await self.client.post(f"/api/pads/{pad}/entries", TOKEN, entry={"do": "score", **entry})
        self.scores.append(now() - began)
        self.refused += answer.status != 200

    @property
    def unseen(self) -> int:
        return sum(len(each.followed.scored_at) - len(each.behind) for each in self.followers)

    def behind(self) -> Report:
        times: dict[str, list[float]] = {}
        for follower in self.followers:
            times.setdefault(follower.followed.kind, []).extend(follower.times_behind())
        return {kind: percentiles(each, "sightings") for kind, each in times.items()}


async def timed(client: Client, path: str) -> tuple[Answer, Report]:
    """Ask once, and say how long that took and what it cost the server."""
    began, before = now(), usage(client.server)
    answer = await client.get(path)
    took, cpu = now() - began, usage(client.server).own_cpu_seconds - before.own_cpu_seconds
    return answer, {"ms": round(1000 * took), "cpu_ms": round(1000 * cpu), "kb": len(answer.body) // 1000}


async def tables_in_play(client: Client, night: str) -> dict[str, int]:
    """The number of players on each pad of a night's last game."""
    tables = (await client.get(f"/api/nights/{night}")).json()["games"][-1]["tables"]
    return {table["pad"]: len(table["people"]) for table in tables}


async def measure_following(
    server: Server, documents: Sequence[Followed], pads: dict[str, int], rate: float, seconds: float
) -> Report:
    """Play at a table alone, and then while the documents are followed and `rate` scores a second come in."""
    audience = Audience(client := Client(server), documents)
    for followed in documents:
        followed.first_version = version_in(await client.get(followed.path))
    players = Players(server, [table := await open_table(client, 4, rounds=99)])
    tasks = [asyncio.create_task(players.follow(table, seat)) for seat in range(4)]
    await players.all_connected()
    gc.disable()  # the clients' own pauses are not the server's
    await players.play(table, SECONDS_BETWEEN_MOVES, now() + seconds / 3)
    alone, players.moves = players.moves, []

    cells = [(pad, number, seat) for number in range(ROUNDS) for pad in pads for seat in range(pads[pad])]
    began, at_first, stolen = now(), usage(server), stolen_seconds()
    tasks += [asyncio.create_task(audience.follow(follower)) for follower in audience.followers]
    tasks += [
        asyncio.create_task(audience.score(index / rate, pad, round=number, player=seat, score=index % 59))
        for index, (pad, number, seat) in enumerate(islice(cycle(cells), int(rate * seconds)))
    ]
    tasks.append(asyncio.create_task(players.play(table, SECONDS_BETWEEN_MOVES, began + seconds)))
    while now() < began + seconds + (SECONDS_TO_CATCH_UP if audience.unseen else 0):
        await asyncio.sleep(0.25)
        if usage(server).peak_mb > MOST_MB:
            break
    at_last = usage(server)
    for task in tasks:
        if not task.cancel():
            task.result()  # so that a client's failure is not lost
    return {
        "seconds": round(now() - began),
        "behind": audience.behind(),
        "never_seen": audience.unseen,
        "poll": percentiles(audience.polls, "polls"),
        "score": percentiles(audience.scores, "scores"),
        "table_alone": percentiles([took for _at, took, _round in alone]),
        "table_beside": percentiles([took for _at, took, _round in players.moves]),
        "refused": audience.refused + players.refused,
        "peak_mb": round(at_last.peak_mb),
        "cores_used": round((at_last.cpu_seconds - at_first.cpu_seconds) / (now() - began), 2),
        "seconds_stolen": round(stolen_seconds() - stolen, 1),
    }
