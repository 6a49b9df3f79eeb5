"""What pages are told about a game: its rulebooks, its seats, and what it can do."""

from sobremesa.core.options import Number
from sobremesa.core.validation import Json
from sobremesa.search.game import AnyGame
from sobremesa.web.rendering import terms_of
from sobremesa.words import Voice, _

STRENGTHS = {"easy": _("Easy"), "steady": _("Steady (harder)"), "master": _("Master (hardest)")}


def game_info(game: AnyGame, voice: Voice) -> Json:
    rules = game.house_rules
    length = next(each for each in rules.options if isinstance(each, Number) and each.quick)
    offers_partners = any(each.name == "teams" for each in rules.options) and not any(
        "teams" in book.values for book in rules.rulebooks
    )
    rulebooks = [
        {
            "name": book.name,
            "title": voice.say(book.title),
            "about": voice.say(book.about),
            "face_up": book.face_up,
            "twist": book.twist,
            "keeps": [each.name for each in rules.options if each.handy and each.name not in book.values]
            + ["teams"] * (offers_partners and not book.twist),
            "length": rules.settle(book, rules.seats_needed(book, rules.usual_seats, {}), {})[length.name],
            "terms": terms_of(book, voice.language),
            "switches": [
                {"label": voice.say(switch.label), "option": switch.option, "value": switch.value}
                for switch in book.switches
            ],
        }
        for book in rules.rulebooks
    ]
    return {
        "name": game.name,
        "title": voice.say(game.title),
        "seats": [rules.seats[0], rules.seats[-1]],
        "rulebooks": rulebooks,
        "usual_seats": rules.usual_seats,
        "offers_partners": offers_partners,
        "caller": bool(game.caller),
        "takes_turns": game.takes_turns,
        "is_crowd": bool(game.crowd),
        "has_coach": bool(game.coach),
        "can_be_rated": game.can_be_rated,
        "has_score_pad": game.has_score_pad,
        "can_take_back": game.can_take_back,
        "has_printed_boards": game.has_printed_boards,
        "lesson": bool(game.lesson),
        "length": {"option": length.name, "question": voice.say(length.question), "values": length.quick},
        "for_one_match": [each.name for each in rules.options if each.for_one_match],
        "strengths": {name: voice.say(label) for name, label in STRENGTHS.items()},
    }
