"""Matches with plain boards: seat 0's holds 1 to 16 in order, seat 1's 2 to 17, and so on."""

import sobremesa
from sobremesa.games.loteria.rules.cards import in_use


def record(calls=(), seats=2, **options):
    each, cards = options.get("boards", 1), in_use(options.get("without", []))
    boards = [[cards[seat + 20 * own :][:16] for own in range(each)] for seat in range(seats)]
    return {
        "format": "sobremesa/1",
        "game": "loteria",
        "options": options,
        "players": ["Ana", "Luis", "Rosa"][:seats],
        "rounds": [{"boards": boards, "deck": [*calls, *(card for card in cards if card not in calls)]}],
    }


def table(calls=(), marking=(), seats=2, **options):
    """The cards have been called, and the seats in `marking` have marked them."""
    match = sobremesa.Match.from_record(record(calls, seats, **options))
    for card in calls:
        match.play(0, "next")
        for seat in marking:
            if f"mark:{card}" in match.legal(seat):
                match.play(seat, f"mark:{card}")
    return match
