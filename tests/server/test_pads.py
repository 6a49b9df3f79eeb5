from concurrent.futures import ThreadPoolExecutor

from fastapi.testclient import TestClient

from tests.server.seats import BASE, ok, refused


def open_pad(client, **setup):
    return ok(client.post("/api/pads", json={"players": ["Ana", "Luis"], **setup}))


def score(client, pad, player, score, **more):
    entry = {"do": "score", "round": 0, "player": player, "score": score}
    return client.post(f"/api/pads/{pad}/entries", json={"entry": entry, **more})


def test_a_link_follows_a_pad_and_only_the_private_one_writes(client):
    pad, friend = open_pad(client)["pad"], TestClient(client.app, base_url=BASE)
    first = ok(friend.get(f"/api/pads/{pad}"))
    assert friend.get(f"/api/pads/{pad}?after={first['version']}").status_code == 204
    ok(score(client, pad, 0, 12))
    seen = ok(friend.get(f"/api/pads/{pad}?after={first['version']}"))
    assert (seen["totals"], seen["holds"]) == ([12, 0], False)
    for answer in (
        score(friend, pad, 1, 5),
        friend.post(f"/api/papers/{pad}/link"),
        friend.get(f"/api/papers/{pad}/qr.svg?private=true"),
        friend.delete(f"/api/papers/{pad}"),
    ):
        assert refused(answer) == (403, "only-follows")

    links = ok(client.post(f"/api/papers/{pad}/link"))
    assert links["private"] == f"{BASE}/pad/{pad}#{links['key']}"
    assert refused(friend.post(f"/api/papers/{pad}/holders", json={"key": "guess"})) == (404, "no-such-link")
    assert friend.post(f"/api/papers/{pad}/holders", json={"key": links["key"]}).status_code == 204
    assert ok(score(friend, pad, 1, 5))["totals"] == [12, 5]
    assert f"/pad/{pad}" in friend.get("/").text
    assert client.delete(f"/api/papers/{pad}").status_code == 204
    assert refused(friend.get(f"/api/pads/{pad}")) == (404, "not-found")
    assert refused(friend.get("/api/pads/%00?after=1")) == (404, "not-found")


def test_a_retry_has_no_second_effect_and_a_stale_undo_none(client):
    opened = open_pad(client, id="a long and random id")
    assert open_pad(client, id="a long and random id") == opened
    program = TestClient(client.app, base_url=BASE, headers={"Authorization": f"Bearer {opened['token']}"})
    pad = opened["pad"]
    version = ok(score(program, pad, 0, 12, id=1))["version"]
    ok(score(program, pad, 0, 21))
    assert ok(score(program, pad, 0, 12, id=1))["totals"] == [21, 0]
    assert refused(score(program, pad, 0, 13, id=1)) == (409, "id-reused")
    undo = {"entry": {"do": "undo"}, "version": version}
    assert refused(program.post(f"/api/pads/{pad}/entries", json=undo)) == (409, "stale")


def test_scores_entered_at_once_are_all_kept(client):
    pad = open_pad(client, players=list("ABCDEFGH"))["pad"]
    with ThreadPoolExecutor(8) as phones:
        list(phones.map(lambda player: ok(score(client, pad, player, player + 1)), range(8)))
    assert ok(client.get(f"/api/pads/{pad}"))["scores"] == [[1, 2, 3, 4, 5, 6, 7, 8]]


def test_a_pad_is_saved_as_a_spreadsheet_and_opened_again(client):
    stays = [{}, {"start": 9, "joined": 1}]
    pad = open_pad(client, scores=[[9, None], [0, 4]], stays=stays, options={"rounds": 2})["pad"]
    saved = client.get(f"/api/pads/{pad}/sheet.xlsx")
    assert saved.headers["content-disposition"].startswith('attachment; filename="Mexican-Train-')
    found = ok(client.post("/api/sheets/scores", content=saved.content))
    again = ok(client.get(f"/api/pads/{open_pad(client, **found)['pad']}"))
    assert (again["totals"], again["winners"]) == (found["totals"], found["winners"]) == ([9, 13], [0])


def test_scores_that_do_not_fit_the_players_open_no_pad(client):
    def opening(**setup):
        return refused(client.post("/api/pads", json={"players": ["Ana", "Luis"], **setup}))

    assert opening(scores=[[1, 2, 3]]) == (422, "bad-scores")
    assert opening(scores=[[1, 2]], stays=[{"left": 0}]) == (422, "not-playing")
    pairs = {"game": "dominoes", "options": {"teams": True}, "players": list("ABCD")}
    assert opening(**pairs, scores=[[5, 0, 0, 0]]) == (422, "bad-scores")


def test_a_pad_follows_the_twists(client):
    wild = ok(client.get(f"/api/pads/{open_pad(client, rulebook='wild')['pad']}"))
    assert wild["worth"]["12-12"] == 48

    path = f"/api/pads/{open_pad(client, options={'objective': 'go-out', 'rounds': 2})['pad']}"
    for number, winner in enumerate([None, 1, 1]):
        entry = {"do": "close", "round": number, "winner": winner, "score": 1}
        view = ok(client.post(f"{path}/entries", json={"entry": entry}))
    assert (view["engines"], view["totals"], view["winners"]) == (["12-12", "12-12", "11-11"], [0, 2], [1])
