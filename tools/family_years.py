"""Time the requests that open the home page and a family's page, for a new family and for one of ten years.

Run `python -m tools.family_years`. It takes minutes, since the weekly games are played. Each day's deal is
only a try and a table's rows.
"""

import statistics
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from fastapi.testclient import TestClient
from sqlalchemy import insert, select

from sobremesa.storage import schema
from sobremesa.storage.database import Database
from sobremesa.tables.keys import member_key, table_id
from sobremesa.web.app import create_app

WEEKS, DAYS, TIMES = 520, 3650, 100
NAMES = ["Ana", "Beto", "Chelo", "Dani"]


def play_a_game(client: TestClient, family: str) -> None:
    setup = {"game": "mexican-train", "options": {"set": 9, "hand": 1, "rounds": 1}, "seats": ["person"] * 4}
    table = client.post("/api/tables", json={**setup, "family": family, "members": [1, 2, 3]}).json()["table"]
    path = f"/api/tables/{table}"
    while waiting := client.get(path).json()["view"]["waiting"]:
        move = client.get(f"{path}?seat={waiting[0]}").json()["view"]["legal"][-1]
        client.post(f"{path}/moves?seat={waiting[0]}", json={"move": move}).raise_for_status()


def new_family(client: TestClient) -> str:
    """Make a family with one game behind it, whose members all share the client's device."""
    setup = {"game": "dominoes", "seats": ["person"] * 4, "companions": [{"name": it} for it in NAMES[1:]]}
    table = client.post("/api/tables", json={**setup, "name": NAMES[0]}).json()["table"]
    family: str = client.post(f"/api/tables/{table}/family?seat=0", json={}).json()["family"]
    play_a_game(client, family)
    return family


def add_ten_years(client: TestClient, database: Database, family: str) -> None:
    for _week in range(WEEKS):
        play_a_game(client, family)
    with database.writing() as connection:
        finished = select(schema.tables.c.summary).join(schema.seats).where(schema.seats.c.over)
        table = {"version": 1, "changed_at": time.time(), "summary": connection.scalar(finished)}
        for player in (member_key(family, number) for number in range(len(NAMES))):
            days = {table_id(f"{player} {ago}"): date.today() - timedelta(ago + 1) for ago in range(DAYS)}
            connection.execute(insert(schema.tables).values(table), [{"id": id} for id in days])
            seats = insert(schema.seats).values(key=player, seat=0, over=True)
            connection.execute(seats, [{"table_id": id} for id in days])
            tries = insert(schema.tries).values(player=player, family=family, streak=1, score=9)
            connection.execute(tries, [{"table_id": id, "day": day} for id, day in days.items()])


def milliseconds(client: TestClient, paths: list[str]) -> float:
    start = time.perf_counter()
    for path in paths:
        client.get(path).raise_for_status()
    return (time.perf_counter() - start) * 1000


def report(client: TestClient, cookies: dict[str, dict[str, str]], times: int = TIMES) -> None:
    """Print the median of each page for each family. They take turns, so that both meet the same load."""
    for page in "/", "/family/{}":
        found: dict[str, list[float]] = {family: [] for family in cookies}
        for _time in range(times):
            for family in cookies:
                client.cookies = cookies[family]
                paths = [page.format(family), f"/api/daily/{date.today()}?family={family}&member=0"]
                if page != "/":
                    paths += [f"/api/families/{family}", f"/api/families/{family}/now"]
                found[family].append(milliseconds(client, paths))
        new, old = map(statistics.median, found.values())
        print(f"{page.format('ID')}: {new:.1f} ms new, {old:.1f} ms after ten years")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(database := Database.in_folder(Path(folder)), rate_limits=False)
        with TestClient(app, "http://127.0.0.1") as client:
            cookies = {}
            for _family in "new", "old":
                client.cookies.clear()
                family = new_family(client)
                cookies[family] = dict(client.cookies)
            add_ten_years(client, database, family)
            report(client, cookies)


if __name__ == "__main__":
    main()
