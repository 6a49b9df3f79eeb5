"""Reading uploaded spreadsheets, and answering with one to download."""

import re
import unicodedata
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel

from sobremesa.club.sheets.choices import Choices, ScoreChoices, as_parameter, naming_answers
from sobremesa.club.sheets.name_list import people_of, read_people
from sobremesa.club.sheets.preview import preview
from sobremesa.club.sheets.reading import Reading
from sobremesa.club.sheets.resuming import Stay
from sobremesa.club.sheets.scores import Sheet, read_sheet, sheet_of
from sobremesa.club.sheets.writing import FileFormat, Worksheets, write
from sobremesa.core.validation import Json
from sobremesa.web.documents import TheAccess
from sobremesa.web.settings import Short
from sobremesa.web.state import limit_rate

router = APIRouter(tags=["sheets"])

MEDIA = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


class Names(BaseModel):
    names: list[str]


class ScoreQuery(ScoreChoices):
    game: Short = "mexican-train"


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


TheFile = Annotated[bytes, Depends(_file)]


def _for_a_pad(sheet: Sheet) -> Json:
    stays = [player.model_dump(include=set(Stay.model_fields)) for player in sheet.pad.players]
    rules = {"game": sheet.pad.game, "rulebook": sheet.rulebook, "options": sheet.options}
    progress = sheet.progress.model_dump() if sheet.rulebook else None
    return {**sheet.to_json(), **rules, "stays": stays, "progress": progress, "left_out": sheet.left_out}


@router.post("/api/sheets/names")
def names(file: TheFile, choices: Annotated[Choices, Query()]) -> Names:
    """Read a list of names from the body: pasted text, or a CSV or xlsx file. Nothing is stored."""
    with naming_answers(as_parameter, "&"):
        return Names(names=read_people(file, choices))


@router.post("/api/sheets/scores")
def scores(file: TheFile, query: Annotated[ScoreQuery, Query()]) -> dict[str, Any]:
    """Read a score sheet, CSV or xlsx. Nothing is stored: the answer can be posted to `/api/pads`."""
    with naming_answers(as_parameter, "&"):
        return _for_a_pad(read_sheet(file, query.game, query))


@router.post("/api/sheets/names/preview")
def preview_names(file: TheFile, choices: Annotated[Choices, Query()], access: TheAccess) -> dict[str, Any]:
    """Show how a list of names is read. A question about it comes as `problem`, with its answers."""
    reading = Reading.of(file, choices)
    return preview(reading, lambda: {"names": people_of(reading)}, access.voice)


@router.post("/api/sheets/scores/preview")
def preview_scores(file: TheFile, query: Annotated[ScoreQuery, Query()], access: TheAccess) -> dict[str, Any]:
    """Show how a score sheet is read. A question about it comes as `problem`, with its answers."""
    reading = Reading.of(file, query)
    return preview(reading, lambda: _for_a_pad(sheet_of(reading, query.game, query)), access.voice)
