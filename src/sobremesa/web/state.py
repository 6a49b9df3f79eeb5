"""What all the requests to one server share, with its types."""

from collections import Counter
from functools import partial
from typing import Annotated

from fastapi import Depends, Request
from starlette.datastructures import State
from starlette.requests import HTTPConnection

from sobremesa.club.daily.tries import DailyScorekeeper, Tries
from sobremesa.club.documents import DocumentStore
from sobremesa.club.families.push.notifier import Notifier
from sobremesa.club.families.wins.tables import count_table
from sobremesa.club.nights.scorekeeper import NightScorekeeper
from sobremesa.storage.database import Database
from sobremesa.storage.visitors import Visitors
from sobremesa.tables.runtime.store import TableStore
from sobremesa.web.address import Address
from sobremesa.web.computer import Computer
from sobremesa.web.durability import FlushBarrier
from sobremesa.web.photo_queue import PhotoQueue
from sobremesa.web.rates import Kind, Rates, client_ip


class AppState(State):
    def __init__(
        self,
        database: Database,
        address: Address | None = None,
        rate_limits: bool = True,
        computer: Computer | None = None,
    ) -> None:
        super().__init__()
        self.database = database
        self.computer = computer
        self.fixed_address = address or Address()
        """The address of an app that `sobremesa serve` did not start, and so has no `computer`."""
        self.rates = Rates(rate_limits)
        self.photos = PhotoQueue()
        self.documents = DocumentStore(database)
        scorekeeper = DailyScorekeeper(database, NightScorekeeper(database, self.documents))
        self.store = TableStore(database, scorekeeper, partial(count_table, database))
        self.tries = Tries(self.store)
        self.notifier = Notifier(self.documents, self.store, lambda: self.address.public_origin)
        self.visitors = Visitors(database)
        self.sockets: Counter[str] = Counter()
        """The number of open WebSockets from each IP address, from "guests" and from "all"."""
        self.barrier = FlushBarrier(database, lambda: self.sockets["all"])

    @property
    def address(self) -> Address:
        return self.computer.address if self.computer else self.fixed_address

    def __setattr__(self, key: str, value: object) -> None:
        object.__setattr__(self, key, value)  # a plain attribute is much quicker to read than one of `State`


def state_of(connection: HTTPConnection) -> AppState:
    state: AppState = connection.app.state
    return state


def limit_rate(connection: HTTPConnection, kind: Kind) -> None:
    """Count a request against its client's rate of that kind, and refuse it if that is used up."""
    state_of(connection).rates.spend(kind, client_ip(connection))


def origin_of(request: Request) -> str:
    """Return what links for other devices begin with."""
    return state_of(request).address.url or str(request.base_url).rstrip("/")


async def _store(connection: HTTPConnection) -> TableStore:  # `async` spares it a trip to the thread pool
    return state_of(connection).store


TheStore = Annotated[TableStore, Depends(_store)]
