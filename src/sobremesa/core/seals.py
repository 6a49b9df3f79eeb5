"""Sealed shuffles. docs/formats.md describes them well enough to write another verifier."""

from __future__ import annotations

import hashlib
import hmac
import re
import secrets
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from sobremesa.core.errors import BadInput
from sobremesa.core.validation import Json, expect, optional, required
from sobremesa.words import _

T = TypeVar("T")


def fresh_secret() -> str:
    return secrets.token_hex(32)


def seeded_secret(seed: int | str, round_number: int) -> str:
    return hashlib.sha256(f"sobremesa/seed/{seed}/{round_number}".encode()).hexdigest()


def hash_of(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


@dataclass(frozen=True)
class Seal:
    hash: str
    secret: str
    entropy: tuple[str, ...] = ()

    @classmethod
    def of(cls, secret: str, entropy: Iterable[str] = ()) -> Seal:
        return cls(hash_of(secret), secret, tuple(entropy))

    @classmethod
    def read(cls, data: Json) -> Seal:
        for key in ("hash", "secret"):
            if not re.fullmatch("[0-9a-fA-F]{64}", required(data, key, str)):
                raise BadInput("bad-seal", _('The seal\'s "{key}" must be 64 hexadecimal digits.', key=key))
        entropy = tuple(expect(each, str, '"entropy"') for each in optional(data, "entropy", list, []))
        return cls(data["hash"].lower(), data["secret"].lower(), entropy)

    def written(self) -> Json:
        return {"hash": self.hash, "secret": self.secret, "entropy": list(self.entropy)}


class Lots:
    """The random numbers that a seal determines."""

    def __init__(self, seal: Seal) -> None:
        self._words = _words(seal)

    def below(self, limit: int) -> int:
        # Words in the last, incomplete run of `limit` would favour the low numbers.
        fair = 2**32 - 2**32 % limit
        return next(word for word in self._words if word < fair) % limit

    def shuffled(self, pieces: Iterable[T]) -> list[T]:
        order = list(pieces)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


def _words(seal: Seal) -> Iterator[int]:
    added = [each.encode("utf-8", "surrogatepass") for each in seal.entropy]
    mixed = hashlib.sha256(b"".join(struct.pack(">I", len(each)) + each for each in added)).digest()
    key = bytes.fromhex(seal.secret)
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(key, mixed + struct.pack(">I", block), "sha256"))
