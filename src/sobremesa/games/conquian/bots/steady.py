"""How `steady` chooses: it counts its cards in melds, and the live cards that would complete more."""

from sobremesa.core.moves import Move
from sobremesa.games.conquian.bots.position import Position
from sobremesa.games.conquian.bots.prospects import Prospects
from sobremesa.games.conquian.rules import melds
from sobremesa.games.conquian.rules.cards import Pile, cards_in
from sobremesa.games.conquian.rules.moves import PASS, Discard, Force, Give, Take

A_MELDED_CARD = 4.0
A_CARD_TO_GAIN = 1.0
"""The worth of a live card, for each card that it would bring into melds."""
A_WINNING_CARD = 6.0
A_CARD_THAT_FITS = 2.0
"""The cost of a discard that another seat could add to its table."""
A_CARD_TIED_DOWN = 0.1
"""The cost of a card on the table, which unlike one in the hand can no longer be discarded."""


def best_move(position: Position) -> Move:
    """Take a win, or else make the move that leaves the most promising cards. It is never a force."""
    if position.win:
        return position.win
    moves = [move for move in position.choices if not isinstance(move, Force)]
    return moves[0] if len(moves) == 1 else max(moves, key=lambda move: worth(position, move))


def worth(position: Position, move: Move) -> float:
    if isinstance(move, Take):
        hand = position.hand & ~move.cards
        return max(_without(position, move.cards, hand, card.bit) for card in cards_in(hand))
    if isinstance(move, Give | Discard):
        return _without(position, position.laid, position.hand, move.card.bit)
    assert move is PASS
    return _worth_of(position.prospects(position.laid, position.hand))


def _without(position: Position, laid: Pile, hand: Pile, card: Pile) -> float:
    helps = any(card & melds.fits(position.tables[seat]) for seat in position.others)
    return _worth_of(position.prospects(laid, hand ^ card)) - A_CARD_THAT_FITS * helps


def _worth_of(cards: Prospects) -> float:
    return (
        A_MELDED_CARD * cards.ready.bit_count()
        + A_CARD_TO_GAIN * sum(max(gain, 0) for gain in cards.gains.values())
        + A_WINNING_CARD * cards.winning.bit_count()
        - A_CARD_TIED_DOWN * cards.laid.bit_count()
    )
