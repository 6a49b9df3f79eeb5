"""An HTTP client that does next to nothing, since it shares the machine with the server that it measures."""

import asyncio
import json
import zlib
from typing import Any, NamedTuple

from pydantic_core import from_json

from sobremesa.tables import keys
from tests.support.server import Server


class Answer(NamedTuple):
    status: int
    body: bytes
    zipped: bool

    def text(self, most: int = 0) -> bytes:
        """The body, of which no more than `most` bytes are decompressed, unless that is 0."""
        return zlib.decompressobj(wbits=31).decompress(self.body, most) if self.zipped else self.body

    def json(self) -> Any:
        return from_json(self.text())


class Client:
    def __init__(self, server: Server) -> None:
        self.server = server
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def get(self, path: str, token: str | None = None, headers: str = "") -> Answer:
        """Ask as a browser does, for a compressed answer."""
        return await self._send(f"GET {path}", token, f"Accept-Encoding: gzip\r\n{headers}\r\n")

    async def post(self, path: str, token: str | None = None, **body: object) -> Answer:
        content = json.dumps({**body, "id": keys.new_key()})
        rest = f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n{content}"
        return await self._send(f"POST {path}", token, rest)

    async def _send(self, request: str, token: str | None, rest: str) -> Answer:
        """Like a page, send the same request again until it is answered."""
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        while True:
            try:
                reader, writer = (
                    self._idle.pop()
                    if self._idle
                    else await asyncio.open_connection("127.0.0.1", self.server.port)
                )
                writer.write(f"{request} HTTP/1.1\r\nHost: 127.0.0.1\r\n{bearer}{rest}".encode())
                head = await reader.readuntil(b"\r\n\r\n")
                length = head.partition(b"content-length: ")[2].partition(b"\r")[0]
                body = await reader.readexactly(int(length or 0))
            except (OSError, RuntimeError, asyncio.IncompleteReadError):
                self._idle.clear()
                await asyncio.sleep(0.5)
                continue
            self._idle.append((reader, writer))
            return Answer(int(head[9:12]), body, b"content-encoding: gzip" in head)
