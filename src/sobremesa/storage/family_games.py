"""A family's finished games, what each offers to the records, and the totals that follow from them all.

Whoever writes holds the family's lock.
"""

from collections.abc import Mapping

from sqlalchemy import Executable, delete, exists, insert, or_, select, update

from sobremesa.core.validation import Json
from sobremesa.storage.documents import Transaction
from sobremesa.storage.schema import family_feats, family_games, family_totals, papers, tables


class FamilyGames:
    def __init__(self, transaction: Transaction, family: str) -> None:
        self._connection, self._family = transaction.connection, family
        self._ours = family_games.c.family_id == family

    def find(self, id: str) -> Json | None:
        return self._body(select(family_games.c.body).where(self._ours, family_games.c.id == id))

    def latest(self, most: int, skip: int = 0) -> list[tuple[Json, bool]]:
        """The finished games, the latest first, each with whether its table or pad is still there."""
        source = family_games.c.source
        is_there = or_(*(exists().where(each.c.id == source) for each in (tables, papers)))
        query = select(family_games.c.body, is_there).where(self._ours, family_games.c.over)
        rows = self._connection.execute(query.order_by(family_games.c.at.desc()).limit(most).offset(skip))
        return [(body, bool(there)) for body, there in rows]

    def put(self, game: Json, feats: Mapping[str, tuple[int, Json]]) -> None:
        """Store a game in place of the one with its id. `feats` has a rank and a body for each record."""
        columns = {name: game[name] for name in ("id", "at", "over", "source")}
        self._connection.execute(delete(family_games).where(self._ours, family_games.c.id == game["id"]))
        self._connection.execute(insert(family_games), {"family_id": self._family, "body": game, **columns})
        if feats:
            each = {"family_id": self._family, "game_id": game["id"], "at": game["at"]}
            rows = [
                {**each, "record": key, "rank": rank, "body": body} for key, (rank, body) in feats.items()
            ]
            self._connection.execute(insert(family_feats), rows)

    def best(self, record: str) -> Json | None:
        """The feat with the least rank, and of those the earliest."""
        feats = family_feats.c
        query = select(feats.body).where(feats.family_id == self._family, feats.record == record)
        return self._body(query.order_by(feats.rank, feats.at).limit(1))

    def totals(self) -> Json:
        query = select(family_totals.c.body).where(family_totals.c.family_id == self._family)
        return self._body(query) or {}

    def save_totals(self, body: Json) -> None:
        ours = update(family_totals).where(family_totals.c.family_id == self._family)
        if not self._connection.execute(ours.values(body=body)).rowcount:
            self._connection.execute(insert(family_totals), {"family_id": self._family, "body": body})

    def _body(self, query: Executable) -> Json | None:
        body: Json | None = self._connection.scalar(query)
        return body
