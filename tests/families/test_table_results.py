"""How a game on screen counts for its family."""

from unittest.mock import Mock

import pytest

from sobremesa.club.families.wins import tables
from sobremesa.games.loteria.rules.printed_sets import PrintedSet
from sobremesa.storage.database import Unavailable
from sobremesa.tables.commands import play
from tests.families.families import Garcias, on_sqlite
from tests.families.wins import counts, records
from tests.server.seats import Seat, move, ok, play_match, play_round

TINY = {"set": 9, "hand": 3, "rounds": 1}
FEW_CARDS = list(range(25, 55))


def seat_of(family, table, member):
    """A member's seat, held by her token in the family."""
    number = ok(family.get(table, member))["view"]["seat"]
    held = {"table": table.rpartition("/")[2], "seat": number, "token": family.tokens[member]}
    return Seat(family.client, Mock(status_code=201, json=lambda: held))


def seated(family, *others, **setup):
    table = family.table(*others, **{"options": TINY, **setup})
    return [seat_of(family, table, member) for member in (0, *others)]


def as_shown(seat, **seats):
    """What the table's own results say of these members' seats."""
    winners = seat.view["winners"]
    return {"Ana": (0, 0), "Beto": (0, 0), "Chelo": (0, 0)} | {
        name: (1, at in winners) for name, at in seats.items()
    }


def test_a_game_against_the_computer_counts_once_and_outlasts_its_table(client):
    family, before = Garcias(client), {}
    for games in (1, 2):  # the second table has the id of the first
        [ana] = seated(family, seats=["person", "greedy"], id="x" * 40)
        play_match(ana)
        view = ana.view
        before[games] = view["winners"].count(0)
        if games == 1:
            trains = [value for kind, _of, value, _names in records(family) if kind == "longest-train"]
            assert sum(trains) == len(view["trains"]["0"])
        ok(ana.post("rematch"))
        assert ana.ask("DELETE").status_code == 204
        assert counts(family)["Ana"] == (games, sum(before.values()))


def test_the_last_move_and_the_result_are_stored_together_and_a_deleted_family_blocks_neither(
    client, monkeypatch
):
    family = Garcias(client)
    first, second = seated(family, 1), seated(family, 1)
    with monkeypatch.context() as patched:
        patched.setattr(tables.Transaction, "bump_version", Mock(side_effect=Unavailable("the disk is full")))
        with pytest.raises(AssertionError, match="storage-failed"):
            play_match(*first)
    assert (first[0].view["over"], counts(family)["Ana"]) == (False, (0, 0))
    play_match(*first)
    assert counts(family) == as_shown(first[0], Ana=0, Beto=1)

    store = client.app.state.store
    with client.app.state.documents.writing() as transaction:
        transaction.delete(family.id)

    def play_out(table):
        while waiting := table.match.waiting:
            play.move(table, waiting[0], str(table.match.legal(waiting[0])[0]))

    assert store.change(second[0].table, play_out, lambda table: table.over)


@on_sqlite
def test_a_guests_seat_counts_by_name_unless_that_member_is_seated_and_a_bots_never(client):
    family = Garcias(client)
    host = Seat(
        client,
        family.post(
            "/api/tables",
            family=family.id,
            game="mexican-train",
            options=TINY,
            seats=["person"] * 3 + ["greedy"],
        ),
    )
    guests = [host.invite(name) for name in ("ana", "BETO")]
    bot = host.look()["seats"][3]["name"]
    family.edit(lambda own, *_: own.members[2].also.append(bot))
    play_match(host, *guests)
    assert counts(family) == as_shown(host, Ana=0, Beto=2)


@on_sqlite
def test_a_table_that_joins_a_family_after_its_end_counts_then(client):
    family, host = Garcias(client), Seat.open(client, "greedy", options=TINY)
    play_match(host)
    client.app.state.store.change(host.table, lambda table: table.add("set", setup={"family": family.id}))
    assert counts(family) == as_shown(host, Ana=0)


@on_sqlite
def test_a_leaver_has_lost_if_she_finished_a_round_and_otherwise_has_not_played(client):
    family = Garcias(client)
    ana, beto, _chelo = seated(family, 1, 2, options={**TINY, "rounds": 3})
    ok(ana.post("removals", seat=2))
    play_round(ana, beto)
    assert beto.ask("DELETE").status_code == 204
    ok(ana.post("ready", round=1))
    play_round(ana)
    ok(ana.post("settings", last_round=True))
    assert counts(family) == as_shown(ana, Ana=0) | {"Beto": (1, 0)}
    assert family.look()["wins"]["standings"][0]["ahead"] == {"0": {"1": 1}}


@pytest.mark.slow
@on_sqlite
def test_a_lesson_and_a_game_with_a_move_taken_back_do_not_count_and_face_up_sets_no_record(client):
    family = Garcias(client)
    [ana] = seated(family, options={**TINY, "hand": 7})
    ok(move(ana))
    ok(ana.post("take-back"))
    play_match(ana)
    play_match(*seated(family, guided=True))
    assert family.look()["wins"]["latest"] == []
    play_match(*seated(family, 1, face_up=True))
    assert (counts(family)["Beto"][0], records(family)) == (1, [])


@on_sqlite
def test_a_late_claim_for_a_paper_board_changes_the_result_and_a_host_who_only_calls_has_not_played(client):
    family, code = Garcias(client), PrintedSet(2026, 30, frozenset(FEW_CARDS)).code
    ana, beto = seated(family, 1, game="loteria", options={"without": FEW_CARDS})
    client.app.state.store.change(ana.table, lambda table: table.add("set", setup={"host_plays": False}))
    for _card in range(25):
        ok(ana.post("moves", move="next"))
    assert counts(family) == {"Ana": (0, 0), "Beto": (1, 0), "Chelo": (0, 0)}
    assert beto.ask("DELETE").status_code == 204
    ok(ana.post("moves", move=f"paper:{code}:17:chelo"))
    assert counts(family) == {"Ana": (0, 0), "Beto": (1, 0), "Chelo": (1, 1)}
    ok(ana.post("moves", move=f"paper:{code}:17:Ana"))
    assert counts(family) == {"Ana": (1, 1), "Beto": (1, 0), "Chelo": (0, 0)}
