"""Deals that fit what a seat has seen: a mark shows that a card is on one of that seat's boards."""

from collections.abc import Iterator
from random import Random

from sobremesa.core.game import Played
from sobremesa.games.loteria.rules.boards import SIZE
from sobremesa.games.loteria.rules.cards import Card, in_use
from sobremesa.games.loteria.rules.deal import Deal, all_differ
from sobremesa.games.loteria.rules.moves import Mark, moves_in
from sobremesa.games.loteria.rules.view import View

TRIES = 50


def rounds(view: View, chance: Random) -> Iterator[Played[Deal]]:
    cards = in_use(view["options"]["without"])
    uncalled = [card for card in cards if card not in view["called"]]
    for _try in range(TRIES):
        boards = [_boards(view, seat, cards, chance) for seat in range(len(view["totals"]))]
        if all_differ(boards):
            deck = view["called"] + chance.sample(uncalled, len(uncalled))
            yield Played(Deal(boards, deck), moves=view["moves"])


def _boards(view: View, seat: int, cards: list[Card], chance: Random) -> list[list[Card]]:
    if seat == view["seat"]:
        return list(view["boards"])
    if view["everybody"]:
        return list(view["everybody"][seat]["boards"])
    boards = [claim["board"] for claim in view["claims"] if claim["seat"] == seat]
    marked = (move.card for by, move in moves_in(view) if by == seat and isinstance(move, Mark))
    loose = [card for card in marked if not any(card in board for board in boards)]
    left = view["options"]["boards"] - len(boards)
    for place in range(left):
        board = loose[place::left]
        board += chance.sample([card for card in cards if card not in board], SIZE - len(board))
        boards.append(chance.sample(board, SIZE))
    return boards
