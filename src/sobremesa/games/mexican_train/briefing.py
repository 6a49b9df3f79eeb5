"""What a score pad says before a round."""

from sobremesa.core.game import Briefing
from sobremesa.core.tiles import double, whole_set
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.scoring import points
from sobremesa.words import _


def briefing(rules: Rules, round_number: int) -> Briefing:
    engine = double(rules.engine_of(round_number)).text
    worth = {tile.text: points(rules, tile) for tile in whole_set(rules.set)}
    match rules.engine:
        case "set-aside":
            return Briefing(_("{starter} starts."), engine, worth)
        case "draw-for":
            return Briefing(_("Whoever holds the {engine} starts.", engine=engine), engine, worth)
        case "highest-held":
            return Briefing(_("Whoever holds the highest double starts with it."), None, worth)
