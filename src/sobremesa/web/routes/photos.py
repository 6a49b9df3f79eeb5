"""Counting a hand from a photo, which is only ever in memory."""

import base64
import io

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from sobremesa.photos import LARGEST_PHOTO
from sobremesa.web.middleware import PHOTO_PATH, read_up_to
from sobremesa.web.state import limit_rate, state_of

router = APIRouter(tags=["photos"])

THE_BODY = {"required": True, "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}


class Seen(BaseModel):
    tile: str
    corners: list[tuple[float, float]] = Field(
        description="Four, around the tile from its higher half's end, as fractions of the upright picture."
    )
    doubtful: bool


class Count(BaseModel):
    tiles: list[str] = Field(description="In reading order, each with its higher half first.")
    pips: int
    seen: list[Seen] = Field(description="The same tiles, with where they lie.")
    picture: str | None = Field(default=None, description="If asked for: upright, as a JPEG in base64.")


@router.post(PHOTO_PATH, response_model_exclude_none=True, openapi_extra={"requestBody": THE_BODY})
async def count_photo(request: Request, picture: bool = False) -> Count:
    """Read the tiles in the body: a JPEG, PNG, WebP or HEIC file. Nothing is stored."""

    async def receive() -> bytes:
        return bytes((await read_up_to(LARGEST_PHOTO, request, request.receive))["body"])

    limit_rate(request, "photos")
    queue = state_of(request).photos
    return await queue.run(receive, request.is_disconnected, lambda content: _count(content, picture))


def _count(content: bytes, with_picture: bool) -> Count:
    # A server that counts no photo never loads NumPy or the networks.
    from sobremesa.photos.opening import open_photo
    from sobremesa.photos.reading import read_picture

    picture = open_photo(content)
    found = read_picture(picture)
    count = Count(
        tiles=[each.tile.text for each in found],
        pips=sum(each.tile.pips for each in found),
        seen=[Seen(tile=each.tile.text, corners=each.corners, doubtful=each.doubtful) for each in found],
    )
    if with_picture:
        picture.save(jpeg := io.BytesIO(), "JPEG", quality=85)
        count.picture = base64.b64encode(jpeg.getvalue()).decode()
    return count
