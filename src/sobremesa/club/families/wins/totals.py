"""What all of a family's results come to. It is stored with each, so no page reads the years before."""

from collections import Counter
from itertools import permutations
from typing import Self

from pydantic import BaseModel

from sobremesa.club.families.wins.records import Feat, feats_of
from sobremesa.club.families.wins.result import Result
from sobremesa.storage.documents import Transaction
from sobremesa.storage.family_games import FamilyGames
from sobremesa.tables.errors import NotFound
from sobremesa.words import _

MOST_GAMES = 10_000


class Counts(BaseModel):
    """The games played and won by each member."""

    played: Counter[int] = Counter()
    won: Counter[int] = Counter()

    def of(self, member: int) -> dict[str, int]:
        return {"played": self.played[member], "won": self.won[member]}

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(played=self.played + other.played, won=self.won + other.won)


class GameTotals(BaseModel):
    years: dict[int, Counts] = {}
    ahead: dict[int, Counter[int]] = {}
    """How often each member has placed ahead of each other one."""

    @property
    def all_time(self) -> Counts:
        return sum(self.years.values(), Counts())


class Totals(BaseModel):
    stored: int = 0
    """The number of results, whether they count or not."""
    games: dict[str, GameTotals] = {}
    records: dict[str, Feat] = {}
    games_compared: Counter[str] = Counter()
    """The number of games that each record was chosen from."""

    @classmethod
    def load(cls, transaction: Transaction, family: str) -> Self:
        return cls.model_validate(FamilyGames(transaction, family).totals())

    @property
    def all_games(self) -> Counts:
        return sum((game.all_time for game in self.games.values()), Counts())

    @property
    def is_full(self) -> bool:
        return self.stored >= MOST_GAMES

    def add(self, result: Result, times: int) -> None:
        """Count a result, or with -1 take it out again."""
        if not result.counts:
            return
        game = self.games.setdefault(result.game, GameTotals())
        year = game.years.setdefault(result.year, Counts())
        for number, place in result.members.items():
            year.played[number] += times
            year.won[number] += times * place.won
        for (number, own), (other, theirs) in permutations(result.members.items(), 2):
            if own.place < theirs.place and own.side != theirs.side:
                game.ahead.setdefault(number, Counter())[other] += times
        for feat in feats_of(result):
            self.games_compared[feat.record] += times


def find_result(transaction: Transaction, family: str, id: str) -> Result | None:
    body = FamilyGames(transaction, family).find(id)
    return Result.model_validate(body) if body else None


def store_result(transaction: Transaction, family: str, result: Result, before: Result | None) -> None:
    """Store a result in place of what it was `before`, and mend the totals. The family must be locked."""
    stored, totals = FamilyGames(transaction, family), Totals.load(transaction, family)
    if result == before or (not before and (totals.is_full or not result.over)):
        return
    feats = feats_of(result)
    stored.put(result.model_dump(), {feat.record: (feat.rank, feat.model_dump()) for feat in feats})
    if before:
        totals.add(before, -1)
        feats += feats_of(before)
    totals.add(result, 1)
    totals.stored += not before
    for record in {feat.record for feat in feats}:
        if best := stored.best(record):
            totals.records[record] = Feat.model_validate(best)
        else:
            del totals.records[record], totals.games_compared[record]
    stored.save_totals(totals.model_dump(mode="json"))
    transaction.bump_version(family)


def strike(transaction: Transaction, family: str, id: str, struck: bool) -> None:
    """Have a game not count, or count again. The family must be locked."""
    if not (id.isalnum() and (before := find_result(transaction, family, id))):
        raise NotFound("no-such-result", _("This family has no such game."))
    store_result(transaction, family, before.model_copy(update={"struck": struck}), before)
