"""Keeps players' ratings up with their matches. Each is worked in once, when a rating is next wanted."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict

from sobremesa.club.ratings.bots import fixed_ratings
from sobremesa.club.ratings.skill import Rating, Result, ladder, rate
from sobremesa.storage.results import Finish, Held, Outcome, Results
from sobremesa.tables import hosting
from sobremesa.tables.errors import Damaged, Forbidden, NotFound
from sobremesa.tables.outcome import outcome_of
from sobremesa.tables.snapshot import summary
from sobremesa.tables.store import TableStore


class Ledger:
    def __init__(self, store: TableStore) -> None:
        self._store, self._results = store, Results(store.logs.database)

    def matches_of(self, keys: Collection[str]) -> list[Outcome]:
        """The earliest first."""
        self._bring_up_to_date(keys)
        return self._results.of(keys)

    def leaders(self) -> dict[str, list[tuple[str, str, Rating]]]:
        """On each ladder, the key, name and settled rating of all who let it be shown, the best first."""
        self._results.rate_what_is_due(_rate)
        found: dict[str, list[tuple[str, str, Rating]]] = {}
        for player, name, stored, settings in self._results.everybody():
            if settings.get("name") and settings.get("listed", True) and not Rating(**stored).provisional:
                found.setdefault(name, []).append((player, settings["name"], Rating(**stored)))
        return {name: sorted(rows, key=lambda row: -row[2].skill) for name, rows in found.items()}

    def forget(self, keys: Collection[str]) -> None:
        """Every step can be repeated. What others earned against this player is rated first, and stays."""
        self._bring_up_to_date(keys)
        for listing in self._store.logs.held_by(keys):
            try:
                hosting.walk_away(self._store, listing.table, frozenset(keys), forgotten=True)
            except (NotFound, Forbidden):
                pass
            except Damaged:
                self._store.logs.unseat(listing.table, keys)
        self._results.rate_what_is_due(_rate)
        self._results.forget(keys)

    def _bring_up_to_date(self, keys: Collection[str]) -> None:
        """A summary that does not say whether it is rated is from before results were stored."""
        for listing in self._store.logs.held_by(keys):
            if listing.summary["over"] and "rated" not in listing.summary:
                with suppress(NotFound, Damaged), self._store.look(listing.table) as table:
                    if outcome := outcome_of(table):
                        self._results.add(outcome)
                    self._store.logs.summarise(table.id, table.version, summary(table))
        self._results.rate_what_is_due(_rate)


def _rate(outcome: Outcome, held: Held) -> Held:
    name, finishes = ladder(outcome.game, outcome.options), outcome.finishes
    bots = fixed_ratings(name)
    fixed = {each.seat: bots[each.bot] for each in finishes if each.bot in bots}
    people = {each.player: each for each in finishes if each.player}
    before = {each.seat: Rating(**held.get((player, name), {})) for player, each in people.items()}
    return {
        (player, name): asdict(rate([_as_seen_by(each, finishes)], fixed, before)[each.seat][0])
        for player, each in people.items()
    }


def _as_seen_by(player: Finish, finishes: list[Finish]) -> Result[int]:
    """Whoever gave up has lost, even if a partner played on and won."""
    sides: dict[int, list[Finish]] = {}
    for each in finishes:
        sides.setdefault(each.side, []).append(each)
    counting = [[player] if number == player.side else side for number, side in sides.items()]
    return Result(
        [[each.seat for each in side] for side in sides.values()],
        [min(2 * each.place + each.gave_up for each in side) for side in counting],
    )
