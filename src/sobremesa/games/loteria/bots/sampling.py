"""Deals that fit what a seat has seen: a mark shows that a card is on one of that seat's boards."""

from collections.abc import Iterator
from random import Random

from sobremesa.core.game import Played
from sobremesa.games.loteria.rules.boards import SIZE
from sobremesa.games.loteria.rules.cards import Card, in_use
from sobremesa.games.loteria.rules.deal import Deal, all_differ
from sobremesa.games.loteria.rules.moves import Choose, Mark, moves_in
from sobremesa.games.loteria.rules.view import View

TRIES = 50


def rounds(view: View, chance: Random) -> Iterator[Played[Deal]]:
    cards = in_use(view["options"]["without"])
    known = list(dict.fromkeys([*view["called"], *(each["card"] for each in view["taken_back"][::-1])]))
    unknown = [card for card in cards if card not in known]
    for _try in range(TRIES):
        boards = [_boards(view, seat, cards, chance) for seat in range(len(view["totals"]))]
        if all_differ(boards):
            deck = known + chance.sample(unknown, len(unknown))
            yield Played(Deal(boards, deck), moves=view["moves"])


def _boards(view: View, seat: int, cards: list[Card], chance: Random) -> list[list[Card]]:
    """The boards that a seat was dealt. Any will do where it has since chosen another."""
    moves = [move for by, move in moves_in(view) if by == seat]
    chosen = {move.slot: move.cards for move in moves if isinstance(move, Choose)}
    if seat == view["seat"] or view["everybody"]:
        held = view["everybody"][seat]["boards"] if view["everybody"] else view["boards"]
        kept = [board for slot, board in enumerate(held) if slot not in chosen]
    else:
        kept = [claim["board"] for claim in view["claims"] if claim["seat"] == seat and "chosen" not in claim]
    marked = dict.fromkeys(move.card for move in moves if isinstance(move, Mark))
    loose = [card for card in marked if not any(card in board for board in [*kept, *chosen.values()])]
    left = view["options"]["boards"] - len(chosen) - len(kept)
    for place in range(left):
        board = loose[place::left]
        board += chance.sample([card for card in cards if card not in board], SIZE - len(board))
        kept.append(chance.sample(board, SIZE))
    for slot in sorted(chosen):
        kept.insert(slot, chance.sample(cards, SIZE))
    return kept
