from fastapi.testclient import TestClient

from tests.server.seats import BASE, ok, refused


class Organiser:
    def __init__(self, client):
        self.client = client
        self.club = ok(client.post("/api/clubs", json={"title": "Los Martes"}))["club"]
        self.path = f"/api/clubs/{self.club}"

    def do(self, what, **change):
        return self.client.post(f"{self.path}/changes", json={"change": {"do": what, **change}})

    def night(self, rated=True, **scores):
        """Play a night of one table and one round, and return that table's pad."""
        setup = {"title": "Martes", "names": list(scores), "options": {"rounds": 1}, "rated": rated}
        night = ok(self.client.post("/api/nights", json={**setup, "club": self.club}))["night"]
        seated = ok(self.client.post(f"/api/nights/{night}/changes", json={"change": {"do": "seat"}}))
        [table] = seated["games"][0]["tables"]
        self.write(table["pad"], **scores)
        return table["pad"]

    def write(self, pad, **scores):
        names = [player["name"] for player in ok(self.client.get(f"/api/pads/{pad}"))["players"]]
        for name, score in scores.items():
            entry = {"do": "score", "round": 0, "player": names.index(name), "score": score}
            ok(self.client.post(f"/api/pads/{pad}/entries", json={"entry": entry}))

    def look(self):
        return ok(self.client.get(self.path))

    def season(self, number=-1):
        return [
            (line["name"], line["wins"], line["nights"]) for line in self.look()["seasons"][number]["table"]
        ]

    def ratings(self):
        return {
            line["name"]: (line["rating"], line["games"]) for line in self.look()["leaderboards"][0]["lines"]
        }


def test_a_season_adds_up_its_nights_and_two_spellings_become_one_person(client):
    club = Organiser(client)
    ok(club.do("add", names=["José", "Ana", "Chelo"]))
    club.night(Jose=0, Ana=9)
    club.night(Pepe=0, Ana=9)
    club.night(Pepe=5, Ana=0)
    assert sorted(club.season()) == [("Ana", 1, 3), ("José", 1, 1), ("Pepe", 1, 2)]
    assert refused(club.do("merge", name="Pepe", into="Ana")) == (409, "two-people")
    ok(club.do("remove", name="Chelo"))
    roster = ok(club.do("merge", name="Pepe", into="José"))["roster"]
    assert roster == [{"name": "Ana", "also": []}, {"name": "José", "also": ["Pepe"]}]
    assert (club.season(), club.ratings()["José"][1]) == ([("José", 2, 3), ("Ana", 1, 3)], 3)
    ok(club.do("part", name="Pepe"))
    assert len(club.season()) == 3

    ok(club.do("merge", name="Ana", into="=Anita"))
    ok(club.do("season", title="Spring"))
    club.night(Ana=0, Pepe=9, rated=False)
    assert (club.season(), len(club.season(0))) == ([("=Anita", 1, 1), ("Pepe", 0, 1)], 3)
    assert club.ratings()["=Anita"][1] == 3
    assert ",'=Anita," in client.get(f"{club.path}/seasons.csv").text
    stranger = TestClient(client.app, base_url=BASE)
    assert ok(stranger.get(club.path))["holds"] is False
    night = {"title": "Mine", "names": ["A", "B"], "club": club.club}
    assert refused(stranger.post("/api/nights", json=night)) == (403, "only-follows")


def test_correcting_a_result_recomputes_the_ratings_that_followed(client):
    wrong, right = Organiser(client), Organiser(client)
    pad = wrong.night(Ana=30, Luis=4)
    right.night(Ana=3, Luis=4)
    for club in (wrong, right):
        club.night(Luis=0, Rosa=9)
    assert wrong.ratings()["Rosa"] != right.ratings()["Rosa"]
    wrong.write(pad, Ana=3)
    assert wrong.ratings() == right.ratings()
    assert {(line["provisional"], line["place"]) for line in wrong.look()["leaderboards"][0]["lines"]} == {
        (True, None)
    }
