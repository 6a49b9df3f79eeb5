"""Deals that fit what a seat has seen: a mark shows that a card is on one of that seat's boards."""

from collections.abc import Iterator
from random import Random

from sobremesa.core.game import Played
from sobremesa.core.validation import Json
from sobremesa.games.loteria.rules.boards import SIZE
from sobremesa.games.loteria.rules.cards import Card, in_use
from sobremesa.games.loteria.rules.deal import Deal, all_differ

TRIES = 50


def rounds(view: Json, chance: Random) -> Iterator[Played[Deal]]:
    cards = in_use(view["options"]["without"])
    uncalled = [card for card in cards if card not in view["called"]]
    for _try in range(TRIES):
        boards = [_boards(view, seat, cards, chance) for seat in range(len(view["totals"]))]
        if all_differ(boards):
            deck = view["called"] + chance.sample(uncalled, len(uncalled))
            yield Played(Deal(boards, deck), moves=view["moves"])


def _boards(view: Json, seat: int, cards: list[Card], chance: Random) -> list[list[Card]]:
    if seat == view["seat"] or view["everybody"]:
        return list((view if seat == view["seat"] else view["everybody"][seat])["boards"])
    boards = [claim["board"] for claim in view["claims"] if claim["seat"] == seat]
    marked = (int(entry.split(":")[2]) for entry in view["moves"] if entry.startswith(f"{seat}:mark:"))
    loose = [card for card in marked if not any(card in board for board in boards)]
    left = view["options"]["boards"] - len(boards)
    for place in range(left):
        board = loose[place::left]
        board += chance.sample([card for card in cards if card not in board], SIZE - len(board))
        boards.append(chance.sample(board, SIZE))
    return boards
