"""A PostgreSQL server of the tests' own."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support import system
from tests.support.server import free_port


def find():
    """The folder of PostgreSQL's programs, or None."""
    return (initdb := system.find("initdb")) and Path(initdb).parent


class Postgres:
    def __init__(self):
        self.folder, self.port = tempfile.mkdtemp(), free_port()
        self.user = "nobody" if system.ROOT_USER else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run(
            "initdb",
            "--username",
            "test",
            "--auth",
            "trust",
            "--encoding",
            "UTF8",
            "--no-locale",
            "--no-sync",
        )

    def run(self, program, *arguments):
        command = [find() / program, "-D", self.folder, *arguments]
        environment = {**os.environ, "LC_ALL": "C"}
        subprocess.run(
            command, check=True, user=self.user, cwd=self.folder, env=environment, stdout=subprocess.DEVNULL
        )

    def start(self):
        settings = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self.run("pg_ctl", "start", "--wait", "--log", f"{self.folder}/log", "-o", settings)

    def stop(self):
        self.run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def new_database(self):
        name, url = f"t{secrets.token_hex(6)}", f"postgresql://test@127.0.0.1:{self.port}"
        with psycopg.connect(f"{url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{url}/{name}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)
