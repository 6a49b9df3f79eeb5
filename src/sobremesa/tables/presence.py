"""Who is connected to a table."""

from collections.abc import Iterable


class Presence:
    def __init__(self, connections: Iterable[tuple[int, float | None]], woke_at: float = 0) -> None:
        """Each connection is a person's number, with the time when it closed if it has.

        Everybody counts as seen when the server last woke, since nobody could be heard while it slept.
        """
        self.woke_at = woke_at
        self.here: set[int] = set()
        self.seen_at: dict[int, float] = {}
        """When each person's connection last closed, or they last said that they are still there."""
        for person, left_at in connections:
            if seen_at := max(left_at or 0, woke_at, self.seen_at.get(person, 0)):
                self.seen_at[person] = seen_at
            if not left_at:
                self.here.add(person)
