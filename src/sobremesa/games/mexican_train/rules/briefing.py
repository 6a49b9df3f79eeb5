"""What a score pad says before a round."""

from functools import partial

from sobremesa.core.game import Briefing
from sobremesa.core.tiles import double, whole_set
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.scoring import points
from sobremesa.words import _


def briefing(rules: Rules, round_number: int) -> Briefing:
    engine = double(rules.engine_of(round_number)).text
    worth = {} if rules.racing else {tile.text: points(rules, tile) for tile in whole_set(rules.set)}
    say = partial(Briefing, worth=worth, stake=1 if rules.racing else None, highest=rules.set)
    match rules.engine:
        case "set-aside":
            return say(_("{starter} starts."), engine)
        case "draw-for":
            return say(_("Whoever holds the {engine} starts.", engine=engine), engine)
        case "highest-held":
            return say(_("Whoever holds the highest double starts with it."), None)
