"""Running a scenario against a server, and what is measured of every one."""

import asyncio
import json
import os
import resource
import sqlite3
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import uvloop

from sobremesa.storage.database import FILE
from tests.support.server import Server

Report = dict[str, object]

THIS_PYTHON = Path(sys.executable)
now = time.perf_counter


def run(folder: str, python: Path, measure: Callable[[Server], Awaitable[Report]], seconds: float) -> None:
    """Serve what is stored in `folder`, and print what `measure` finds. It is stopped after `seconds`."""
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(20_000, hard), hard))
    served, command = Path(folder, "served"), [python.absolute(), "-m", "sobremesa"]
    if (stored := Path(folder, FILE)).exists():
        with Server(served, command=command):  # an older server opens only a database of its own making
            pass
        copy_rows(stored, served / FILE)
    os.sync()  # or the disk would still be busy with that
    with Server(served, "--no-rate-limits", command=command) as server:
        print(json.dumps(uvloop.run(asyncio.wait_for(measure(server), seconds)), indent=1))


def copy_rows(source: Path, target: Path) -> None:
    """Fill the tables and columns that `target` has."""
    with closing(sqlite3.connect(target)) as database, database:
        database.execute("ATTACH ? AS source", [str(source)])
        query = "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name != 'alembic_version'"
        for (table,) in database.execute(query).fetchall():
            columns = ", ".join(f'"{row[1]}"' for row in database.execute(f"PRAGMA main.table_info({table})"))
            database.execute(f"REPLACE INTO main.{table} ({columns}) SELECT {columns} FROM source.{table}")


class Usage(NamedTuple):
    peak_mb: float
    cpu_seconds: float
    """The processor time of the server and its children, which search."""
    own_cpu_seconds: float
    """The processor time of the server alone."""


def usage(server: Server) -> Usage:
    pid, peak, ticks = server.process.pid, 0, []
    children = "".join(path.read_text("utf-8") for path in Path(f"/proc/{pid}/task").glob("*/children"))
    for process in (Path(f"/proc/{each}") for each in [pid, *children.split()]):
        ticks.append(sum(map(int, (process / "stat").read_text("utf-8").split()[13:15])))
        peak += int((process / "status").read_text("utf-8").split("VmHWM:")[1].split()[0])
    return Usage(peak / 1024, sum(ticks) / 100, ticks[0] / 100)


def stolen_seconds() -> float:
    """The seconds for which a virtual machine's host has kept its cores from it. They spoil a run."""
    return int(Path("/proc/stat").read_text("utf-8").split()[8]) / 100


def percentiles(times: list[float], counting: str = "moves") -> dict[str, float]:
    ordered = sorted(times) or [0.0]
    parts = {"p50_ms": 0.5, "p99_ms": 0.99, "worst_ms": 1}
    return {
        counting: len(times),
        **{key: round(1000 * ordered[int(part * (len(ordered) - 1))], 1) for key, part in parts.items()},
    }
