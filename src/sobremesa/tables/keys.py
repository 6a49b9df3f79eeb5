"""Keys hold seats. A program's token is a key, and so is a browser's cookie. Only their hashes are stored."""

import base64
import hashlib
import json
import secrets
from collections.abc import Set
from dataclasses import dataclass
from typing import NamedTuple, Self

_to_json = json.JSONEncoder(sort_keys=True).encode


def new_key() -> str:
    return secrets.token_urlsafe(32)


def hashed(*parts: object) -> str:
    return hashlib.sha256(_to_json(parts).encode()).hexdigest()


def digest(*parts: object) -> int:
    """Return a hash of 60 bits, which is short because a table remembers two for every request."""
    return int(hashed(*parts)[:15], 16)


class RequestDigest(NamedTuple):
    """Digests of a request's id and of all that it asked, which tell a retry from a reused id."""

    id: int
    digest: int


def new_code() -> str:
    """Return a table's code: ten digits, which can be read over the phone in any language."""
    return f"{secrets.randbelow(10**10):010}"


def table_id(request_id: str) -> str:
    """Derive a table's id of 80 bits from a request's id, so that a retry finds the same table."""
    return _id_from(hashed("table", request_id))


def family_id(series: str) -> str:
    """Derive the id of a table's own family. No request's id gives it, so nobody can take it first."""
    return _id_from(hashed("family", series))


def _id_from(hash: str) -> str:
    return base64.b32encode(bytes.fromhex(hash)[:10]).decode().lower()


def token(table: str, request_id: str) -> str:
    """Derive a seat's token from a request's id, so that a retry gets it again although it is not stored."""
    return hashed("token", table, request_id)


def member_key(family: str, number: int) -> str:
    """Return the key that holds a member's seats. It is no hash, so no client's token can match it."""
    return f"member:{family}:{number}"


def is_member_key(key: object) -> bool:
    return isinstance(key, str) and key.startswith("member:")


def member_family(key: str) -> str:
    """Return the family's id in a member's key."""
    return key.split(":")[1]


def member_number(key: str | None) -> int | None:
    """Return the number in a member's key, or None for any other key."""
    return int(key.rpartition(":")[2]) if key and is_member_key(key) else None


@dataclass(frozen=True)
class Credentials:
    """Who a request is from: its keys, hashed, and which of their seats it means."""

    keys: Set[str] = frozenset()
    seat: int | None = None
    is_spectator: bool = False
    person: int | None = None
    """The person who is meant, in place of a `seat`, which could change."""

    @classmethod
    def with_token(cls, token: str) -> Self:
        return cls(frozenset([hashed(token)]))


SPECTATOR = Credentials(is_spectator=True)
