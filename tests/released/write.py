"""Writes a release's folder: a database, what the release answers about it, its files and its interface.

Run it once for each release, with a Python that has that release installed:

    python -m tests.released.write NAME

A folder is never written again or edited. Every later version must pass the tests on it as it is.
"""

import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

from tests.released import interface
from tests.released.client import Client
from tests.support.server import Server

BROWSERS = {"ana": "Ana", "luis": "Luis", "rosa": "Rosa María", "memo": "Memo"}
SHORT = {"set": 9, "hand": 7, "rounds": 2}
TWISTS = {"chicken_foot": "all", "markers": "manual", "free_pass": True, "objective": "go-out"}
PAD = {"players": ["Ana", "José", "=Rosa"], "options": {"rounds": 5}}

# The GET routes that /openapi.json leaves out, each as a request that the release answers.
HIDDEN = [
    *("GET /", "GET /matches", "GET /join", "GET /replay", "GET /restore", "GET /owner", "GET /train"),
    *("GET /new/dominoes", "GET /about/conquian", "GET /player", "GET /leaderboard"),
    *("GET /t/{loteria}", "GET /t/{train}/screen", "GET /t/{train}/qr.svg", "GET /t/{twists}/rules"),
    *("GET /t/{train}/replay", "GET /t/{train}/review", "GET /print/loteria"),
    *("GET /print/loteria/outlines/7.svg", "GET /api/loteria/sets?code={set}"),
    *("GET /pads", "GET /pad/{pad}", "GET /api/papers/{pad}/qr.svg", "GET /clubs", "GET /club/{club}"),
    *("GET /nights", "GET /nights?club={club}", "GET /night/{night}", "GET /night/{night}/screen"),
    *(f"GET /night/{{night}}/print/{what}" for what in ("seating", "cards", "standings")),
    *(f"GET /night/{{night}}/table/{{screen_pad}}{end}" for end in ("", "/link", "/qr.svg")),
    "GET /api/nights/{night}/tables/{screen_pad}",
    "GET /off",
    *("GET /families", "GET /family/{family}", "GET /api/families/{family}/manifest.json", "GET /daily"),
    "GET /club/{club}/attendance",
]


