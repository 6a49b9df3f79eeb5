"""Keys hold seats. A program's token is a key, and so is a browser's cookie. Only their hashes are stored."""

import base64
import hashlib
import json
import secrets
from dataclasses import dataclass
from typing import NamedTuple

_written = json.JSONEncoder(sort_keys=True).encode


def new_key() -> str:
    return secrets.token_urlsafe(32)


def hashed(*parts: object) -> str:
    return hashlib.sha256(_written(parts).encode()).hexdigest()


def digest(*parts: object) -> int:
    """Short, since a table remembers two for every request."""
    return int(hashed(*parts)[:15], 16)


class RequestDigest(NamedTuple):
    """Digests of a request's id and of all that it asked, which tell a retry from a reused id."""

    id: int
    digest: int


def new_code() -> str:
    """Ten digits read over the phone in any language, like a phone number."""
    return f"{secrets.randbelow(10**10):010}"


def table_id(request_id: str) -> str:
    """80 bits. It follows from the request's id, so that a retry finds the same table."""
    return base64.b32encode(bytes.fromhex(hashed("table", request_id))[:10]).decode().lower()


def token(table: str, request_id: str) -> str:
    """It follows from the request's id, so that a retry gets it again although it is not stored."""
    return hashed("token", table, request_id)


@dataclass(frozen=True)
class Asker:
    """Hashed keys, and which of their seats is meant. With no keys, a spectator."""

    keys: frozenset[str] = frozenset()
    seat: int | None = None
    watching: bool = False
    person: int | None = None

    @classmethod
    def with_token(cls, token: str) -> "Asker":
        return cls(frozenset([hashed(token)]))


SPECTATOR = Asker(watching=True)
