"""Spreadsheets in and out."""

import re
import unicodedata
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from sobremesa.club.sheets.people import read_people
from sobremesa.club.sheets.scores import read_sheet
from sobremesa.club.sheets.writing import Form, Pages, write
from sobremesa.web.rates import address_of
from sobremesa.web.settings import Short

router = APIRouter(tags=["sheets"])

MEDIA = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


class Names(BaseModel):
    names: list[str]


def download(name: str, pages: Pages, form: Form) -> Response:
    """`name` is anything that somebody typed, with no extension."""
    name = "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", name)))[:60] or "sobremesa"
    plain = "-".join(
        re.findall(r"\w+", unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode())
    )
    names = f"filename=\"{plain or 'sobremesa'}.{form}\"; filename*=UTF-8''{quote(name)}.{form}"
    return Response(write(pages, form), 200, {"content-disposition": f"attachment; {names}"}, MEDIA[form])


async def _file(request: Request) -> bytes:
    request.app.state.rates.spend("replays", address_of(request))
    return await request.body()


@router.post("/api/sheets/names")
async def names(request: Request) -> Names:
    """The body is pasted text, or a CSV or xlsx file. Nothing is stored."""
    return Names(names=await run_in_threadpool(read_people, await _file(request)))


@router.post("/api/sheets/scores")
async def scores(request: Request, game: Short = "mexican-train") -> dict[str, Any]:
    """The body is a score sheet, CSV or xlsx. Nothing is stored: the answer can be posted to `/api/pads`."""
    sheet = await run_in_threadpool(read_sheet, await _file(request), game)
    stays = [player.model_dump(exclude={"name"}) for player in sheet.pad.players]
    rules = {"game": sheet.pad.game, "rulebook": sheet.rulebook, "options": sheet.options}
    return {**sheet.result(), **rules, "stays": stays}
