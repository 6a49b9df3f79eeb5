"""A round as one NumPy record. A set of cards is a `Pile`, and so is a single card."""

import numpy as np

from sobremesa.games.conquian.rules import Rules
from sobremesa.games.conquian.rules.cards import DECK
from sobremesa.games.conquian.rules.melds import fits
from sobremesa.games.conquian.rules.moves import MOST_SEATS, Discard, Force, Give, Take, read_move
from sobremesa.search.compiled import Array

CARDS = len(DECK)
GIVING, OFFERING, DISCARDING, OVER = range(4)
NOBODY = -1

# A move is `kind << CARDS | cards`. Beside a take goes what would then fit the table.
PASS, TAKE, GIVE, DISCARD, FORCE = range(5)
"""The kinds of move. `FORCE` has its seat added: to force seat 1 is `FORCE + 1`."""
MOST_MOVES = 256

ROUND = np.dtype(
    [
        *((name, "i1") for name in ("seats", "goal", "give", "forcing", "first", "stock_size")),
        ("stock", "i1", CARDS),  # by their places in the deck
        ("dealt", "i8", MOST_SEATS),
        *((name, "i1") for name in ("phase", "seat", "by", "forced", "top", "winner")),
        ("to_ask", "i1"),  # how many seats are offered the card after this one
        ("middle", "i8"),
        ("shown", "i8"),  # every card that is or has been face up
        *((name, "i8", MOST_SEATS) for name in ("hand", "table", "fits", "gift")),
        ("refused", "i8", MOST_SEATS),  # the cards that each seat has passed or put out
        *((name, "i8", MOST_SEATS) for name in ("sampled_hands", "sampled_gifts")),  # as in a `SampledDeal`
    ],
    align=True,
)


def blank(rules: Rules, seats: int, first: int = 0) -> Array:
    """Make an array of one round, with its options and nothing dealt."""
    rounds = np.zeros(1, ROUND)
    r = rounds[0]
    r["seats"], r["goal"], r["give"], r["forcing"] = seats, rules.goal, rules.give, rules.forcing
    r["first"], r["stock_size"], r["stock"] = first, CARDS - seats * rules.hand, range(CARDS)
    return rounds


def code_of(text: str) -> tuple[int, int]:
    """Turn a move into the integer that stands for it in the kernel, and what would then fit the table."""
    match read_move(text):
        case Take(cards=cards, table=table):
            return TAKE << CARDS | cards, fits(table)
        case Give(card=card):
            return GIVE << CARDS | card.bit, 0
        case Discard(card=card):
            return DISCARD << CARDS | card.bit, 0
        case Force(card=card, on=seat):
            return FORCE + seat << CARDS | card.bit, 0
    return PASS << CARDS, 0
