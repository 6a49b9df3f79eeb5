"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from sobremesa.club.families.follow_ups import follow_up_all
from sobremesa.club.nights.screens import catch_up_all
from sobremesa.storage.database import Database
from sobremesa.tables.runtime.background import running_in_background
from sobremesa.web import errors
from sobremesa.web.address import Address
from sobremesa.web.bodies import Problem
from sobremesa.web.computer import Computer
from sobremesa.web.middleware import Compression, RequestGuard, RespondAfterFlush
from sobremesa.web.routes import (
    clubs,
    coach,
    computer,
    daily,
    documents,
    families,
    friends,
    games,
    hands,
    live,
    loteria,
    moves,
    nights,
    off,
    pads,
    pages,
    photos,
    players,
    replays,
    sheets,
    tables,
    trains,
    visitors,
)
from sobremesa.web.state import AppState, TheStore
from sobremesa.web.static_files import STATIC_PATH, static_file
from sobremesa.words.catalogue import LANGUAGES, catalogue

ROUTES = (
    live, nights, pads, clubs,  # routes are tried in order, and crowds poll these
    tables, hands, coach, friends, games, loteria, replays, visitors, pages,
    documents, sheets, trains, photos, players, computer, off,
    families, daily,
)  # fmt: skip


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    for language in LANGUAGES:
        catalogue(language)  # or each of a crowd's first requests would parse it
    catch_up_all(app.state.documents, app.state.store)
    follow_up_all(app.state.documents, app.state.store)
    with running_in_background(app.state.store), app.state.notifier.running():
        yield
    app.state.database.close()


def healthz(store: TheStore) -> dict[str, bool]:
    store.logs.version("")
    return {"ok": True}


def create_app(
    database: Database,
    address: Address | None = None,
    rate_limits: bool = True,
    computer: Computer | None = None,
) -> FastAPI:
    # The generated documentation pages load scripts from another host.
    app = FastAPI(
        title="Sobremesa",
        version=version("sobremesa"),
        lifespan=_lifespan,
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # or every request checks for them
        responses={"4XX": {"model": Problem}, "5XX": {"model": Problem}},
    )
    app.state = AppState(database, address, rate_limits, computer)
    moves.install(app)  # first, since routes are tried in order
    app.add_route(STATIC_PATH + "/{path:path}", static_file, include_in_schema=False)
    app.get("/healthz")(healthz)
    for routes in ROUTES:
        app.include_router(routes.router)
    errors.install(app)
    # A request passes these from the last to the first.
    app.add_middleware(Compression, minimum_size=8000, compresslevel=5)
    app.add_middleware(RespondAfterFlush)
    app.add_middleware(RequestGuard)
    return app
