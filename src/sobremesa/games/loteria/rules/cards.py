"""The 54 cards. A card is its number."""

import json
from collections.abc import Container
from importlib.resources import files

from sobremesa.core.validation import Json
from sobremesa.words import Late, Phrase, term

Card = int

DECK: list[Json] = json.loads(files(__package__).joinpath("deck.json").read_text("utf-8"))
"""Each card's name, its name in English, and the caller's verse."""
CARDS = range(1, len(DECK) + 1)


def spoken(card: Card) -> Late:
    """The card's name at the reader's table, whose host may have given it another."""
    return term(f"card {card}", Phrase("{name}", {"name": DECK[card - 1]["name"]}))


def in_use(without: Container[Card]) -> list[Card]:
    return [card for card in CARDS if card not in without]
