"""Matches written as a few lines of card text."""

import sobremesa
from sobremesa.games.conquian.rules.cards import CARDS
from tests.support.turns import play


def _alike(one, other):
    """Say if two cards could be in one meld of three."""
    step = abs(one.bit.bit_length() - other.bit.bit_length())
    return one.rank == other.rank or step in (4, 8)


def dealt(*hands, turns="", size=8, first=0):
    """Make a deal. Short hands are filled up with the cards that are least use to them."""
    hands, turns = [hand.split() for hand in hands], turns.split()
    rest = [card for card in CARDS if card not in turns and not any(card in hand for hand in hands)]
    for hand in hands:
        while len(hand) < size:
            near = [CARDS[card] for card in [*hand, *turns]]
            hand.append(min(rest, key=lambda card: sum(_alike(CARDS[card], other) for other in near)))
            rest.remove(hand[-1])
    return {"first": first, "hands": hands, "stock": turns + rest}


def table(*hands, turns="", moves="", first=0, **options):
    """Start a match: by default, hands of eight for two seats, with no card handed on."""
    hands, options = hands + ("",) * (2 - len(hands)), {"hand": 8, "give": False, **options}
    record = {
        "format": "sobremesa/1",
        "game": "conquian",
        "options": options,
        "players": ["Ana", "Luis", "Rosa"][: len(hands)],
        "rounds": [dealt(*hands, turns=turns, size=options["hand"], first=first)],
    }
    return play(sobremesa.Match.from_record(record), moves)


def takes(match):
    return [move[5:] for move in match.legal(match.waiting[0]) if move.startswith("take")]


def pass_out(match):
    while match.waiting:
        match.play(match.waiting[0], "pass")
    return match
