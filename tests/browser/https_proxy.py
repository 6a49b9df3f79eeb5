"""What a tunnel does for a guest, on loopback: it takes HTTPS for any name, and passes it to one server."""

import socket
import socketserver
import threading
from contextlib import suppress
from select import select

from tests.browser.relay import Certificate

FORWARDED = b"X-Forwarded-For: 203.0.113.9\r\nX-Forwarded-Proto: https\r\n"


class HttpsProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 100

    def __init__(self, port, folder):
        super().__init__(("127.0.0.1", 0), None)
        self.port, self.is_up = port, True
        self.for_a_browser = {
            "proxy": {"server": f"http://127.0.0.1:{self.server_address[1]}"},
            "ignore_https_errors": True,
        }
        self.tls = Certificate(folder).context

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.is_up = False
        self.shutdown()
        self.server_close()

    def finish_request(self, request, client_address):
        with suppress(OSError):
            request.recv(65536)  # CONNECT, whose name is ignored
            request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            with (
                self.tls.wrap_socket(request, server_side=True) as guest,
                socket.create_connection(("127.0.0.1", self.port)) as server,
            ):
                self._relay(guest, server)

    def _relay(self, guest, server):
        """Passes on one request, or one WebSocket, for as long as the tunnel is up."""
        line, _end, rest = guest.recv(65536).partition(b"\r\n")
        if not (line and self.is_up):
            return
        rest = rest.replace(b"Connection: keep-alive", b"Connection: close")
        server.sendall(line + b"\r\n" + FORWARDED + rest)
        while self.is_up:
            for source in select([guest, server], [], [], 0.1)[0]:
                if not (data := source.recv(65536)):
                    return
                (server if source is guest else guest).sendall(data)
