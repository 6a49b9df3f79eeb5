from tests.families.families import Garcias
from tests.server.seats import ok


def test_the_members_who_are_ticked_are_seated_and_play_with_their_own_tokens(client):
    family = Garcias(client)
    table = family.table(2)
    assert [(seat["name"], seat["member"]) for seat in ok(family.get(table))["seats"]] == [
        ("Ana", 0),
        ("Chelo", 2),
    ]
    assert family.get(table, by=1).status_code == 403
    assert family.finish(table, 0, 2)["over"]


def test_only_a_member_opens_a_table_for_a_family(client):
    refused = client.post("/api/tables", json={"game": "dominoes", "family": Garcias(client).id})
    assert (refused.status_code, refused.json()["code"]) == (403, "not-a-member")


def test_somebody_with_only_the_link_sees_the_title_and_the_names(client):
    seen = ok(client.get(Garcias(client).path))
    assert (seen["title"], [each["name"] for each in seen["names"]]) == (
        "Los García",
        ["Ana", "Beto", "Chelo"],
    )
    assert "members" not in seen
