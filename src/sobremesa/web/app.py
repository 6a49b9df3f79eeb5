"""Puts the server together."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from sobremesa.club.documents import DocumentStore
from sobremesa.storage.database import Database
from sobremesa.storage.visitors import Visitors
from sobremesa.tables.background import running_in_background
from sobremesa.tables.store import TableStore
from sobremesa.web import errors
from sobremesa.web.address import Address
from sobremesa.web.bodies import Problem
from sobremesa.web.durability import Durability
from sobremesa.web.middleware import Middleware
from sobremesa.web.rates import Rates
from sobremesa.web.routes import (
    clubs,
    coach,
    documents,
    friends,
    games,
    hands,
    loteria,
    nights,
    pads,
    pages,
    players,
    replays,
    sheets,
    tables,
    trains,
    visitors,
)
from sobremesa.web.scripts import STATIC
from sobremesa.web.short_cut import ShortCut

ROUTES = (
    tables, hands, coach, friends, games, loteria, replays, visitors, pages,
    documents, pads, sheets, trains, nights, clubs, players,
)  # fmt: skip


def create_app(database: Database, address: Address | None = None, rate_limits: bool = True) -> FastAPI:
    store = TableStore(database)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with running_in_background(store):
            yield
        database.close()

    # The generated documentation pages load scripts from another host.
    app = FastAPI(
        title="Sobremesa",
        version=version("sobremesa"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Problem}, "5XX": {"model": Problem}},
    )
    app.state.store = store
    app.state.address = address or Address()
    app.state.rates = Rates(rate_limits)
    app.state.sockets = Counter()
    app.state.durability = Durability(database, lambda: app.state.sockets["all"])
    app.state.visitors = Visitors(database)
    app.state.documents = DocumentStore(database)

    @app.get("/healthz")
    def healthz() -> dict[str, bool]:
        store.logs.version("")
        return {"ok": True}

    for routes in ROUTES:
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=STATIC))
    errors.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=8000, compresslevel=5)
    app.add_middleware(ShortCut)
    app.add_middleware(
        Middleware, address=app.state.address, rates=app.state.rates, durability=app.state.durability
    )
    return app
