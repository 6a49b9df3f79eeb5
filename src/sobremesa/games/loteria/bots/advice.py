"""What to do next, for whoever asks. There is never a choice, so Lotería has no coach."""

from sobremesa.games.loteria.rules.cards import spoken
from sobremesa.games.loteria.rules.moves import CLAIM, Mark, read_move
from sobremesa.games.loteria.rules.view import View
from sobremesa.words import Phrase, _


def sentences(view: View, move: str) -> list[Phrase]:
    """Say what the move is, and why it is due."""
    if isinstance(mark := read_move(move), Mark):
        return [_("Put a bean on {card}.", card=spoken(mark.card)), _("That card has been called.")]
    if move == CLAIM:
        return [_('Shout "¡Lotería!"'), _("Your beans make the pattern.")]
    if view["claims"] or not view["deck_size"]:
        return [_("End the round."), _("No more cards are called after a win, or once the deck is empty.")]
    return [_("Call the next card."), _("Nobody has won yet.")]
