"""Reading uploaded spreadsheets, and answering with one to download."""

import re
import unicodedata
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from sobremesa.club.sheets.people import read_people
from sobremesa.club.sheets.scores import read_sheet
from sobremesa.club.sheets.writing import FileFormat, Worksheets, write
from sobremesa.web.settings import Short
from sobremesa.web.state import limit_rate

router = APIRouter(tags=["sheets"])

MEDIA = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


class Names(BaseModel):
    names: list[str]


def download(name: str, worksheets: Worksheets, file_format: FileFormat) -> Response:
    """Answer with a file to save. `name` has no extension, and may be anything that somebody typed."""
    name = "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", name)))[:60] or "sobremesa"
    plain = "-".join(
        re.findall(r"\w+", unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode())
    )
    names = f"filename=\"{plain or 'sobremesa'}.{file_format}\"; filename*=UTF-8''{quote(name)}.{file_format}"
    headers = {"content-disposition": f"attachment; {names}"}
    return Response(write(worksheets, file_format), 200, headers, MEDIA[file_format])


async def _file(request: Request) -> bytes:
    limit_rate(request, "replays")
    return await request.body()


@router.post("/api/sheets/names")
async def names(request: Request) -> Names:
    """Read a list of names from the body: pasted text, or a CSV or xlsx file. Nothing is stored."""
    return Names(names=await run_in_threadpool(read_people, await _file(request)))


@router.post("/api/sheets/scores")
async def scores(request: Request, game: Short = "mexican-train") -> dict[str, Any]:
    """Read a score sheet, CSV or xlsx. Nothing is stored: the answer can be posted to `/api/pads`."""
    sheet = await run_in_threadpool(read_sheet, await _file(request), game)
    stays = [player.model_dump(exclude={"name"}) for player in sheet.pad.players]
    rules = {"game": sheet.pad.game, "rulebook": sheet.rulebook, "options": sheet.options}
    return {**sheet.to_json(), **rules, "stays": stays}
