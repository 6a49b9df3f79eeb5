"""What a score pad says before a round."""

from collections.abc import Sequence

from sobremesa.core.game import Briefing
from sobremesa.games.dominoes.rules import SET, TOP, Rules
from sobremesa.words import Phrase, _


def briefing(rules: Rules, scores: Sequence[Sequence[int]]) -> Briefing:
    return Briefing(
        _lead(rules, len(scores)),
        worth={tile.text: tile.pips for tile in SET},
        winner_takes=None if rules.award == "own" else rules.award,
        multiple=5 if rules.fives else 1,
        highest=TOP,
        winner_is_spared=rules.points_against,
        winning_bonus=(_("Capicúa"), rules.capicua) if rules.capicua else None,
        playing_bonus=(_("Pase corrido"), rules.pass_bonus) if rules.pass_bonus else None,
    )


def _lead(rules: Rules, round_number: int) -> Phrase:
    if rules.forces_the_lead(round_number):
        return _("Whoever has the highest double starts with it.")
    if round_number and rules.next_lead == "winner":
        return _("Whoever won the last round starts.")
    if rules.forced_lead == "first-round":  # a pad cannot know who held it
        return _("The next player starts.")
    return _("{starter} starts.")
