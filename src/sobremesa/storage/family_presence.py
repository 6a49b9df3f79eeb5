"""When each member of a family last had one of its pages open. It does not change the family's version."""

from collections.abc import Collection
from contextlib import suppress

from sobremesa.storage.database import Database, WriteConflict
from sobremesa.storage.schema import family_presence

SECONDS_BETWEEN_WRITES = 20
SECONDS_TO_BE_GONE = 45

_READ = "SELECT member, at FROM family_presence WHERE paper_id = :family"


def who_is_here(database: Database, family: str, asking: Collection[int], now: float) -> set[int]:
    """Return the members who are here. Those who are `asking` are, which is written only now and then."""
    seen_at: dict[int, float] = dict(database.query_raw(_READ, {"family": family}))
    if due := [each for each in asking if abs(now - seen_at.get(each, 0)) >= SECONDS_BETWEEN_WRITES]:
        upsert, key = database.insert(family_presence), list(family_presence.primary_key)
        rows = [{"paper_id": family, "member": member, "at": now} for member in sorted(due)]
        with suppress(WriteConflict), database.writing() as connection:  # the family may just have gone
            connection.execute(upsert.on_conflict_do_update(index_elements=key, set_={"at": now}), rows)
    return {*asking, *(member for member, at in seen_at.items() if now - at < SECONDS_TO_BE_GONE)}
