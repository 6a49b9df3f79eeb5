"""Finished matches, how each seat did in them, and each player's ratings. A player is a browser's key."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from sobremesa.core.validation import Json
from sobremesa.storage.database import Database
from sobremesa.storage.schema import finishes, matches, ratings, visitors

BATCH_SIZE = 20
"""The number of matches rated in one transaction. With SQLite every table's moves wait for it."""


@dataclass
class Finish:
    """How one seat did in a match."""

    seat: int
    player: str | None
    name: str | None
    bot: str | None
    side: int
    place: int
    score: int
    won: bool
    gave_up: bool
    rating: Json | None = None
    """The player's rating after this match."""


@dataclass
class Outcome:
    """A finished match, with how each seat did."""

    id: str
    at: float
    game: str
    rulebook: str
    options: Json
    rounds: int
    rated: bool
    finishes: list[Finish] = field(default_factory=list)


StoredRatings = Mapping[tuple[str, str], Json]
"""Ratings as they are stored, by player and ladder."""


def store(database: Database, connection: Connection, outcome: Outcome) -> None:
    """Store a finished match, unless no player was in it.

    If it is there already, only an unrated one's places change, as they do when a claim comes late.
    """
    row = {**vars(outcome), "due": outcome.rated}
    seats = [{"match_id": outcome.id, **vars(finish)} for finish in row.pop("finishes")]
    once = database.insert(matches).values(row).on_conflict_do_nothing().returning(matches.c.id)
    if any(seat["player"] for seat in seats) and connection.scalar(once):
        connection.execute(insert(finishes), seats)
    elif not outcome.rated:
        for finish in outcome.finishes:
            same = finishes.c.match_id == outcome.id, finishes.c.seat == finish.seat
            connection.execute(update(finishes).where(*same).values(place=finish.place, won=finish.won))


def _outcomes(connection: Connection, wanted: ColumnElement[bool]) -> list[Outcome]:
    """The matches that meet a condition, the earliest first."""
    query = select(matches, finishes).join(finishes).where(wanted)
    found: dict[str, Outcome] = {}
    for row in connection.execute(query.order_by(matches.c.at, matches.c.id, finishes.c.seat)).mappings():
        if row["id"] not in found:
            found[row["id"]] = Outcome(**{name: row[name] for name in matches.c.keys() if name != "due"})  # noqa: SIM118
        found[row["id"]].finishes.append(Finish(**{name: row[name] for name in Finish.__annotations__}))
    return list(found.values())


def _stored_ratings(connection: Connection, players: Collection[str]) -> StoredRatings:
    rows = connection.execute(select(ratings).where(ratings.c.player.in_(players)))
    return {(row.player, row.ladder): row.rating for row in rows}


class ResultStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, outcome: Outcome) -> None:
        with self.database.writing() as connection:
            store(self.database, connection, outcome)

    def of(self, players: Collection[str]) -> list[Outcome]:
        theirs = select(finishes.c.match_id).where(finishes.c.player.in_(players))
        with self.database.reading() as connection:
            return _outcomes(connection, matches.c.id.in_(theirs))

    def rate_pending(self, rate: Callable[[Outcome, StoredRatings], StoredRatings]) -> None:
        """Rate each rated match once, in the order of finishing. `rate` gives the ratings that change."""
        due = select(matches.c.id).where(matches.c.due).order_by(matches.c.at, matches.c.id).limit(BATCH_SIZE)
        while True:
            with self.database.reading() as connection:
                if not connection.scalar(due):
                    return
            with self.database.writing() as connection:
                self.database.lock_job(connection, "ratings")
                for outcome in _outcomes(connection, matches.c.id.in_(connection.scalars(due).all())):
                    players = [finish.player for finish in outcome.finishes if finish.player]
                    self._save_ratings(
                        connection, outcome.id, rate(outcome, _stored_ratings(connection, players))
                    )

    def _save_ratings(self, connection: Connection, match: str, changed: StoredRatings) -> None:
        for (player, ladder), rating in changed.items():
            theirs = finishes.c.match_id == match, finishes.c.player == player
            connection.execute(update(finishes).where(*theirs).values(rating=rating))
            upsert = self.database.insert(ratings).values(player=player, ladder=ladder, rating=rating)
            key = list(ratings.primary_key)
            connection.execute(upsert.on_conflict_do_update(index_elements=key, set_={"rating": rating}))
        connection.execute(update(matches).where(matches.c.id == match).values(due=False))

    def all_ratings(self) -> Iterator[tuple[str, str, Json, Json]]:
        """Yield each player, ladder and rating, with that player's settings."""
        query = select(*ratings.c["player", "ladder", "rating"], visitors.c.settings)
        with self.database.reading() as connection:
            yield from map(
                tuple, connection.execute(query.join(visitors, visitors.c.key == ratings.c.player))
            )

    def delete_players(self, players: Collection[str]) -> None:
        """Delete players' results, ratings and settings. In others' matches, their seats lose their names."""
        theirs = finishes.c.player.in_(players)
        others = exists().where(finishes.c.match_id == matches.c.id, finishes.c.player.is_not(None), ~theirs)
        played = matches.c.id.in_(select(finishes.c.match_id).where(theirs))
        with self.database.writing() as connection:
            self.database.lock_job(connection, "ratings")
            connection.execute(delete(matches).where(played, ~others))
            connection.execute(update(finishes).where(theirs).values(player=None, name=None, rating=None))
            connection.execute(delete(ratings).where(ratings.c.player.in_(players)))
            connection.execute(delete(visitors).where(visitors.c.key.in_(players)))
