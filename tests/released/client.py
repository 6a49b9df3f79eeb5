"""An HTTP client that asks as the people in a release's database, and calls its tables and pads by name."""

import json

import httpx
from websockets.sync.client import connect

import sobremesa
from tests.support.server import eventually

LISTS = {"GET /matches", "GET /pads", "GET /nights", "GET /clubs"}
WORDING = {"detail", "phrases", "game_title", "rulebook_title", "opening"}
DATED = {"wins", "asked"}
"""Fields that change as time passes: this year's wins, and "Still there?"."""


class Client:
    """A client made from a release's `keys.json`.

    `headers` holds each person's cookie or token, `ids` the value of each {name} in a path, and `seats`
    each table's people as [seat, who].
    """

    def __init__(self, url, keys):
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=60)
        self.headers, self.ids, self.seats = keys["headers"], keys["ids"], keys["seats"]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.http.close()

    def send(self, who, request, body=None, **more):
        """Send a request such as "GET /api/pads/{pad}". If `who` is None, it has no cookie or token."""
        method, path = request.format_map(self.ids).split()
        self.http.cookies.clear()
        return self.http.request(method, path, json=body, headers=self.headers[who] if who else {}, **more)

    def ok(self, who, request, /, **body):
        """The JSON of an answer that must be a success."""
        response = self.send(who, request, None if request.startswith(("GET", "DELETE")) else body)
        assert response.is_success, (request, response.text)
        return response.json() if response.content else None

    def answer(self, who, request, body=None):
        """What is kept of an answer: its status, its type, and its JSON or what its page lists."""
        if request.startswith("WEBSOCKET"):
            return {"json": self.first_message(who, request.split()[1], body)}
        response = self.send(who, request, body)
        kind = response.headers.get("content-type", "").partition(";")[0]
        kept = {"status": response.status_code, "type": kind}
        if kind == "application/json" and response.content:
            content = json.loads(response.text.replace(str(self.http.base_url), ""))  # the port varies
            return {**kept, "json": _without_wording(content)}
        if request in LISTS:
            return {**kept, "lists": {name: True for name, id in self.ids.items() if id in response.text}}
        return kept

    def first_message(self, who, path, greeting):
        address = self.http.base_url.copy_with(scheme="ws", path=path.format_map(self.ids))
        with connect(str(address), additional_headers=self.headers.get(who), proxy=None) as socket:
            socket.send(json.dumps(greeting))
            message = json.loads(socket.recv(60))
        message.pop("now", None)
        return _without_wording(message)

    def at(self, table, seat, request, /, **body):
        """Ask as a seat at a table. `request` has only the end of the path: "POST /moves"."""
        method, _space, end = request.partition(" ")
        who = dict(self.seats[table])[seat]
        return self.ok(who, f"{method} /api/tables/{{{table}}}{end}?seat={seat}", **body)

    def view(self, table):
        return self.ok(None, f"GET /api/tables/{{{table}}}")["view"]

    def turn(self, table):
        """The people who are waited for, once the bots have moved. The list is empty between rounds."""

        def settled():
            waiting = self.view(table)["waiting"]
            people = [seat for seat in waiting if seat in dict(self.seats[table])]
            return [people] if people == waiting else None

        return eventually(settled)[0]

    def play(self, table, moves=1000):
        """Make so many moves for the table's people, or fewer if the round ends."""
        bot = sobremesa.bot("steady", seed=1)
        for _move in range(moves):
            if not (waiting := self.turn(table)):
                return
            view = self.at(table, waiting[0], "GET")["view"]
            self.at(table, waiting[0], "POST /moves", move=str(bot.choose(view)))

    def deal(self, table, number):
        for seat, _who in self.seats[table]:
            self.at(table, seat, "POST /ready", round=number, entropy=f"from seat {seat}")


def _without_wording(answer):
    """The answer with only the presence of the program's own sentences, which may change, and of `DATED`."""
    if not isinstance(answer, dict):
        return answer
    return {key: True if key in WORDING | DATED else value for key, value in answer.items()}


def lost(old, new, place=""):
    """A line for each part of the JSON `old` that `new` lacks or has changed. `new` may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from lost(value, new[key], f"{place}.{key}") if key in new else [f"{place}.{key} is gone"]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from lost(*pair, f"{place}[{index}]")
    elif type(old) is not type(new) or old != new:
        yield f"{place} was {old!r}, and is {new!r}"
