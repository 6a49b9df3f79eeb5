"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from sobremesa.storage.database import Database
from sobremesa.storage.logs import Logs
from sobremesa.storage.visitors import Visitors
from sobremesa.tables.hall import Hall
from sobremesa.tables.sweeper import Sweeper
from sobremesa.web import errors
from sobremesa.web.bodies import Problem
from sobremesa.web.door import Door
from sobremesa.web.routes import games, hands, live, pages, replays, tables, visitors

STATIC = Path(__file__).parent / "static"


def create_app(database: Database) -> FastAPI:
    hall = Hall(Logs(database))

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        sweeper = Sweeper(hall)
        sweeper.start()
        yield
        sweeper.stop()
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
    app.state.visitors = Visitors(database)
    for routes in (tables, hands, live, games, replays, visitors, pages):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=STATIC))
    errors.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=4000, compresslevel=5)
    app.add_middleware(Door)

    @app.get("/healthz")
    def healthz() -> dict[str, bool]:
        hall.logs.version("")
        return {"ok": True}

    return app
