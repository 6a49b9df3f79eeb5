"""Lotería's cards, and its sets of boards for printing."""

import secrets
from dataclasses import replace
from importlib.resources import files
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel, Field, StrictInt

from sobremesa.games.loteria.rules.cards import CARDS, DECK
from sobremesa.games.loteria.rules.options import WITHOUT
from sobremesa.games.loteria.rules.printed_sets import MOST_BOARDS, SEEDS, PrintedSet
from sobremesa.web.outlines import outlined
from sobremesa.web.rendering import page
from sobremesa.web.state import limit_rate
from sobremesa.web.visitor import TheVisitor

router = APIRouter(tags=["loteria"])


class Wanted(BaseModel):
    count: StrictInt = Field(ge=1, le=MOST_BOARDS)
    without: list[StrictInt] = []
    like: str | None = Field(None, description="The code of a set whose boards and left-out cards to keep.")


class Printed(BaseModel):
    code: str
    without: list[int]
    boards: list[list[int]] = Field(
        description="The boards in order of number, each with its cards row by row."
    )


def _printed(found: PrintedSet, request: Request) -> Printed:
    limit_rate(request, "replays")
    return Printed(code=found.code, without=sorted(found.without), boards=list(map(list, found.boards())))


@router.get("/api/loteria/deck")
def deck() -> list[dict[str, Any]]:
    """Every card of the deck, in order of number."""
    return DECK


@router.post("/api/loteria/sets")
def new_set(body: Wanted, request: Request) -> Printed:
    """Make a set of boards. Nothing is stored: its code makes the same set again, on any server."""
    if body.like is not None:
        return _printed(replace(PrintedSet.read(body.like), count=body.count), request)
    WITHOUT.check(body.without, 1, {})
    return _printed(PrintedSet(secrets.randbelow(SEEDS), body.count, frozenset(body.without)), request)


@router.get("/api/loteria/sets/{code}")
@router.get("/api/loteria/sets", include_in_schema=False)  # for what people type, which may hold a slash
def same_set(code: str, request: Request) -> Printed:
    return _printed(PrintedSet.read(code), request)


@router.get("/print/loteria", include_in_schema=False)
def print_page(request: Request, visitor: TheVisitor) -> Response:
    data = {"deck": DECK, "most_boards": MOST_BOARDS, "most_left_out": WITHOUT.most}
    return page(request, visitor, "print.html", data)


@router.get("/print/loteria/outlines/{card}.svg", include_in_schema=False)
def outline(card: Annotated[int, Path(ge=CARDS[0], le=CARDS[-1])]) -> Response:
    picture = files("sobremesa.web").joinpath(f"static/loteria/cards/{card}.svg").read_text("utf-8")
    return Response(outlined(picture), media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})
