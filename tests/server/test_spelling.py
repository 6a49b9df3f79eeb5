"""Correcting a name in a club."""

import pytest

from sobremesa.club import spelling
from sobremesa.storage.database import Unavailable
from tests.server.clubs import Club
from tests.server.seats import ok, refused


def wins(club):
    return {line["name"]: line["wins"] for line in club.look()["seasons"][0]["table"]}


@pytest.mark.parametrize("do", ["rename", "merge"])
def test_a_corrected_spelling_shows_everywhere(quick, do):
    club = Club(quick)
    past, tonight = club.played("Guilermo", "Ana"), club.night("Ana", "guilermo")
    views = [past.path, tonight.path, *(f"/api/pads/{pad}" for pad in past.pads + tonight.pads)]
    views += [f"{tonight.path}/tables/{tonight.pads[0]}"]
    polls = [f"{path}?after={ok(quick.get(path))['version']}" for path in views]

    view = ok(club.do(do, name="Guilermo", into="Guillermo"))
    assert view["roster"][1] == {"name": "Guillermo", "also": ["Guilermo"]}
    assert view["seasons"][0]["nights"][0]["winners"] == ["Guillermo"]
    assert (wins(club)["Guillermo"], view["leaderboards"][0]["lines"][0]["name"]) == (1, "Guillermo")
    exports = [
        f"{club.path}/seasons.csv",
        f"{past.path}/standings.csv",
        f"/api/pads/{past.pads[0]}/sheet.csv",
    ]
    for path in [*polls, *exports, f"/night/{tonight.id}/print/cards"]:
        text = quick.get(path).text
        assert ("Guillermo" in text, "uilermo" in text) == (True, False), path


def test_an_accent_is_a_correction_too(quick):
    night = (club := Club(quick)).played("Jose", "Ana")
    ok(club.do("rename", name="Jose", into="José"))
    assert (night.names, wins(club)) == (["José", "Ana"], {"José": 1, "Ana": 0})


def test_renaming_onto_another_member_is_refused_in_any_spelling_and_even_if_they_were_removed(quick):
    club = Club(quick)
    night = club.played("Pepe", "Ana")
    ok(club.do("add", names=["José", "Chelo"]))
    ok(club.do("rename", name="Chelo", into="Consuelo"))
    before = ok(club.do("remove", name="José"))
    for into in ["jose", "Consuelo", "Chelo"]:
        assert refused(club.do("rename", name="Pepe", into=into)) == (409, "another-member")
    assert refused(club.do("rename", name="Pepe", into="Ana")) == (409, "two-people")
    assert (club.look(), night.names) == (before, ["Pepe", "Ana"])


def test_undoing_a_merge_gives_each_their_own_name_and_results_back(client):
    club = Club(client)
    his, hers = club.played("Alex", "Ana"), club.played("Ana", "Alejandra")
    ok(club.do("merge", name="Alex", into="Alejandra"))
    ok(club.do("rename", name="Alejandra", into="Alejandra M."))
    assert (his.names[0], hers.names[1], wins(club)["Alejandra M."]) == ("Alejandra M.", "Alejandra M.", 1)
    ok(club.do("part", name="Alex"))
    assert (his.names[0], hers.names[1]) == ("Alex", "Alejandra M.")
    assert ok(client.get(f"/api/pads/{his.pads[0]}"))["players"][0]["name"] == "Alex"
    assert wins(club) == {"Alex": 1, "Ana": 1, "Alejandra M.": 0}


def test_an_old_spelling_that_is_typed_at_a_later_night_is_corrected_and_no_other(quick):
    (club := Club(quick)).played("Pepe", "Ines", "Guilermo", "ana")
    for name, into in [("Pepe", "José"), ("Ines", "Inés"), ("Guilermo", "Guillermo")]:
        ok(club.do("rename", name=name, into=into))
    assert club.night("Pepe", "Ines").names == [
        "Pepe",
        "Ines",
    ]  # a program may look for the names that it sent
    night = club.night("Pepe", "Ana", "Guilermo", size=3, respell=True)
    add = {"do": "add", "name": "Ines", "table": 1}
    ok(quick.post(f"{night.path}/changes", json={"change": add, "respell": True}))
    on_the_pad = [player["name"] for player in ok(quick.get(f"/api/pads/{night.pads[0]}"))["players"]]
    assert night.names == on_the_pad == ["José", "Ana", "Guillermo", "Inés"]
    ok(club.do("part", name="Pepe"))
    assert night.names[0] == "Pepe"


def test_what_the_first_release_corrected_reaches_the_old_nights_with_the_next_one(quick):
    old = (club := Club(quick)).played("Pepe", "Ana")
    with quick.app.state.documents.writing() as transaction:
        document = transaction.find(club.id)
        document.body["members"] = [{"name": "José", "also": ["Pepe"], "active": True}]
        transaction.save(document)
    club.night("Ana", "Luis", respell=True)
    assert old.names == ["José", "Ana"]


def test_a_name_that_the_night_changes_afterwards_is_that_new_person(quick):
    night = (club := Club(quick)).played("Pepe", "Ana")
    ok(club.do("rename", name="Pepe", into="José"))
    ok(night.do("rename", person=0, name="Memo"))
    assert wins(club) == {"Memo": 1, "Ana": 0}


def test_two_people_at_one_night_stay_two(quick):
    club = Club(quick)
    club.played("Pepe", "Ana")
    both = club.night("Pepe", "José")
    ok(club.do("rename", name="Pepe", into="José"))
    assert both.names == ["Pepe", "José"]

    late = club.night("Ana", "Luis")
    ok(club.do("rename", name="Ana", into="Anita"))
    ok(late.do("add", name="Ana", table=1))
    late.score(late.pads[0], 0, 5, 9)
    assert wins(club) == {"José": 1, "Anita": 1, "Luis": 0, "Ana": 0}


def test_a_correction_that_failed_halfway_is_finished_by_its_retry(quick, monkeypatch):
    club = Club(quick)
    nights = [club.played("Pepe", "Ana") for _night in range(2)]
    renames = [spelling.rename_on_pads]

    def works_once(*arguments):
        if not renames:
            raise Unavailable("the disk is full")
        return renames.pop()(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(spelling, "rename_on_pads", works_once)
        assert club.do("rename", id="once", name="Pepe", into="José").status_code == 503
    assert (sorted(night.names[0] for night in nights), wins(club)["José"]) == (["José", "Pepe"], 2)
    ok(club.do("rename", id="once", name="Pepe", into="José"))
    assert [night.names[0] for night in nights] == ["José", "José"]