class Author(Client):
    """Fills a database as a family and a club would, and lists the questions to be asked about it."""

    def __init__(self, url):
        cookies = {who: {"Cookie": f"sobremesa={who:-<43}"} for who in BROWSERS}
        self.keys = {"headers": cookies, "ids": {}, "seats": {}}
        self.questions = []
        super().__init__(url, self.keys)

    def ask_later(self, who, *requests, body=None):
        self.questions += [{"who": who, "request": request, "body": body} for request in requests]

    def retried_later(self, who, request, /, **body):
        """Send a request with an `id`. Sent again, it must succeed and change nothing."""
        body["id"] = f"request number {len(self.questions)}"
        self.ask_later(who, request, body=body)
        return self.ok(who, request, **body)

    def note_seat(self, table, who, seated):
        self.ids[table] = seated["table"]
        self.headers[f"{who} at {table}"] = {"Authorization": f"Bearer {seated['token']}"}
        self.seats.setdefault(table, []).append([seated["seat"], f"{who} at {table}"])

    def open(self, table, game, *guests, **setup):
        """Ana opens a table, and the guests join it."""
        setup = {"game": game, "name": "Ana", "seats": ["person"] * (1 + len(guests)), **setup}
        self.note_seat(table, "ana", self.ok("ana", "POST /api/tables", **setup))
        for who in guests:
            self.join(table, who)

    def join(self, table, who):
        self.note_seat(table, who, self.ok(who, f"POST /api/tables/{{{table}}}/seats", name=BROWSERS[who]))

    def into_second_round(self, table, moves):
        self.play(table)
        self.deal(table, 1)
        self.play(table, moves)

    def tables_in_play(self):
        self.open("train", "mexican-train", "luis", options=SHORT, seats=["person", "person", "steady"])
        self.into_second_round("train", 3)
        hand = self.at("train", 0, "GET")["view"]["hand"]
        self.at("train", 0, "PUT /rack", round=1, plan=hand[:1:-1], spares=hand[:2])
        self.at("train", 0, "POST /talk", text="¿Quién trae el café? ☕", to=1)
        self.at("train", 1, "POST /talk", phrase="hello")
        self.ask_later("ana at train", "GET /api/tables/{train}/rack", "GET /api/tables/{train}/talk")

        self.open("twists", "mexican-train", "luis", "rosa", rulebook="wild", options=SHORT | TWISTS)
        self.play("twists", 9)
        idle = 2 if self.turn("twists") == [1] else 1
        self.at("twists", 0, "POST /stand-in", seat=idle)
        self.at("twists", idle, "POST /stand-in", seat=idle, on=False)

        self.open("dominoes", "dominoes", "luis", rulebook="all-fives", options={"hand": 4, "target": 500})
        self.into_second_round("dominoes", 2)
        self.at("dominoes", 0, "POST /settings", last_round=True, hints=True, colour="green")

        setup = {"game": "conquian", "name": "Ana", "seats": ["person", "person"]}
        self.note_seat("conquian", "ana", self.retried_later("ana", "POST /api/tables", **setup))
        self.join("conquian", "rosa")
        move = self.at("conquian", 0, "GET")["view"]["legal"][-1]
        self.retried_later("ana at conquian", "POST /api/tables/{conquian}/moves", move=move)
        self.play("conquian", 8)
        if not self.turn("conquian"):  # one deal in a hundred is won already
            self.deal("conquian", 1)
        self.at("conquian", 0, "POST /host", seat=1)

        # With drawing, no round can be blocked this soon.
        self.open("rated_in_play", "dominoes", "rosa", rulebook="draw", rated=True)
        self.play("rated_in_play", 2)

    def loteria(self):
        """A table with a latecomer, at which a printed board has just claimed."""
        printed = self.ok("ana", "POST /api/loteria/sets", count=12, without=[2, 14])
        self.ids["set"] = printed["code"]
        options = {"without": [2, 14], "rounds": 2}
        self.open("loteria", "loteria", "luis", seats=["person"], options=options, friends=True, start="host")
        self.at("loteria", 0, "POST /ready", round=0)
        self.at("loteria", 0, "POST /settings", call_every=8, paused=True, round_options={"boards": 2})
        self.join("loteria", "rosa")
        claims = [{"move": f"paper:{printed['code']}:{board}"} for board in range(1, 13)]
        moves = "POST /api/tables/{loteria}/moves"
        while not any(self.send("ana at loteria", moves, claim).is_success for claim in claims):
            self.at("loteria", 0, "POST /moves", move="next")
            for move in self.at("loteria", 1, "GET")["view"]["legal"]:
                if move != "claim":  # which would end the round, perhaps before any printed board has won
                    self.at("loteria", 1, "POST /moves", move=move)
        self.ask_later(None, "GET /api/loteria/sets/{set}")
        return printed

    def lobby(self):
        self.open(
            "lobby", "mexican-train", "luis", seats=["person"], options=SHORT, friends=True, start="host"
        )
        for bot in ("master", "easy"):
            self.at("lobby", 0, "POST /bots", bot=bot)
        self.at("lobby", 0, "POST /removals", seat=2)
        self.at("lobby", 0, "POST /order", order=[0, 2, 1])
        self.seats["lobby"][1][0] = 2
        self.at("lobby", 0, "POST /settings", clock=3600, rulebook="club")
        self.ids["seat_link"] = self.at("lobby", 0, "POST /links", seat=2)["link"]

    def finished_matches(self):
        seats, options = ["person", "person", "easy"], {**SHORT, "hand": 4}
        self.open("rated", "mexican-train", "luis", seats=seats, options=options, rated=True)
        self.into_second_round("rated", 1000)
        for seat, who in self.seats["rated"]:
            assert self.at("rated", seat, "GET /rating")
            self.ask_later(who, "GET /api/tables/{rated}/rating")

        self.open("ended", "dominoes", "luis", rulebook="block", options={"hand": 2})
        self.at("ended", 0, "POST /settings", last_round=True)
        self.play("ended")
        for seat, who in enumerate(["ana", "luis"]):
            self.note_seat("rematch", who, self.at("ended", seat, "POST /rematch"))

        self.open("abandoned", "dominoes", "memo", rulebook="block", rated=True)
        self.ok("memo", "DELETE /api/me/player")
        self.seats["abandoned"].pop()
        self.turn("abandoned")

    def write_on(self, pad, *entries):
        for entry in entries:
            self.ok("ana", f"POST /api/pads/{{{pad}}}/entries", entry=entry)

    def score(self, pad, number, scores):
        cells = enumerate(scores)
        self.write_on(pad, *({"do": "score", "round": number, "player": at, "score": n} for at, n in cells))

    def pad(self):
        """A pad with a latecomer. Its last entry corrects a score from 7 to 17."""
        opened = self.ok("ana", "POST /api/pads", **PAD)
        self.ids["pad"], self.headers["pad token"] = (
            opened["pad"],
            {"Authorization": f"Bearer {opened['token']}"},
        )
        self.score("pad", 0, [0, 31, 12])
        self.write_on("pad", {"do": "join", "name": "Begoña"})
        self.score("pad", 1, [7, 0, 44, 9])
        correction = {"do": "score", "round": 1, "player": 0, "score": 17}
        self.retried_later("ana", "POST /api/pads/{pad}/entries", entry=correction)
        self.ids["pad_link"] = self.ok("ana", "POST /api/papers/{pad}/link")["key"]
        self.ask_later("pad token", "GET /api/pads/{pad}", "GET /api/pads/{pad}/sheet.csv")
        self.ask_later("luis", "GET /api/pads/{pad}")

    def night(self):
        """A club's rated night. Game 1 is scored; game 2 has a scored pad, and a table on screen."""

        def change(do, **more):
            return self.ok("ana", "POST /api/nights/{night}/changes", change={"do": do, **more})

        names = ["Ana", "Luis", "José", "Chelo"]
        self.ids["club"] = self.ok("ana", "POST /api/clubs", title="Los Martes")["club"]
        self.ok("ana", "POST /api/clubs/{club}/changes", change={"do": "add", "names": [*names, "Memo"]})
        setup = {"title": "Martes de dominó", "names": names, "size": 2, "options": {**SHORT, "rounds": 1}}
        opened = self.ok("ana", "POST /api/nights", **setup, club=self.ids["club"], rated=True)
        self.ids["night"] = opened["night"]
        self.headers["night token"] = {"Authorization": f"Bearer {opened['token']}"}

        first, second = change("seat", how="standing")["games"][0]["tables"]
        self.ids["first_pad"] = first["pad"]
        self.score("first_pad", 0, [0, 23])
        change("totals", pad=second["pad"], totals=[40, 10], rounds=1)

        first, second = change("seat", how="mix")["games"][1]["tables"]
        self.ids["screen_pad"], self.ids["second_pad"] = first["pad"], second["pad"]
        self.score("second_pad", 0, [15, 0])
        change("screen", pad=first["pad"])
        key = self.ok("ana", "POST /api/papers/{screen_pad}/link")["key"]
        self.seats["screen"] = [[0, "luis"], [1, "rosa"]]
        for seat, who in self.seats["screen"]:
            self.ok(who, "POST /api/papers/{screen_pad}/holders", key=key)
            seated = self.ok(who, "POST /api/nights/{night}/tables/{screen_pad}/seats", seats=[seat])
        self.ids["screen"] = seated["table"]
        self.play("screen", 3)
        self.ok(
            "ana", "POST /api/clubs/{club}/changes", change={"do": "merge", "name": "Memo", "into": "Guille"}
        )

        self.ask_later("night token", "GET /api/nights/{night}", "GET /api/nights/{night}/standings.csv")
        self.ask_later("ana", "GET /api/clubs/{club}", "GET /api/clubs/{club}/seasons.csv")
        self.ask_later("ana", "GET /api/pads/{first_pad}", "GET /api/pads/{screen_pad}")

    def family(self):
        """A family with a finished game, a finished pad, a game in play and Ana's daily try."""
        path, names = "/api/families/{family}", ["Ana", "Luis", "Chelo"]
        made = self.ok("ana", "POST /api/families", title="Los García", names=names, zone="Europe/Madrid")
        family = self.ids["family"] = made["family"]
        self.headers["family token"] = {"Authorization": f"Bearer {made['token']}"}
        self.ok("luis", f"POST {path}/devices", key=self.ok("ana", f"GET {path}/members/1/link")["key"])
        weekly = {"day": 6, "time": "16:00", "zone": "America/Mexico_City"}
        self.retried_later("ana", f"POST {path}/changes", change={"do": "weekly", "weekly": weekly})

        for table, moves in ("family_game", 1000), ("family_in_play", 2):
            self.open(table, "mexican-train", "luis", family=family, options={**SHORT, "rounds": 1})
            self.play(table, moves)
        pad = {"players": names, "options": {"rounds": 2}, "scores": [[0, 31, 12], [9, 0, 44]]}
        self.ids["family_pad"] = self.ok("ana", "POST /api/pads", family=family, **pad)["pad"]

        self.ids["daily"] = self.ok("ana", f"POST /api/daily/{date.today()}")["table"]
        while (view := self.ok("ana", "GET /api/tables/{daily}?seat=0")["view"])["waiting"]:
            if view["legal"]:
                self.ok("ana", "POST /api/tables/{daily}/moves?seat=0", move=view["legal"][-1])

        # Nothing is asked about the try, since the answers would depend on the date.
        self.ask_later("family token", f"GET {path}", f"GET {path}/games", f"GET {path}/members/2/link")
        self.ask_later(
            "luis", "GET /api/pads/{family_pad}", f"GET {path}/weekly.ics", f"GET {path}/results.csv"
        )
        self.ask_later("rosa", f"GET {path}")

    def settings(self):
        choices = {"dominoes": {"rulebook": "parejas", "options": {"target": 200}, "strength": "master"}}
        chosen = {"name": "Ana", "theme": "dark", "size": "large", "sound": False, "choices": choices}
        self.ok("ana", "PATCH /api/me/settings", **chosen)
        self.ok("luis", "PATCH /api/me/settings", name="Luis", language="es", deck="standard", listed=False)
        for who in BROWSERS:
            self.ask_later(who, "GET /api/me/player")
        self.ask_later("ana", "GET /api/me/player.csv")

    def questions_about_tables(self):
        for table, people in self.seats.items():
            path = f"/api/tables/{{{table}}}"
            self.ask_later(None, f"GET {path}/record")
            for seat, who in people:
                self.ask_later(who, f"GET {path}?seat={seat}")
        self.ask_later(None, "GET /api/tables/{train}")
        self.ask_later("luis", "GET /api/tables/{train}?seat=1", "GET /api/tables/{train}?seat=0")
        live = "WEBSOCKET /api/tables/{train}/live"
        token = self.headers["luis at train"]["Authorization"].split()[1]
        # The first socket shows who is away, before any other can change that.
        self.ask_later("ana", live, body={"seat": 0, "company": True})
        for greeting in ({}, {"token": token}, {"token": "wrong"}):
            self.ask_later(None, live, body=greeting)
        self.ask_later("luis", "WEBSOCKET /api/tables/{loteria}/live", body={"seat": 1, "lean": True})

    def questions_about_hidden_routes(self):
        self.ask_later("ana", *HIDDEN)
        self.ask_later("ana", "POST /api/pads/blank", body=PAD)
        self.ask_later("luis", "POST /api/nights/{night}/tables/{screen_pad}/seats", body={"seats": [9]})
        self.ask_later("luis", "GET /api/papers/{pad}/qr.svg?private=true")
        version = self.ok("ana", "GET /api/nights/{night}/tables/{screen_pad}")["version"]
        self.ask_later("ana", f"GET /api/nights/{{night}}/tables/{{screen_pad}}?after={version}")

    def bot_due(self):
        """A practice game with a move taken back, left while its slow bot has yet to move."""
        self.open("bot_due", "mexican-train", seats=["person", "steady"], options=SHORT)
        self.play("bot_due", 1)
        self.turn("bot_due")
        self.at("bot_due", 0, "POST /take-back")
        self.at("bot_due", 0, "POST /settings", pace="slow")
        while self.view("bot_due")["waiting"] == [0]:
            self.play("bot_due", 1)


