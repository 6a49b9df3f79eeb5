"""A program in a seat, talking HTTP."""

import sobremesa
from tests.support.server import eventually

BASE = "http://127.0.0.1"
SHORT = {"set": 9, "hand": 4, "rounds": 2}


class Seat:
    def __init__(self, client, answer):
        assert answer.status_code == 201, answer.text
        self.client = client
        self.table, self.seat, self.token = map(answer.json().get, ["table", "seat", "token"])
        self.path = f"/api/tables/{self.table}"

    @classmethod
    def open(cls, client, *others, **setup):
        body = {
            "game": "mexican-train",
            "name": "Ana",
            "options": SHORT,
            "seats": ["person", *others],
            **setup,
        }
        return cls(client, client.post("/api/tables", json=body))

    def invite(self, name="Luis", **more):
        return Seat(self.client, self.client.post(f"{self.path}/seats", json={"name": name, **more}))

    def ask(self, method, route="", body=None):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.client.request(method, self.path + route, json=body, headers=headers)

    def post(self, route, **body):
        return self.ask("POST", f"/{route}", body)

    def look(self):
        return ok(self.ask("GET"))

    @property
    def view(self):
        return self.look()["view"]

    def record(self):
        return ok(self.ask("GET", "/record"))

    def socket(self):
        return self.client.websocket_connect(f"ws://127.0.0.1{self.path}/live")


def ok(answer):
    assert answer.is_success, answer.text
    return answer.json()


def refused(answer):
    assert set(answer.json()) == {"code", "detail"}
    return answer.status_code, answer.json()["code"]


def in_turn(*seats):
    """The person who is waited for, once the bots have played. None if the round is over."""

    def settled():
        waiting = seats[0].view["waiting"]
        return [seat for seat in seats if seat.seat in waiting] if waiting else [None]

    return eventually(settled)[0]


def move(seat, **more):
    return seat.post("moves", move=sobremesa.bot("steady").choose(seat.view), **more)


def play_round(*seats):
    while seat := in_turn(*seats):
        ok(move(seat))


def play_match(*seats):
    play_round(*seats)
    while not (view := seats[0].view)["over"]:
        for seat in seats:
            ok(seat.post("ready", round=view["round"] + 1))
        play_round(*seats)


def pair(client, **setup):
    """Two people at a table. The first is in turn."""
    host = Seat.open(client, "person", **setup)
    return sorted([host, host.invite()], key=lambda seat: seat.seat not in seat.view["waiting"])
