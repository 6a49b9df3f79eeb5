"""What trains are called in a sentence."""

from functools import partial

from sobremesa.games.mexican_train.rules.moves import MEXICAN
from sobremesa.words import Late, Phrase, Voice, _, term
from sobremesa.words.colours import colour_of

SHARED = term("shared", _("the Mexican train"))


def train_of(owner: int | None) -> Late:
    return SHARED if owner is None else partial(_train_of, owner)


def _train_of(owner: int, voice: Voice) -> Phrase:
    colour = colour_of(owner, voice)
    if owner < len(voice.names):  # not everybody can tell the colours apart
        return _("{name}'s {colour} train", name=voice.names[owner], colour=colour)
    return _("the {colour} train", colour=colour)


def train_for(seat: int, name: str) -> object:
    """A train's name when speaking to `seat`, whose own is "your train"."""
    return _("your train") if name == str(seat) else train_of(None if name == MEXICAN else int(name))