def write_json(path, content):
    """Write a list with a line for each item, or an object with a line for each key."""
    written = json.JSONEncoder(ensure_ascii=False).encode
    if isinstance(content, list):
        lines, brackets = map(written, content), "[]"
    else:
        lines, brackets = [f"{written(key)}: {written(value)}" for key, value in content.items()], "{}"
    path.write_text("\n".join([brackets[0], ",\n".join(lines), brackets[1], ""]), "utf-8")


def write(folder, data):
    with Server(data) as server, Author(server.url) as author:
        author.tables_in_play()
        write_json(folder / "printed-set.json", author.loteria())
        author.lobby()
        author.finished_matches()
        author.pad()
        author.night()
        author.family()
        author.settings()
        author.questions_about_tables()
        author.questions_about_hidden_routes()
        write_json(folder / "record.json", author.at("rated", 0, "GET /record"))
        for form in ("csv", "xlsx"):
            sheet = author.send("ana", f"GET /api/pads/{{pad}}/sheet.{form}")
            (folder / f"pad.{form}").write_bytes(sheet.content)
        author.bot_due()
    with closing(sqlite3.connect(data / "sobremesa.sqlite3")) as database:
        (folder / "database.sql").write_text("\n".join([*database.iterdump(), ""]), "utf-8")
    (folder / "keys.json").write_text(json.dumps(author.keys, indent=1) + "\n", "utf-8")

    with Server(data, "--leaderboard") as server, Client(server.url, author.keys) as client:
        answers = [{**each, "answer": client.answer(**each)} for each in author.questions]
        routes = interface.routes(client.ok(None, "GET /openapi.json"))
        sheet = client.send(None, "POST /api/sheets/scores", content=(folder / "pad.csv").read_bytes())
    write_json(folder / "answers.json", answers)
    write_json(folder / "pad.json", sheet.json())
    write_json(folder / "routes.json", routes)
    write_json(folder / "commands.json", interface.commands())
    write_json(folder / "names.json", interface.names())


if __name__ == "__main__":
    [name] = sys.argv[1:]
    if (release := Path(__file__).with_name(name)).exists():
        sys.exit(f"{release} exists, and a release is never written again.")
    # The folder appears only when it is whole, since the tests take up any that has a database.
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as data:
        write(Path(folder), Path(data))
        release.mkdir()
        for file in Path(folder).iterdir():
            shutil.copy(file, release)
