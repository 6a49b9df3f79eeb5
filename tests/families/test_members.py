import pytest
from sqlalchemy import select

from sobremesa.club.families import changes
from sobremesa.storage.schema import metadata
from tests.families.devices import Tablet, change, key_of
from tests.families.families import Garcias, bearer
from tests.server.seats import ok, refused

SHORT = {"set": 9, "hand": 3, "rounds": 1}


def names(view):
    return [each["name"] for each in view["names"]]


def stored(client):
    """Each SQL table's rows, as text."""
    with client.app.state.database.reading() as connection:
        return {name: str(connection.execute(select(table)).all()) for name, table in metadata.tables.items()}


@pytest.mark.parametrize(
    "asked",
    [
        {"do": "add", "names": ["Dora"]},
        {"do": "rename", "member": 2, "name": "Dora"},
        {"do": "remove", "member": 2},
        {"do": "organiser", "member": 1},
        {"do": "title", "title": "Mine"},
    ],
    ids=lambda asked: asked["do"],
)
def test_only_the_organiser_changes_the_roster(quick, asked):
    family = Garcias(quick)
    assert refused(change(family, by=1, **asked)) == (403, "not-organiser")
    assert refused(Tablet(family).ask("POST", "/changes", change=asked)) == (403, "not-a-member")
    ok(change(family, **asked))


def test_no_two_members_have_one_name(quick):
    family = Garcias(quick)
    assert refused(change(family, do="add", names=["BETO"])) == (409, "another-member")
    assert refused(change(family, by=1, do="rename", member=1, name="ána")) == (409, "another-member")
    ok(change(family, by=1, do="rename", member=1, name="Roberto"))
    assert names(ok(change(family, do="add", names=["Beto"]))) == ["Ana", "Roberto", "Chelo", "Beto"]


def test_a_family_has_only_so_many_people_ever(quick, monkeypatch):
    monkeypatch.setattr(changes, "MOST_MEMBERS_EVER", 3)
    family = Garcias(quick)
    ok(change(family, do="remove", member=1))
    assert refused(change(family, do="add", names=["Dora"])) == (429, "too-many-members")


def test_the_role_goes_only_to_somebody_who_can_use_it(quick):
    family = Garcias(quick)
    ok(change(family, do="add", names=["Dora"]))
    assert refused(change(family, do="organiser", member=3)) == (409, "no-device")
    assert refused(change(family, do="remove", member=0)) == (409, "organiser-stays")
    ok(change(family, do="organiser", member=1))
    assert refused(family.get("/members/2/link")) == (403, "not-organiser")


def test_a_removed_member_loses_her_seats_and_comes_back_only_with_a_new_link(client):
    family = Garcias(client)
    finished, playing, tablet = family.table(1, 2, options=SHORT), family.table(1), Tablet(family, 1)
    family.finish(finished, 0, 1, 2)
    key = key_of(family, 1)
    assert names(ok(change(family, do="remove", member=1))) == ["Ana", "Chelo"]
    assert [each["why"] for each in tablet.look()["shut_out"]] == ["removed"]
    assert ok(family.get(playing))["seats"][1]["departed"]
    assert [each["name"] for each in ok(family.get(finished))["seats"]] == ["Ana", "Beto", "Chelo"]
    rematch = ok(family.post(f"{finished}/rematch"))["table"]
    assert "Beto" not in family.get(f"/api/tables/{rematch}").text
    assert names(ok(change(family, do="add", names=["Beto"]))) == ["Ana", "Beto", "Chelo"]
    assert (tablet.look()["mine"], key_of(family, 1) == key) == ([], False)


@pytest.mark.parametrize("removed", [False, True])
def test_somebody_who_deletes_her_data_leaves_no_name_behind(client, removed):
    family = Garcias(client)
    tablet, tables = Tablet(family, 1), [family.table(1, options=SHORT), family.table(1)]
    family.finish(tables[0], 0, 1)
    for by in (0, 1):
        assert family.post(f"{tables[1]}/talk", by, phrase="hello", to=1 - by).is_success
    tables.append(f"/api/tables/{ok(family.post(f'{tables[0]}/rematch'))['table']}")
    tables.append(f"/api/tables/{ok(family.post(f'{tables[0]}/practice', round=0))['table']}")
    ok(change(family, do="rename", member=1, name="Roberto"))
    ok(change(family, do="title", title="Beto's family"))
    assert len(ok(tablet.ask("GET", "/api/me/player"))["matches"]) == 1
    if removed:
        ok(change(family, do="remove", member=1))
    assert tablet.ask("DELETE", "/api/me/player").status_code == 204
    assert names(family.look()) == ["Ana", "Chelo"]
    shown = {path: family.get(path).text for table in tables for path in (table, f"{table}/record")}
    everything = stored(client) | shown
    assert [place for place, text in everything.items() if "Beto" in text or "Roberto" in text] == []


def test_her_name_leaves_a_guests_seat_that_counted_for_her_and_stays_with_a_namesake_beside_her(quick):
    family = Garcias(quick)
    tables = [family.table(*members, friends=True) for members in ([], [1])]
    for table in tables:
        ok(Tablet(family).ask("POST", f"{table}/seats", name="Beto"))
    assert Tablet(family, 1).ask("DELETE", "/members/1").status_code == 204
    assert ["Beto" in family.get(table).text for table in tables] == [False, True]


def test_a_members_token_deletes_her_data_and_not_that_of_the_cookies_member(quick):
    family = Garcias(quick)
    headers = bearer(family.tokens[1]) | {"cookie": f"sobremesa={Tablet(family, 2).secret}"}
    assert quick.delete("/api/me/player", headers=headers).status_code == 204
    assert names(family.look()) == ["Ana", "Chelo"]


def test_deleting_a_shared_tablets_data_only_signs_it_out(quick):
    family = Garcias(quick)
    tablet = Tablet(family, 1, 2)
    assert tablet.ask("DELETE", "/api/me/player").status_code == 204
    assert (names(tablet.look()), tablet.look()["mine"]) == (["Ana", "Beto", "Chelo"], [])


def test_the_role_passes_on_when_the_organiser_leaves_and_the_last_takes_the_family_along(quick):
    family = Garcias(quick, ["Ana", "Beto"])
    tablet = Tablet(family, 0, 1)
    assert refused(Tablet(family, 1).ask("DELETE", "/members/0")) == (403, "not-a-member")
    assert tablet.ask("DELETE", "/members/0").status_code == 204
    assert (names(tablet.look()), tablet.look()["organiser"]) == (["Beto"], 1)
    assert tablet.ask("DELETE", "/members/1").status_code == 204
    assert tablet.ask("GET").status_code == 404


def test_deleting_a_family_deletes_all_that_hangs_on_it(client):
    family = Garcias(client)
    family.finish(family.table(1, options=SHORT), 0, 1)
    family.table(1, 2)
    assert refused(Tablet(family, 1).ask("DELETE")) == (403, "not-organiser")
    assert Tablet(family, 0).ask("DELETE").status_code == 204
    assert [name for name, rows in stored(client).items() if family.id in rows or "Beto" in rows] == []
