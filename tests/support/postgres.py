"""A PostgreSQL server of the tests' own."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support import system
from tests.support.server import eventually, free_port


def find():
    """The folder of PostgreSQL's programs, or None."""
    return (initdb := system.find("initdb")) and Path(initdb).parent


class Postgres:
    def __init__(self):
        self.folder, self.port = tempfile.mkdtemp(), free_port()
        self.url = f"postgresql://test@127.0.0.1:{self.port}"
        self.user = "nobody" if system.ROOT_USER else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        options = "--username test --auth trust --encoding UTF8 --no-locale --no-sync"
        assert self._launch("initdb", *options.split()).wait() == 0

    def _launch(self, program, *arguments):
        command = [find() / program, "-D", self.folder, *arguments]
        environment = {**os.environ, "LC_ALL": "C"}
        return subprocess.Popen(
            command, user=self.user, cwd=self.folder, env=environment, stdout=subprocess.DEVNULL
        )

    def start(self):
        """Runs the server as a child, not a daemon, so that a test's time limit can end it."""
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync=off"
        self.process = self._launch("postgres", *options.split())
        eventually(self._answers, seconds=60)

    def _answers(self):
        assert self.process.poll() is None, "PostgreSQL has stopped"
        with suppress(psycopg.OperationalError), psycopg.connect(f"{self.url}/postgres"):
            return True

    def stop(self):
        """Stops the server at once, as a crash would."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(60)

    def new_database(self):
        """Creates an empty database, and returns its URL."""
        name = f"t{secrets.token_hex(6)}"
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)
