"""A program in a seat, talking HTTP."""

import sobremesa
from tests.support.server import eventually

BASE = "http://127.0.0.1"
SHORT = {"set": 9, "hand": 4, "rounds": 2}
STEADY = sobremesa.bot("steady", seed=0)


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

    def socket(self, **how):
        return self.client.websocket_connect(f"ws://127.0.0.1{self.path}/live", **how)


def ok(answer):
    assert answer.is_success, answer.text
    return answer.json()


def refused(answer):
    assert set(answer.json()) == {"code", "detail"}
    return answer.status_code, answer.json()["code"]


def in_turn(*seats):
    """Return the person who is waited for once the bots have played, or None if the round is over."""
    waiting = _view_after_the_bots(seats[0], seats)["waiting"]
    return next((seat for seat in seats if seat.seat in waiting), None)


def move(seat, view=None, **more):
    """Make the move that `steady` would."""
    return seat.post("moves", move=STEADY.choose(view or seat.view), **more)


def play_round(*seats):
    """Make these people's moves to the end of the round, with as few requests as that needs."""
    seat, view = seats[0], seats[0].view
    while waiting := view["waiting"]:
        if seat.seat in waiting:
            view = ok(move(seat, view))["view"]
        elif due := [each for each in seats if each.seat in waiting]:
            seat, view = due[0], due[0].view
        else:
            view = _view_after_the_bots(seat, seats)


def _view_after_the_bots(seat, seats):
    def settled():
        waiting = (view := seat.view)["waiting"]
        return (not waiting or any(each.seat in waiting for each in seats)) and view

    return eventually(settled)


def play_match(*seats):
    play_round(*seats)
    while not (view := seats[0].view)["over"]:
        for seat in seats:
            ok(seat.post("ready", round=view["round"] + 1))
        play_round(*seats)


def pair(client, **setup):
    """Seat two people at a new table, and return them with the one in turn first."""
    host = Seat.open(client, "person", **setup)
    return sorted([host, host.invite()], key=lambda seat: seat.seat not in seat.view["waiting"])
