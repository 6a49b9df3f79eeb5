"""The setup form and the rules page, both written from a game's options."""

from collections.abc import Iterator
from typing import Any

from sobremesa.core.errors import BadInput
from sobremesa.core.options import (
    TWIST,
    Drawing,
    HouseRules,
    Number,
    OneOf,
    Option,
    Options,
    OutlineLine,
    Rulebook,
    Several,
    default,
)
from sobremesa.core.validation import Json
from sobremesa.words import Phrase, Voice, _


def fitted(rules: HouseRules, book: Rulebook, seats: int, wanted: Options) -> dict[str, Any]:
    """Return the wanted options that suit a table of this size, plus any others that the size calls for."""
    rules.check_seats(seats)
    given: dict[str, Any] = {}
    settled: dict[str, Any] = {}
    for option in rules.options:
        usual = default(option, book, seats, settled)
        others = [choice.value for choice in option.choices] if isinstance(option, OneOf) else []
        sketch = [option.sketch] if isinstance(option, Drawing) else []
        candidates = [wanted.get(option.name, usual), usual, *others, *sketch]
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


def form(rules: HouseRules, book: Rulebook, seats: int, wanted: Options, voice: Voice) -> Json:
    seats = rules.seats_needed(book, seats, wanted)
    given = fitted(rules, book, seats, wanted)
    settled = rules.settle(book, seats, given)
    asked = [option for option in rules.options if option.matters(settled)]
    questions = [_question(option, seats, settled, voice) for option in asked]
    questions += [each for option in asked for each in _twists_of(option, book, seats, settled, voice)]
    topics = list(dict.fromkeys(voice.say(option.topic) for option in rules.options))
    return {"seats": seats, "options": given, "settled": settled, "questions": questions, "topics": topics}


def differences(rules: HouseRules, book: Rulebook, people: int, wanted: Options, voice: Voice) -> list[Json]:
    """Return each answer in force that is not the rulebook's, with what it would be if it were put back."""

    def settle(wishes: Options) -> tuple[Options, Options]:
        seats = rules.seats_needed(book, people, wishes)
        given = fitted(rules, book, seats, wishes)
        return given, rules.settle(book, seats, given)

    def say(answer: Phrase | str) -> str:
        return answer if isinstance(answer, str) else voice.say(answer)

    given, settled = settle(wanted)
    found = []
    for option in rules.options:
        # A drawing is put back along with the choice that calls for it.
        if option.name in given and option.matters(settled) and not isinstance(option, Drawing):
            value = given[option.name]
            still_given, put_back = settle(
                {name: each for name, each in wanted.items() if name != option.name}
            )
            is_twist = isinstance(option, OneOf) and option.choice(value).twist
            found.append(
                {
                    "name": option.name,
                    "topic": say(TWIST if is_twist else option.topic),
                    "question": say(option.question),
                    "answer": say(option.answer(value)),
                    "usual": say(option.answer(put_back[option.name])),
                    "is_needed": still_given.get(option.name) == value,
                }
            )
    return found


def _question(option: Option, seats: int, settled: Options, voice: Voice) -> Json:
    question: Json = {
        "name": option.name,
        "question": voice.say(option.question),
        "help": voice.say(option.help),
        "topic": voice.say(option.topic),
        "handy": option.handy,
        "by_round": option.by_round,
        "in_heading": option.in_heading,
        "on_pad": option.on_pad,
        "twist": option.twist,
    }
    if isinstance(option, Number):
        values = sorted({*(option.offered or option.span(seats, settled)), settled[option.name]})
        question["answers"] = [{"value": value, "answer": option.answer(value)} for value in values]
        question["numeric"] = True
    elif isinstance(option, Several):
        question["answers"] = [
            {"value": value, "answer": voice.say(name)} for value, name in option.among.items()
        ]
        question["up_to"] = option.most
    elif isinstance(option, Drawing):
        question["answers"] = [{"value": place, "answer": str(place)} for place in range(option.side**2)]
        question["drawing"] = {"fewest": option.fewest, "text": option.answer(settled[option.name])}
    elif isinstance(option, OneOf):
        question["answers"] = [
            {"value": choice.value, "answer": voice.say(choice.answer)}
            | ({"brings": choice.brings(settled)} if choice.brings else {})
            for choice in option.choices
            if _allowed(option, choice.value, seats, settled)
            and (not choice.twist or choice.value == settled[option.name])
        ]
        needs = (choice.needs for choice in option.choices if choice.needs)
        if unmet := next((need for need in needs if not need.is_met(settled)), None):
            question["conflict"] = {"option": unmet.option, "why": voice.say(unmet.why)}
    return question


def _twists_of(option: Option, book: Rulebook, seats: int, settled: Options, voice: Voice) -> Iterator[Json]:
    """Yield a yes-or-no question for each of the option's choices that is a twist."""
    for choice in option.choices if isinstance(option, OneOf) else ():
        if choice.twist:
            now = settled[option.name]
            off = default(option, book, seats, settled) if now == choice.value else now
            yield _question(option, seats, settled, voice) | {
                "question": voice.say(choice.twist[0]),
                "help": voice.say(choice.twist[1]),
                "topic": voice.say(TWIST),
                "twist": True,
                "answers": [
                    {"value": off, "answer": voice.say(_("No"))},
                    {"value": choice.value, "answer": voice.say(_("Yes"))},
                ],
            }


def heading(rules: HouseRules, options: Options) -> list[Phrase]:
    """The answers that a heading names beside the game and the rulebook."""
    named = (option for option in rules.options if option.in_heading and isinstance(option, OneOf))
    return [option.choice(options[option.name]).answer for option in named]


def rules_in_force(rules: HouseRules, options: Options, voice: Voice) -> list[tuple[str, list[str]]]:
    """Return the rules page as headings with their sentences, leaving out headings that have none."""
    by_name = {option.name: option for option in rules.options if option.matters(options)}

    def sentences(line: OutlineLine) -> list[Phrase | None]:
        if callable(line):
            line = line(options)
        if not isinstance(line, str):
            return [line]
        said = by_name[line].rule(options[line]) if line in by_name else None
        return [said, said and by_name[line].besides]

    sections = [
        (voice.say(heading), [voice.say(said) for line in lines for said in sentences(line) if said])
        for heading, lines in rules.outline
    ]
    return [(heading, said) for heading, said in sections if said]
