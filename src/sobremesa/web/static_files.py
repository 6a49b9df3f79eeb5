"""Serves the pages' scripts, styles and pictures, and says how long a browser may keep each."""

from fastapi import Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from sobremesa.api import GAMES

STATIC_PATH = "/static"
PICTURES = tuple(f"{STATIC_PATH}/{game.name}/{game.pictures}/" for game in GAMES.values() if game.pictures)


class CachedStaticFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # A room of phones should not ask after every picture at each rematch, and an old one does no harm.
        is_picture = scope["path"].startswith(PICTURES)
        response.headers["cache-control"] = "max-age=604800" if is_picture else "no-cache"
        return response
