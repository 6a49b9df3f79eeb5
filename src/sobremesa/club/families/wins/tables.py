"""The result of a family's table, which is stored in the transaction of the move that finishes it."""

from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import Connection

from sobremesa.club.families.family import Family
from sobremesa.club.families.wins.result import Place, Result, match_names
from sobremesa.club.families.wins.totals import find_result, store_result
from sobremesa.core.moves import Seat
from sobremesa.storage.database import Database
from sobremesa.storage.documents import Transaction
from sobremesa.storage.results import Outcome
from sobremesa.tables.errors import NotFound
from sobremesa.tables.keys import member_key, member_number
from sobremesa.tables.table import Table


def count_table(database: Database, connection: Connection, table: Table, outcome: Outcome) -> None:
    """Count a finished table for its family, or correct it after a late claim.

    The table's row is locked already. Nothing that has a family's lock waits for a table's.
    """
    id = table.setup.family
    if not id or table.practice or not outcome.rounds:
        return
    if not any(
        event["kind"] in ("moved", "ended") or "family" in event.get("setup", ()) for event in table.unsaved
    ):
        return
    transaction = Transaction(database, connection)
    transaction.lock(id)
    with suppress(NotFound):  # the family has been deleted
        family, before = Family.load(transaction, id), find_result(transaction, id, outcome.id)
        if before:  # seats may have been given up or renamed since
            who = {place.seat: place.member for place in before.places if place.seat < len(table.chairs)}
        else:
            who = _seated(table, family, id)
        result = Result(
            id=outcome.id,
            source=table.id,
            at=outcome.at,
            year=family.year_at(outcome.at),
            game=outcome.game,
            rulebook=outcome.rulebook,
            options=outcome.options,
            rounds=outcome.rounds,
            cut_short=table.ended,
            face_up=table.setup.face_up,
            places=[*_places(table, outcome, who), *_on_paper(table, family, who)],
        )
        store_result(transaction, id, result.correcting(before), before)


def _seated(table: Table, family: Family, id: str) -> dict[Seat, int | None]:
    """The member, or None, in each seat that played. A host who only called the cards did not."""
    chairs = table.chairs
    dealt = {chair.person: chair.browser for chair in table.dealt_to if chair.person}
    keyed: dict[Seat, int] = {}
    names: dict[Seat, str] = {}
    for seat, chair in sorted(enumerate(chairs), key=lambda each: each[1].person or float("inf")):
        if not (chair.person or chair.departed) or chair.bot_from == 0:
            continue
        key = dealt.get(chair.departed) if chair.departed else chair.browser
        if (number := member_number(key)) is None or key != member_key(id, number):
            names[seat] = chair.name or ""
        elif number not in keyed.values():  # or she left this seat, and sat down in another
            keyed[seat] = number
    found = keyed | match_names(family, names, keyed.values())
    calling = [] if table.setup.host_plays else [table.host]
    return {seat: found.get(seat) for seat, chair in enumerate(chairs) if chair.person not in calling}


def _places(table: Table, outcome: Outcome, who: dict[Seat, int | None]) -> Iterator[Place]:
    match, dealt = table.match, [chair.person for chair in table.dealt_to]
    trains = [match.game.train_lengths(played["moves"]) for played in table.rounds if "scores" in played]
    for finish in outcome.finishes:
        if (seat := finish.seat) not in who:
            continue
        place = Place(
            seat=seat,
            side=finish.side,
            member=who[seat],
            place=finish.place,
            total=finish.score,
            won=finish.won,
        )
        if finish.bot:
            yield place.model_copy(update={"member": None, "bot": True})
            if who[seat] is not None:  # she left, and so is behind all who stayed
                yield place.model_copy(update={"place": len(outcome.finishes) + 1, "won": False})
            continue
        if table.chairs[seat].person in dealt[seat : seat + 1]:  # the same person played all of it
            place.scores = [row[seat] for row in match.scores]
            place.train = max(each.get(seat, 0) for each in trains)
        yield place


def _on_paper(table: Table, family: Family, who: dict[Seat, int | None]) -> Iterator[Place]:
    """The printed boards that won a round. Nothing is known of the others."""
    if not (paper := table.match.with_paper):
        return
    players = dict(enumerate(paper["players"], len(table.chairs)))
    members = match_names(family, {seat: each["name"] or "" for seat, each in players.items()}, who.values())
    for seat in players:
        total = paper["totals"][seat]
        place = 1 + sum(other > total for other in paper["totals"])
        won = seat in paper["winners"]
        yield Place(seat=seat, side=seat, member=members.get(seat), place=place, total=total, won=won)
