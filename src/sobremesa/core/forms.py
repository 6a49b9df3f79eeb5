"""The setup form and the rules page, both written from a game's options."""

from typing import Any

from sobremesa.core.errors import BadInput
from sobremesa.core.options import HouseRules, Number, OneOf, Option, Options, Rulebook, Several, default
from sobremesa.core.shapes import Json
from sobremesa.words import Voice


def fitted(rules: HouseRules, book: Rulebook, seats: int, wishes: Options) -> dict[str, Any]:
    """The wishes that can be kept at a table of this size, plus whatever else the size calls for."""
    rules.check_seats(seats)
    given: dict[str, Any] = {}
    settled: dict[str, Any] = {}
    for option in rules.options:
        usual = default(option, book, seats, settled)
        others = [choice.value for choice in option.choices] if isinstance(option, OneOf) else []
        candidates = [wishes.get(option.name), usual, *others]
        value = settled[option.name] = next(
            each for each in candidates if _allowed(option, each, seats, settled)
        )
        if value != usual:
            given[option.name] = value
    return given


def _allowed(option: Option, value: object, seats: int, settled: Options) -> bool:
    try:
        option.check(value, seats, settled)
    except BadInput:
        return False
    return True


def form(rules: HouseRules, book: Rulebook, seats: int, wishes: Options, voice: Voice) -> Json:
    seats = rules.seats_needed(book, seats, wishes)
    given = fitted(rules, book, seats, wishes)
    settled = rules.settle(book, seats, given)
    questions = [
        _question(option, seats, settled, voice) for option in rules.options if option.matters(settled)
    ]
    return {"seats": seats, "options": given, "settled": settled, "questions": questions}


def _question(option: Option, seats: int, settled: Options, voice: Voice) -> Json:
    question: Json = {
        "name": option.name,
        "question": voice.say(option.question),
        "help": voice.say(option.help),
        "handy": option.handy,
        "by_round": option.by_round,
        "on_pad": option.on_pad,
    }
    if isinstance(option, Number):
        values = sorted({*(option.offered or option.span(seats, settled)), settled[option.name]})
        question["answers"] = [{"value": value, "answer": option.label.format(n=value)} for value in values]
        question["numeric"] = True
    elif isinstance(option, Several):
        question["answers"] = [{"value": value, "answer": name} for value, name in option.among.items()]
        question["up_to"] = option.most
    elif isinstance(option, OneOf):
        question["answers"] = [
            {"value": choice.value, "answer": voice.say(choice.answer)}
            for choice in option.choices
            if _allowed(option, choice.value, seats, settled)
        ]
    return question


def rules_in_force(rules: HouseRules, options: Options, voice: Voice) -> list[tuple[str, list[str]]]:
    """The rules page: each heading with its sentences."""
    by_name = {option.name: option for option in rules.options if option.matters(options)}
    sections = []
    for heading, lines in rules.outline:
        said = [
            (by_name[line].rule(options[line]) if line in by_name else None)
            if isinstance(line, str)
            else line
            for line in lines
        ]
        sections.append((voice.say(heading), [voice.say(line) for line in said if line]))
    return sections
