"""Somebody who runs a club and its nights over HTTP."""

from tests.server.seats import ok


class Club:
    def __init__(self, client):
        self.client = client
        self.id = ok(client.post("/api/clubs", json={"title": "Los Martes"}))["club"]
        self.path = f"/api/clubs/{self.id}"

    def do(self, do, id=None, **change):
        return self.client.post(f"{self.path}/changes", json={"id": id, "change": {"do": do, **change}})

    def look(self):
        return ok(self.client.get(self.path))

    def night(self, *names, size=2, rounds=1, **more):
        """Start a rated night, and seat its first game in the order of `names`."""
        setup = {
            "title": "Martes",
            "names": names,
            "size": size,
            "options": {"rounds": rounds},
            "rated": True,
            **more,
        }
        night = ClubNight(
            self.client, ok(self.client.post("/api/nights", json={**setup, "club": self.id}))["night"]
        )
        ok(night.do("seat", how="standing"))
        return night

    def played(self, *names):
        """Play and finish a night of one game, in which the earlier name wins at each table of two."""
        night = self.night(*names)
        for pad in night.pads:
            night.score(pad, 0, 9)
        ok(night.do("set", finished=True))
        return night


class ClubNight:
    def __init__(self, client, id):
        self.client, self.id, self.path = client, id, f"/api/nights/{id}"

    def do(self, do, **change):
        return self.client.post(f"{self.path}/changes", json={"change": {"do": do, **change}})

    def look(self):
        return ok(self.client.get(self.path))

    @property
    def names(self):
        return [person["name"] for person in self.look()["people"]]

    @property
    def pads(self):
        return [table["pad"] for game in self.look()["games"] for table in game["tables"]]

    def enter(self, pad, do, **entry):
        return self.client.post(f"/api/pads/{pad}/entries", json={"entry": {"do": do, **entry}})

    def score(self, pad, *scores):
        for player, score in enumerate(scores):
            ok(self.enter(pad, "score", round=0, player=player, score=score))
