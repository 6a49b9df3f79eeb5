"""Who is connected to a table."""

from collections.abc import Iterable


class Presence:
    def __init__(self, connections: Iterable[tuple[int, float | None]]) -> None:
        """Each connection is a person's number, with the time when it closed if it has."""
        self.here: set[int] = set()
        self.left_at: dict[int, float] = {}
        """When each person's connection last closed, or they last said that they are still there."""
        for person, left_at in connections:
            if left_at:
                self.left_at[person] = max(left_at, self.left_at.get(person, 0))
            else:
                self.here.add(person)
