"""Has the server deal rounds of Mexican Train that are soon over.

Even with three tiles a hand, a round takes 50 moves on average. These deals are sealed and shuffled like any
other: only the server's secrets are chosen, knowing the entropy that each guest's page will add.
"""

import copy
import random

import httpx

from sobremesa.api import GAMES
from sobremesa.core import records
from sobremesa.core.match import Match
from sobremesa.core.seals import Seal, seeded_secret
from tests.support.server import PLAIN_HTTP

TURNS = range(3, 6)
"""How many moves each seat has in a short round, on average."""


def deal_short_rounds(server, seats, options, *entropies):
    """Chooses the deals of the next table that is opened, and returns them as a record has them.

    Each further argument is a round's entropy, in the order in which the guests will be ready.
    """
    match, secrets = Match(GAMES["mexican-train"], ["A"] * seats, "standard", options), []
    for number, entropy in enumerate(entropies):
        seals = (Seal.of(seeded_secret(number, attempt), entropy) for attempt in range(10_000))
        seal = next(seal for seal in seals if all(played(match, seal, seed) for seed in range(10)))
        match = played(match, seal, 0)
        secrets.append(seal.secret)
    httpx.post(f"{server.url}/reseed", json=secrets, **PLAIN_HTTP).raise_for_status()
    return records.write(match)["rounds"]


def played(match, seal, seed):
    """A copy of the match after one more round of random moves, or None unless that round is short."""
    match, chance = copy.copy(match), random.Random(seed)
    match.rounds = list(match.rounds)
    match.deal(seal)
    for count in range(1, TURNS.stop * len(match.seats)):
        match.play(seat := match.waiting[0], chance.choice(match.legal(seat)))
        if not match.waiting:
            return match if count >= TURNS.start * len(match.seats) else None
    return None
