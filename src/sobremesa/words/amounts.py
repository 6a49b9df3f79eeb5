"""What numbers and amounts are called in a sentence."""

from sobremesa.words import Phrase, _, n_


def number_name(number: int) -> Phrase:
    return _("the number {number}", number=number) if number else _("a blank")


def score_text(score: int) -> str:
    """A score as the pages write it, since a hyphen is easily missed."""
    return str(score).replace("-", "\N{MINUS SIGN}")


def points_name(points: int) -> Phrase:
    return n_("{count} point", "{count} points", abs(points), count=score_text(points))


def tiles_name(tiles: int) -> Phrase:
    return n_("{count} tile", "{count} tiles", tiles)


def pips_name(pips: int) -> Phrase:
    return n_("{count} dot", "{count} dots", pips)
