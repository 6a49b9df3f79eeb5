"""What is going on in a family. Unlike its view, this changes without the document's version."""

import time
from collections.abc import Collection
from contextlib import suppress

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families import seating
from sobremesa.club.families.family import Family
from sobremesa.core.validation import Json
from sobremesa.storage.family_presence import who_is_here
from sobremesa.storage.logs import Listing
from sobremesa.tables.errors import Damaged, NotFound
from sobremesa.tables.keys import member_key
from sobremesa.tables.runtime.store import TableStore

MOST_GAMES_SHOWN = 30
SECONDS_LATE = 2 * 3600
"""How long after the weekly time it is still the one to show."""


def games_in_play(store: TableStore, id: str, family: Family) -> list[Listing]:
    """Return the family's unfinished tables, the latest first."""
    held = store.logs.held_by([member_key(id, member.number) for member in family.roster], in_play=True)
    return [listing for listing in held if listing.summary.get("family") == id]


def now(store: TableStore, id: str, family: Family, keys: Collection[str]) -> Json:
    """Return who is here and what is being played, for a member. Asking counts as being here."""
    family.asking(keys)
    mine = [member.number for member in family.members_on(keys)]
    here = who_is_here(store.logs.database, id, mine, time.time())
    games = games_in_play(store, id, family)[:MOST_GAMES_SHOWN]
    for listing in games:
        if _has_an_old_name(family, listing.summary):
            with suppress(NotFound, Damaged):
                store.change(listing.table, lambda table: seating.follow_roster(table, family))
    weekly = family.weekly
    return {
        "id": id,
        "title": family.title,
        "mine": mine,
        "members": [
            {
                "number": member.number,
                "name": member.name,
                "colour": member.settings.get("colour"),
                "portrait": member.settings.get("portrait"),
                "here": member.number in here,
            }
            for member in family.roster
        ],
        "games": [_game(listing) for listing in games],
        "rules": {game: rules.model_dump() for game, rules in family.rules.items()},
        "call": family.call,
        "weekly": weekly
        and {**weekly.model_dump(), "next": weekly.next_after(time.time() - SECONDS_LATE).timestamp()},
    }


def families_now(documents: DocumentStore, store: TableStore, keys: Collection[str]) -> list[Json]:
    """Return `now` for each family that a device belongs to, by title."""
    with documents.reading() as transaction:
        families = {id: Family.load(transaction, id) for id in transaction.ids_held_by(keys, Family.kind)}
    found = [now(store, id, family, keys) for id, family in families.items() if family.members_on(keys)]
    return sorted(found, key=lambda each: each["title"])


def _has_an_old_name(family: Family, summary: Json) -> bool:
    names = {member.number: member.name for member in family.roster}
    return any(names.get(seat["member"], seat["name"]) != seat["name"] for seat in summary["seats"])


def _game(listing: Listing) -> Json:
    shown = ("game", "round", "rounds", "opened_at", "seats", "names", "awaited")
    return {"table": listing.table, **{key: listing.summary[key] for key in shown}}
