"""Why a move is not allowed, said kindly. It tells a seat nothing that its view does not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sobremesa.core.moves import Move, Seat
from sobremesa.games.loteria.rules.boards import SIDE, SIZE, nearest
from sobremesa.games.loteria.rules.cards import Card, spoken
from sobremesa.games.loteria.rules.moves import (
    CALLER,
    CLAIM,
    Choose,
    Mark,
    OnPaper,
    PaperClaim,
    ShopClaim,
    TakeBack,
)
from sobremesa.words import Phrase, _, n_
from sobremesa.words.lists import listed

if TYPE_CHECKING:
    from sobremesa.games.loteria.rules.round import Round

MOST_SETS = 3
"""The printed sets that can win one round. Each takes a while to work out from its code."""

Reason = tuple[str, Phrase]
TAKEN: Reason = "board-taken", _("Another board at this table has the same 16 cards.")


def against(round_: Round, seat: Seat, move: Move) -> Reason | None:
    if round_.over and not isinstance(move, OnPaper):
        return "between-rounds", _("The round is over.")
    if isinstance(move, Mark):
        return _of_a_mark(round_, seat, move.card)
    if move is CLAIM:
        return _of_a_claim(round_, seat)
    if isinstance(move, Choose):
        return _of_a_choice(round_, seat, move)
    if seat != CALLER:
        return "not-the-caller", _("Only the caller can do that.")
    if isinstance(move, TakeBack):
        return _of_a_take_back(round_, move.card)
    if isinstance(move, ShopClaim):
        return _of_a_shop_board(round_, move)
    return _of_paper(round_, move) if isinstance(move, PaperClaim) else None


def _of_a_mark(round_: Round, seat: Seat, card: Card) -> Reason | None:
    if card not in round_.cards[seat]:
        return "not-on-board", _("{card} isn't on your board.", card=spoken(card))
    if card not in round_.called:
        return "not-called", _("We haven't heard {card} yet.", card=spoken(card))
    if card in round_.marks[seat]:
        return "already-marked", _("You already have a bean on {card}.", card=spoken(card))
    return None


def _of_a_claim(round_: Round, seat: Seat) -> Reason | None:
    if round_.has_claimed(seat):
        return "already-claimed", _("We heard you. You won this round!")
    if seat in round_.complete:
        return None
    best = nearest(round_.boards[seat], round_.pattern, round_.called)
    if not best.missing:
        bare = [best.board[place] for place in best.shape if best.board[place] not in round_.marks[seat]]
        return "beans-missing", _("Almost! First put a bean on {cards}.", cards=_named(bare))
    return "not-complete", _("Not yet! You still need {cards}.", cards=_named(best.missing))


def _of_paper(round_: Round, move: PaperClaim) -> Reason | None:
    if not 0 < move.number <= move.printed.count:
        why = _("That set has boards 1 to {count}, and no board {number}.", count=move.printed.count)
        return "no-such-board", why.filled(number=move.number)
    claims = [move, *round_.on_paper.values()]
    if len({claim.printed.origin for claim in claims if isinstance(claim, PaperClaim)}) > MOST_SETS:
        return "too-many-sets", _("Boards from up to {most} printed sets can win one round.", most=MOST_SETS)
    if (earlier := round_.on_paper.get(move.board_id)) and move.name in (None, earlier.name):
        return "already-claimed", _("Board {number} has already won this round.", number=move.number)
    if missing := nearest([move.board], round_.pattern, round_.called).missing:
        why = _("Not yet! Board {number} still needs {cards}.", number=move.number, cards=_named(missing))
        return "not-complete", why
    return None


def _of_a_shop_board(round_: Round, move: ShopClaim) -> Reason | None:
    earlier, needed = round_.on_paper.get(move.board_id), len(round_.pattern[0])
    if isinstance(earlier, ShopClaim) and (move.name in (None, earlier.name) or move.cards != earlier.cards):
        return "already-claimed", _("That win has already been recorded.")
    if missing := [card for card in move.cards if card not in round_.called]:
        return "not-complete", _("Not yet! That board still needs {cards}.", cards=_named(missing))
    if len(move.cards) != needed:
        why = _("The pattern takes {needed} cards, not {count}.", needed=needed, count=len(move.cards))
        return "not-complete", why
    return None


def _of_a_take_back(round_: Round, card: Card) -> Reason | None:
    if round_.claims:
        return "already-claimed", _("Somebody has won, so the card can't be taken back.")
    if round_.called[-1:] != [card]:
        return "not-the-latest", _("{card} isn't the latest card, so nothing changed.", card=spoken(card))
    return None


def _of_a_choice(round_: Round, seat: Seat, move: Choose) -> Reason | None:
    if round_.called or round_.taken_back:  # a card that was taken back is known to come next
        return "too-late", _("A board can only be chosen before the round's first card.")
    if move.slot >= len(round_.boards[seat]):
        return "no-such-board", _("You don't have that many boards.")
    if len(move.cards) != SIZE:
        return "wrong-boards", _("A board must have 16 cards.")
    if left_out := [card for card in move.cards if card not in round_.deck]:
        return "card-left-out", _("That board has {cards}, left out of this round.", cards=_named(left_out))
    others = (
        board
        for holder, own in enumerate(round_.boards)
        for slot, board in enumerate(own)
        if (holder, slot) != (seat, move.slot)
    )
    return TAKEN if set(move.cards) in map(set, others) else None


def _named(cards: list[Card]) -> object:
    if len(cards) > SIDE:
        return n_("{count} card", "{count} cards", len(cards))
    return listed(list(map(spoken, cards)))
