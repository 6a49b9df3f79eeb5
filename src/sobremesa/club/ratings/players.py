"""Players' finished matches and ratings. A match is rated once, when a rating is next wanted."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sobremesa.club.daily.tries import Tries
from sobremesa.club.ratings.bots import fixed_ratings
from sobremesa.club.ratings.skill import Ranking, Rating, ladder, rate
from sobremesa.storage.results import Finish, Outcome, ResultStore, StoredRatings
from sobremesa.tables.errors import Damaged, Forbidden, NotFound
from sobremesa.tables.runtime import operations
from sobremesa.tables.runtime.outcome import outcome_of
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.snapshot import summary


class Leader(NamedTuple):
    key: str
    name: str
    rating: Rating


class PlayerStore:
    def __init__(self, store: TableStore) -> None:
        self._store, self._results = store, ResultStore(store.logs.database)

    def matches_of(self, keys: Collection[str]) -> list[Outcome]:
        """The finished matches of the player with these keys, the earliest first."""
        self._bring_up_to_date(keys)
        return self._results.of(keys)

    def unfinished_of(self, keys: Collection[str]) -> list[Outcome]:
        """The matches under way at the player's tables, as they stood after their last finished round."""
        found = []
        for listing in self._store.logs.held_by(keys):
            if listing.summary["over"] or not listing.summary["finished"]:
                continue
            with suppress(NotFound, Damaged), self._store.locked(listing.table) as table:
                if outcome := outcome_of(table):
                    totals = table.match.standing().totals
                    outcome.finishes = [replace(each, score=totals[each.seat]) for each in outcome.finishes]
                    found.append(outcome)
        return found

    def leaders(self) -> dict[str, list[Leader]]:
        """Each ladder's players who have a settled rating and let it be shown, the best first."""
        self._results.rate_pending(_rate)
        found: dict[str, list[Leader]] = {}
        for player, name, stored, settings in self._results.all_ratings():
            rating = Rating.from_json(stored)
            if settings.get("name") and settings.get("listed", True) and not rating.provisional:
                found.setdefault(name, []).append(Leader(player, settings["name"], rating))
        return {name: sorted(rows, key=lambda row: -row.rating.skill) for name, rows in found.items()}

    def delete(self, keys: Collection[str]) -> None:
        """Delete a player's data and seats. Their matches are rated first, so others keep what they earned.

        Every step can be repeated after a failure.
        """
        self._bring_up_to_date(keys)
        for listing in self._store.logs.held_by(keys):
            with suppress(NotFound, Forbidden):
                operations.leave_or_delete(self._store, listing.table, frozenset(keys), forgotten=True)
        self._results.rate_pending(_rate)
        self._results.delete_players(keys)
        Tries(self._store).forget(keys)

    def _bring_up_to_date(self, keys: Collection[str]) -> None:
        """Store the player's matches from before results were stored, and rate all that are pending.

        The summary of such a match's table does not say whether it is rated.
        """
        for listing in self._store.logs.held_by(keys):
            if listing.summary["over"] and "rated" not in listing.summary:
                with suppress(NotFound, Damaged), self._store.locked(listing.table) as table:
                    if outcome := outcome_of(table):
                        self._results.add(outcome)
                    self._store.logs.summarise(table.id, table.version, summary(table))
        self._results.rate_pending(_rate)


def _rate(outcome: Outcome, stored: StoredRatings) -> StoredRatings:
    name, finishes = ladder(outcome.game, outcome.options), outcome.finishes
    bots = fixed_ratings(name)
    fixed = {each.seat: bots[each.bot] for each in finishes if each.bot in bots}
    people = {each.player: each for each in finishes if each.player}
    before = {each.seat: Rating.from_json(stored.get((player, name))) for player, each in people.items()}
    return {
        (player, name): rate([_ranking_for(each, finishes)], fixed, before)[each.seat][0].to_json()
        for player, each in people.items()
    }


def _ranking_for(player: Finish, finishes: list[Finish]) -> Ranking[int]:
    """The ranking by which one player is rated. Whoever gave up has lost, even if a partner won."""
    sides: dict[int, list[Finish]] = {}
    for each in finishes:
        sides.setdefault(each.side, []).append(each)
    counting = [[player] if number == player.side else side for number, side in sides.items()]
    return Ranking(
        [[each.seat for each in side] for side in sides.values()],
        [min(2 * each.place + each.gave_up for each in side) for side in counting],
    )
