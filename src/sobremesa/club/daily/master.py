"""The master's score on each day's deal, which the search process works out while people play."""

import threading
from contextlib import suppress
from datetime import date
from functools import partial

from sobremesa.club.daily import deal
from sobremesa.storage.daily import DailyRows
from sobremesa.storage.database import Unavailable
from sobremesa.tables.runtime.search_process import SearchUnavailable
from sobremesa.tables.runtime.store import TableStore


class Master:
    def __init__(self, store: TableStore) -> None:
        self._search, self._database = store.search, store.logs.database
        self._playing = threading.Lock()

    def play_soon(self, day: date, secret: str) -> None:
        """Have a day's deal played, unless one is under way. Whoever still misses a score asks again."""
        if self._playing.acquire(blocking=False):
            threading.Thread(target=self._play, args=(day, secret), daemon=True).start()

    def _play(self, day: date, secret: str) -> None:
        try:
            with suppress(SearchUnavailable, Unavailable):
                self._search.load(deal.GAME).result()
                score = self._search.submit_in_full(partial(deal.score_of, "master", secret)).result()
                with self._database.writing() as connection:
                    DailyRows(self._database, connection).set_master(day, score)
        finally:
            self._playing.release()
