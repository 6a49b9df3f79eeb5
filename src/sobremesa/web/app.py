"""Puts the server together."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from sobremesa.club.desk import Desk
from sobremesa.storage.database import Database
from sobremesa.storage.visitors import Visitors
from sobremesa.tables.hall import Hall
from sobremesa.tables.staff import on_duty
from sobremesa.web import errors
from sobremesa.web.address import Address
from sobremesa.web.bodies import Problem
from sobremesa.web.door import Door
from sobremesa.web.gate import Gate
from sobremesa.web.rates import Rates
from sobremesa.web.routes import (
    clubs,
    coach,
    friends,
    games,
    hands,
    loteria,
    nights,
    pads,
    pages,
    papers,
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
    papers, pads, sheets, trains, nights, clubs, players,
)  # fmt: skip


def create_app(database: Database, address: Address | None = None, rate_limits: bool = True) -> FastAPI:
    hall = Hall(database)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with on_duty(hall):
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
    app.state.hall = hall
    app.state.address = address or Address()
    app.state.rates = Rates(rate_limits)
    app.state.sockets = Counter()
    app.state.gate = Gate(database, lambda: app.state.sockets["all"])
    app.state.visitors = Visitors(database)
    app.state.desk = Desk(database)

    @app.get("/healthz")
    def healthz() -> dict[str, bool]:
        hall.logs.version("")
        return {"ok": True}

    for routes in ROUTES:
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=STATIC))
    errors.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=8000, compresslevel=5)
    app.add_middleware(ShortCut)
    app.add_middleware(Door, address=app.state.address, rates=app.state.rates, gate=app.state.gate)
    return app
