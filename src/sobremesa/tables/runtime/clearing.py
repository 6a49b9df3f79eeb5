"""Deleting tables that are of no more use: empty lobbies, old deals of the day, and damaged tables."""

import json
from collections.abc import Set
from contextlib import suppress

from sobremesa.tables.errors import Damaged, NotFound, not_your_seat
from sobremesa.tables.presence import Presence
from sobremesa.tables.runtime.store import TableStore

SECONDS_TO_KEEP_A_LOBBY = 30 * 24 * 60 * 60
SECONDS_TO_KEEP_A_DAILY = 10 * 24 * 60 * 60


def clear_lobbies(store: TableStore, now: float) -> None:
    """Delete the lobbies with one person in them, who has neither changed nor opened them for 30 days."""
    since = now - SECONDS_TO_KEEP_A_LOBBY
    for id in store.logs.lobbies_unchanged(since):
        with suppress(NotFound, Damaged), store.locked(id) as table:
            presence = Presence(store.presences.read(id))  # the store's would count each waking as a visit
            touched_at = max([table.changed_at, *presence.seen_at.values()])
            if not table.started and len(table.people) <= 1 and not presence.here and touched_at < since:
                store.logs.delete(id, at_version=table.version)


def clear_dailies(store: TableStore, now: float) -> None:
    """Delete the tables of old deals of the day. Their scores are stored elsewhere."""
    for id in store.logs.daily_unchanged(now - SECONDS_TO_KEEP_A_DAILY):
        store.delete(id)


def leave_damaged(store: TableStore, id: str, keys: Set[str]) -> None:
    """Take a table whose log cannot be read off these keys' lists, and delete it once it is on nobody's."""
    browsers = set(keys)
    for text in store.logs.mentioning(id, keys):  # the lists know browsers, and only the log knows tokens
        with suppress(ValueError, KeyError, TypeError):
            if (event := json.loads(text))["token"] in keys:
                browsers.add(event["browser"])
    holders = store.logs.holders(id)
    if not holders & browsers:
        raise not_your_seat()
    if holders <= browsers:
        store.delete(id)
    else:
        store.logs.unseat(id, browsers)
