"""A club night that is run through the routes."""

from fastapi.testclient import TestClient

import sobremesa
from tests.server.seats import BASE, ok

NAMES = ["Ana", "Luis", "=Rosa", "Memo"]
BRIEF = {"game": "dominoes", "rulebook": "block", "options": {"hand": 2, "target": 1000}}


class Night:
    def __init__(self, client, **more):
        body = {"title": "Tuesday", "names": NAMES, "size": 2, **BRIEF, **more}
        self.client, self.id = client, ok(client.post("/api/nights", json=body))["night"]
        self.path = f"/api/nights/{self.id}"
        self.pads = [table["pad"] for table in ok(self.do("seat", how="standing"))["games"][0]["tables"]]

    def do(self, do, by=None, id=None, **more):
        return (by or self.client).post(f"{self.path}/changes", json={"id": id, "change": {"do": do, **more}})

    @property
    def table(self):
        return ok(self.client.get(self.path))["games"][0]["tables"][0]

    def phone(self):
        """A browser that has scanned the first table's code."""
        phone, links = TestClient(self.client.app, base_url=BASE), f"/api/papers/{self.pads[0]}"
        phone.get("/nights")
        key = ok(self.client.post(f"{links}/link"))["key"]
        assert phone.post(f"{links}/holders", json={"key": key}).is_success
        return phone

    def sit(self, phone, *seats, table=0):
        return phone.post(f"{self.path}/tables/{self.pads[table]}/seats", json={"seats": seats})

    def on_screen(self):
        ok(self.do("screen", pad=self.pads[0]))
        self.phones = [self.phone(), self.phone()]
        assert ok(self.sit(self.phones[0], 0))["table"] is None
        self.live = f"/api/tables/{ok(self.sit(self.phones[1], 1))['table']}"
        return self

    def play_round(self):
        while waiting := (view := ok(self.client.get(self.live))["view"])["waiting"]:
            phone, seat = self.phones[waiting[0]], f"?seat={waiting[0]}"
            move = sobremesa.bot("greedy", seed=1).choose(ok(phone.get(self.live + seat))["view"])
            ok(phone.post(f"{self.live}/moves{seat}", json={"move": move}))
        return view

    def deal(self, number):
        for seat, phone in enumerate(self.phones):
            ok(phone.post(f"{self.live}/ready?seat={seat}", json={"round": number}))


def score(client, pad, player, points):
    entry = {"do": "score", "player": player, "round": 0, "score": points}
    return client.post(f"/api/pads/{pad}/entries", json={"entry": entry})
