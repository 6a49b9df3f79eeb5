"""Moves and views as numbers, for programs that learn. docs/writing-bots.md has the layout."""

from collections.abc import Container

from sobremesa.games.conquian.rules.cards import CARDS
from sobremesa.games.conquian.rules.melds import RUNS, SETS
from sobremesa.games.conquian.rules.moves import FIXED, Take, meld_text, read_move
from sobremesa.games.conquian.rules.view import View
from sobremesa.search.encoding import Encoding, flags

MELDS = list(map(meld_text, [*SETS, *RUNS]))

# A move's place here is its number for ever, so new ones go at the end.
ACTIONS = [*FIXED, "take", *MELDS]


def spell(move: str) -> list[str]:
    """Split a move into actions. There are too many takes to number, so a take is chosen meld by meld."""
    return [*map(meld_text, take.table), "take"] if isinstance(take := read_move(move), Take) else [move]


def observe(view: View) -> list[float]:
    seats, middle, target = range(len(view["totals"])), view["middle"], view["options"]["target"]
    offers = view["offers"]
    card, origin, how = (middle["card"], middle["from"], middle["how"]) if middle else (None, None, None)
    piles: list[Container[object]] = [
        view["hand"],
        [card],
        view["dead"],
        [view["gave"]],
        [view["received"]],
        *([card for meld in table for card in meld] for table in view["tables"]),
        *view["fits"],
        *(
            [each["card"] for each in offers if (each["from"], each["how"]) == (seat, "discarded")]
            for seat in seats
        ),
    ]
    return [
        *(flag for pile in piles for flag in flags(CARDS, pile)),
        *flags(["give", "offer", "discard"], [view["phase"]]),
        *flags(["turned", "discarded", "forced"], [how]),
        *flags(seats, [view["seat"]]),
        *flags(seats, view["waiting"]),
        *flags(seats, [origin]),
        *(min(total, target) / target for total in view["totals"]),
        min(view["stake"], target) / target,
        view["stock_size"] / len(CARDS),
    ]


ENCODING = Encoding(ACTIONS, observe, spell, parts=MELDS)
