import errno
import os
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from sobremesa.core.errors import BadInput
from sobremesa.words import Phrase

PORT = 8712


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = PORT,
    data: Annotated[
        Path | None, typer.Option(help="Where games are kept. Your data folder unless given.")
    ] = None,
    database: Annotated[str | None, typer.Option(help="A database URL, in place of --data.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the table in a browser.")] = True,
) -> None:
    """Serve the table, and open it in a browser."""
    import platformdirs
    import uvicorn

    from sobremesa.storage.database import Database
    from sobremesa.web.app import create_app
    from sobremesa.web.door import LARGEST_BODY

    with _listen("127.0.0.1", port) as listener:
        folder = data or platformdirs.user_data_path("sobremesa", appauthor=False)
        opened = Database(database) if database else Database.in_folder(folder.expanduser())
        config = uvicorn.Config(
            create_app(opened),
            log_level="warning",
            ws="websockets-sansio",
            ws_max_size=LARGEST_BODY,
            proxy_headers=False,
            timeout_graceful_shutdown=3,
        )
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        print(f"Sobremesa is at {address}")
        print(f"Games are saved in {opened.url.database}. Press Ctrl-C to stop.", flush=True)
        if browser:  # it waits in the socket's queue until the server answers
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            why = Phrase(
                "Port {port} is in use. If Sobremesa is already running, open http://127.0.0.1:{port}/. "
                "Otherwise choose another port with --port."
            )
        else:
            why = Phrase("Port {port} cannot be used: {why}. Choose another with --port.")
        raise BadInput("bad-port", why.filled(port=port, why=os.strerror(error.errno or 0))) from None
    # Connections inherit this. Without it, a small answer can wait 40 ms for the one before to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
