"""What a score pad says before a round, and which options a score sheet shows."""

from functools import partial
from typing import Any

from sobremesa.core.game import Briefing, SheetClues
from sobremesa.core.options import Options
from sobremesa.core.tiles import HIGHEST, double, whole_set
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.scoring import points
from sobremesa.games.mexican_train.rules.scoring_options import OUT_BONUSES
from sobremesa.words import _


def briefing(rules: Rules, round_number: int) -> Briefing:
    engine = double(rules.engine_of(round_number)).text
    worth = {} if rules.racing else {tile.text: points(rules, tile) for tile in whole_set(rules.set)}
    say = partial(
        Briefing,
        worth=worth,
        stake=1 if rules.racing else None,
        highest=rules.set,
        going_out=-rules.out_bonus if (rules.out_bonus or rules.teams) and not rules.racing else None,
        open_penalty=0 if rules.markers == "none" else rules.open_penalty,
    )
    match rules.engine:
        case "set-aside":
            return say(_("{starter} starts."), engine)
        case "draw-for":
            return say(_("Whoever has the {engine} starts.", engine=engine), engine)
        case "highest-held":
            return say(_("Whoever has the highest double starts with it."), None)


def sheet_options(sheet: SheetClues) -> Options:
    options = _length(sheet)
    if sheet.pairs:
        options["teams"] = True
    if len(sheet.below_zero) == 1 and (bonus := -min(sheet.below_zero)) in OUT_BONUSES:
        options["out_bonus"] = bonus
    return options


def _length(sheet: SheetClues) -> dict[str, Any]:
    """The engines with a set that has them, and the rounds if some are to come or there are extra ones."""
    options: dict[str, Any] = {}
    upward = len(sheet.engines) > 1 and sheet.engines[0] == 0
    if sheet.engines and (highest := max(sheet.engines)) <= HIGHEST:
        if highest > 12:
            options["set"] = 15 if highest <= 15 else 18
        if upward:
            options["engine_order"] = "up"
        if not (upward and sheet.all_played):  # or higher ones may be still to come
            options["first_engine"] = highest
    if not sheet.all_played or sheet.rounds > options.get("first_engine", options.get("set", 12)) + 1:
        options["rounds"] = min(sheet.rounds, 99)
    return options
