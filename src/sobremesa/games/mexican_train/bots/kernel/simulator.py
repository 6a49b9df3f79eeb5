"""Setting a position of Mexican Train up in the kernel, so that its choices can be played out."""

from random import Random

import numpy as np

from sobremesa.core.tiles import TILES, tiles_in
from sobremesa.games.mexican_train.bots.clues import Replay
from sobremesa.games.mexican_train.bots.kernel import dealing, playouts, state
from sobremesa.games.mexican_train.bots.kernel.policy import new_policy
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.bots.sampling import places, replay_of
from sobremesa.games.mexican_train.rules import moves
from sobremesa.games.mexican_train.rules.twists import Twisted
from sobremesa.search.compiled import Array
from sobremesa.search.places import fill, no_deal_fits


class Simulator:
    """Plays out the choices of a seat that is waited for, on deals that fit its clues."""

    def __init__(self, position: Position, seed: int) -> None:
        replay = replay_of(position.view)
        self._known, self._unseen = known(replay), _unseen(replay, Random(seed))
        self._policies = new_policy(seed, replay.rules.racing, replay.rules.teams)
        choices = playouts.rate_moves(self._known, self._policies, self._unseen)
        self._moves = self._policies["moves"][0, :choices].copy()
        ends = [train.end for train in replay.yard.all]
        self.moves = [text_of(move, ends) for move in self._moves.tolist()]
        self.ratings: Array = self._policies["ratings"][0, :choices].astype(float)
        if choices == 1:  # it may be the draw of an empty hand, which the network cannot rate
            self.ratings[0] = 0

    def play_out(self, which: Array, samples: int) -> Array:
        return playouts.play_out(self._known, self._policies, self._unseen, self._moves[which], samples)


def mean_score(position: Position, rounds: int) -> float:
    """Play so many fresh deals at this table, and return the mean score of a seat."""
    rules, seats = position.rules, len(position.view["totals"])
    blank, policies = state.blank(rules, seats), new_policy(0, rules.racing, rules.teams)
    return playouts.play_rounds(blank, policies, position.view["engine"], rounds, True)[0] / (rounds * seats)


def text_of(move: int, ends: list[int]) -> str:
    """Turn one of the kernel's moves into text, given the trains' ends."""
    if move >= state.DRAW:
        return str([moves.DRAW, moves.PASS, moves.DONE, moves.CALL, *moves.CATCHES][move - state.DRAW])
    train, far = divmod(move, 32)
    return f"{TILES[f'{ends[train]}-{far}']}>{moves.MEXICAN if train == len(ends) - 1 else train}"


def known(replay: Replay) -> Array:
    """Put a replayed round into the kernel's record, without the other hands or the boneyard."""
    yard, turn, seat = replay.yard, replay.turn, replay.viewer
    rounds = state.blank(replay.rules, len(yard.own))
    hand = tiles_in(replay.hands[seat])
    r = rounds[0]
    seats = len(yard.own)
    r["engine"], r["seat"] = yard.engine, turn.seat
    # The kernel tells a first turn by the count, which a wild card can upset.
    r["turns"] = (
        min(replay.turns_taken, seats - 1)
        if turn.seat in replay.yet_to_play
        else max(replay.turns_taken, seats)
    )
    if isinstance(replay, Twisted):
        r["toes"] = replay.toes_wanted
        r["all_open"], r["backward"] = replay.in_force("open-all") * ((1 << seats) - 1), replay.direction < 0
        r["open_to"] |= r["all_open"]
    for name in ("owes", "may_draw", "chain", "laid_on_own", "covering"):
        r[name] = getattr(turn, name)
    r["started"] = sum(bool(train.tiles) << place for place, train in enumerate(yard.all))
    r["markers"] = sum(train.marker << place for place, train in enumerate(yard.own))
    r["opened"] = sum(1 << each for each in replay.opened)
    r["open_count"], r["doubles_count"] = len(replay.open_doubles), len(turn.doubles)
    for name, values in {
        "end": [train.end for train in yard.all],
        "open_doubles": list(map(yard.all.index, replay.open_doubles)),
        "doubles_laid": list(map(yard.all.index, turn.doubles)),
        "lacks": replay.lacks,
        "lacked": replay.lacked,
        "unlaid": _by_number(yard.unlaid),
    }.items():
        r[name][: len(values)] = values
    r["hand"][seat] = by_number = _by_number(replay.hands[seat])
    r["numbers"][seat] = sum(1 << number for number, tiles in enumerate(by_number) if tiles)
    r["held"][seat], r["score"][seat] = len(hand), sum(int(r["points"][tile.high, tile.low]) for tile in hand)
    return rounds


def _by_number(pile: int) -> list[int]:
    partners = [0] * state.NUMBERS
    for tile in tiles_in(pile):
        partners[tile.high] |= 1 << tile.low
        partners[tile.low] |= 1 << tile.high
    return partners


def _unseen(replay: Replay, chance: Random) -> Array:
    seats, allowed = [], []
    for seat, tiles in places(replay):
        if seat != replay.viewer:
            seats.append(dealing.BONEYARD if seat is None else seat)
            allowed.append(tiles)
    order = fill(allowed, chance)
    if order is None:
        raise no_deal_fits()
    unseens = np.zeros(1, dealing.UNSEEN)
    unseen, count = unseens[0], len(order)
    packed = np.frombuffer(b"".join(tiles.to_bytes(24, "little") for tiles in allowed), np.uint8)
    unseen["places"], unseen["seat"][:count] = count, seats
    unseen["tile"][:count] = [bit.bit_length() - 1 for bit in order]
    unseen["allows"][:count] = np.unpackbits(packed.reshape(count, 24), 1, state.TILES, "little")
    return unseens
