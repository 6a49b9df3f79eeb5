"""The moves, and their text."""

import re
from functools import lru_cache

from sobremesa.core.errors import BadInput, IllegalMove, shown
from sobremesa.core.moves import Move, Seat, split_move
from sobremesa.core.validation import new_name, read_name
from sobremesa.core.view import RoundView
from sobremesa.games.loteria.rules.boards import Board
from sobremesa.games.loteria.rules.cards import CARDS, Card
from sobremesa.games.loteria.rules.printed_sets import PrintedSet
from sobremesa.words import _

CALLER = 0
"""The seat in whose name cards are called and paper boards are claimed for."""
LONGEST_MOVE = 200
LONGEST_NAME = 40
NO_NUMBER = 0
"""What a view has in place of a printed number, for a shop-bought board."""

NEXT, CLAIM = Move("next"), Move("claim")


class Mark(Move):
    """The move that lays a bean, such as `mark:17`. Get one from `MARKS`."""

    __slots__ = ("card",)
    card: Card


class PaperClaim(Move):
    """A claim for a board of a printed set, such as `paper:4K7Q-M2XP:17`, perhaps with `:Lupe` after it."""

    __slots__ = ("name", "number", "printed")
    printed: PrintedSet
    number: int
    name: str | None

    @property
    def board_id(self) -> object:
        """What tells this board from others, whichever of its set's codes names it."""
        return self.printed.origin, self.number

    @property
    def board(self) -> Board:
        return self.printed.board(self.number)


class ShopClaim(Move):
    """A claim for a shop-bought board, by the cards that make its pattern: `shop:1:3,17,25,40`.

    Its number tells it from the round's other such claims, and a name may follow.
    """

    __slots__ = ("cards", "name", "number")
    number: int
    cards: list[Card]
    name: str | None

    @property
    def board_id(self) -> object:
        return self.number


class TakeBack(Move):
    """The move that puts the latest card back, such as `back:17`. It names the card, so a repeat is safe."""

    __slots__ = ("card",)
    card: Card


class Choose(Move):
    """The move that swaps a seat's board, counted from 0, for one of its choice: `board:0:3,17,...`."""

    __slots__ = ("cards", "slot")
    slot: int
    cards: list[Card]


OnPaper = PaperClaim | ShopClaim

MARKS = {card: Mark(f"mark:{card}") for card in CARDS}
for _card, _mark in MARKS.items():
    _mark.card = _card

_CARD = f"(?:{'|'.join(map(str, CARDS))})"
_CARDS = f"{_CARD}(?:,{_CARD})*"
_BY_TEXT: dict[str, Move] = {str(move): move for move in [NEXT, CLAIM, *MARKS.values()]}


def is_hosts_move(text: str) -> bool:
    """Whether the text calls a card, takes one back or claims for a paper board, however it is spelled."""
    return _tidy(text) == NEXT or is_take_back(text) or is_paper_claim(text)


def is_take_back(text: str) -> bool:
    return _tidy(text).startswith("back:")


def is_paper_claim(text: str) -> bool:
    return isinstance(text, str) and _tidy(text).startswith(("paper:", "shop:"))


def _tidy(text: str) -> str:
    return "".join(text.lower().split())


def read_move(text: str) -> Move:
    """Read a move's text. Case and spaces don't matter."""
    if text in _BY_TEXT:
        return _BY_TEXT[text]
    tidy = _tidy(text) if len(text) <= LONGEST_MOVE else ""
    if tidy in _BY_TEXT:
        return _BY_TEXT[tidy]
    if found := re.fullmatch("paper:([^:]*):([0-9]{1,9})(:.*)?", tidy):
        return _paper_claim(found[1].upper(), int(found[2]), text.split(":", 3)[3] if found[3] else None)
    if found := re.fullmatch(f"shop:([1-9][0-9]?):({_CARDS})(:.*)?", tidy):
        return _shop_claim(int(found[1]), found[2], text.split(":", 3)[3] if found[3] else None)
    if found := re.fullmatch(f"back:({_CARD})", tidy):
        back = TakeBack(tidy)
        back.card = int(found[1])
        return back
    if found := re.fullmatch(f"board:([0-9]):({_CARDS})", tidy):
        choice = Choose(tidy)
        choice.slot, choice.cards = int(found[1]), _cards(found[2])
        return choice
    why = _('{text} isn\'t a move. Moves look like "next", "mark:17" or "claim".', text=shown(text))
    raise IllegalMove("bad-move", why)


@lru_cache(4096)  # every view reads the paper claims of every round
def _paper_claim(code: str, number: int, name: str | None) -> PaperClaim:
    try:
        printed = PrintedSet.read(code)
    except BadInput as error:
        raise IllegalMove(error.code, error.phrase) from None
    name = _holder(name)
    move = PaperClaim(f"paper:{printed.code}:{number}" + (f":{name}" if name else ""))
    move.printed, move.number, move.name = printed, number, name
    return move


def _shop_claim(number: int, cards: str, name: str | None) -> ShopClaim:
    name = _holder(name)
    move = ShopClaim(f"shop:{number}:{cards}" + (f":{name}" if name else ""))
    move.number, move.cards, move.name = number, _cards(cards), name
    return move


def _holder(name: str | None) -> str | None:
    try:
        return None if name is None else new_name(read_name(name, LONGEST_NAME))
    except BadInput as error:
        raise IllegalMove(error.code, error.phrase) from None


def _cards(text: str) -> list[Card]:
    cards = list(map(int, text.split(",")))
    if twice := [card for card in cards if cards.count(card) > 1]:
        raise IllegalMove("card-twice", _("The card {card} is listed twice.", card=twice[0]))
    return cards


def moves_in(view: RoundView) -> list[tuple[Seat, Move]]:
    """The moves that a view lists, each with its seat."""
    return [(seat, read_move(text)) for seat, text in map(split_move, view["moves"])]
