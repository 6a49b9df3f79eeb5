"""Turns a finished match into the result that is stored for each seat, and that outlasts the table."""

from sobremesa.core.moves import Seat
from sobremesa.storage.results import Finish, Outcome
from sobremesa.tables.chairs import PERSON, Chair
from sobremesa.tables.keys import hashed
from sobremesa.tables.rated import share_a_device
from sobremesa.tables.table import Table


def outcome_of(table: Table) -> Outcome | None:
    """Return a finished match's result, or None for a lesson, a deal tried again or the deal of the day."""
    setup, match = table.setup, table.match
    if setup.guided or setup.practice_of or setup.daily:
        return None
    # A rated seat stays with whoever was dealt it, so that neither leaving nor moving it dodges the result.
    chairs = table.dealt_to if setup.rated else table.chairs
    left = [
        chair.person is not None and (chair.person != now.person or now.gave_up)
        for chair, now in zip(chairs, table.chairs, strict=True)
    ]
    players, with_paper = _players(table, chairs), match.with_paper
    winners = with_paper["winners"] if with_paper else match.winners
    on_paper = with_paper["totals"][len(chairs) :] if with_paper else []
    ranks = [
        (
            all(left[seat] for seat in side),
            match.game.rank(match.options, [row[side[0]] for row in match.scores]),
        )
        for side in match.sides
    ]
    finishes = []
    for number, (side, rank) in enumerate(zip(match.sides, ranks, strict=True)):
        for seat in side:
            place = 1 + sum(other < rank for other in ranks)
            place += sum(wins > match.totals[seat] for wins in on_paper)
            if left[seat] and not rank[0]:  # a partner played on
                place = len(ranks)
            finishes.append(
                Finish(
                    seat=seat,
                    player=players.get(seat),
                    name=chairs[seat].name,
                    bot=None if chairs[seat].kind == PERSON else chairs[seat].kind,
                    side=number,
                    place=place,
                    score=match.totals[seat],
                    won=place == 1 and not left[seat] if any(left) else seat in winners,
                    gave_up=left[seat],
                )
            )
    return Outcome(
        id=match_id(table),
        at=table.played_at,
        game=match.game.name,
        rulebook=match.rulebook.name,
        options=dict(match.options),
        rounds=len(match.scores),
        rated=setup.rated and not share_a_device(chairs),
        finishes=finishes,
    )


def match_id(table: Table) -> str:
    """Return the id of a table's match. It is not the table's, which can be used again once deleted."""
    return hashed("match", table.id, table.dealt_at)[:32]


def _players(table: Table, chairs: list[Chair]) -> dict[Seat, str]:
    """Return the browser that each seat's result counts for. On a shared device, the first to sit has it."""
    seats: dict[str, Seat] = {}
    for seat, chair in sorted(enumerate(chairs), key=lambda each: each[1].person or 0):
        if chair.browser and (table.setup.host_plays or chair.person != table.host):
            seats.setdefault(chair.browser, seat)
    return {seat: browser for browser, seat in seats.items()}
