"""A real server in a process of its own."""

import re
import socket
import subprocess
import sys
import tempfile
import time

import httpx

COMMAND = [sys.executable, "-m", "sobremesa"]


def sobremesa(*arguments, **more):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=300, **more
    )


def eventually(condition, seconds=30):
    """The condition's value, once it is true."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, folder, *flags, command=COMMAND):
        self.folder = folder
        self.command = [*command, "serve", "--no-browser", "--data", str(folder), *flags]
        self.port = 0
        self.errors = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115 (closed on exit)

    def start(self):
        command = [*self.command, "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self.errors, text=True, cwd=tempfile.gettempdir()
        )
        found = re.search(r"http://127.0.0.1:(\d+)", self.process.stdout.readline())
        assert found, self.log()
        self.url, self.port = found[0], int(found[1])
        assert httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False).status_code == 200
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def log(self):
        self.errors.seek(0)
        return self.errors.read()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
        log = self.log()
        self.errors.close()
        assert "Traceback" not in log, log
