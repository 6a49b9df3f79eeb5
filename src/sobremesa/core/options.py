"""Options are data. Validation, the setup form, the rules page and the docs all read these declarations."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sobremesa.core.errors import BadInput, shown
from sobremesa.core.validation import expect
from sobremesa.words import Late, Phrase, _

Options = Mapping[str, Any]
Value = int | str | bool | list[int]

Depends = Callable[[int, Options], Value | None]
"""A function that gives a default from the number of seats and the earlier options, or None to give none."""

OutlineLine = Phrase | str | Callable[[Options], Phrase | str]
"""On the rules page: a sentence that always holds, an option's name, or a function that chooses either."""

LENGTH = _("How long?")
"""The topic of the options that make a game shorter."""
TWIST = _("Twists")


@dataclass(frozen=True)
class Need:
    """The value that an earlier option must have, or must not."""

    option: str
    value: Value
    why: Phrase
    """The explanation that a form shows while the need is not met."""
    anything_else: bool = False

    def is_met(self, options: Options) -> bool:
        return bool(options[self.option] == self.value) != self.anything_else


@dataclass(frozen=True)
class Choice:
    value: Value
    answer: Phrase
    rule: Phrase | None = None
    """What the rules page says when this is chosen."""
    most_seats: int | None = None
    fewest_seats: int = 0
    even_seats: bool = False
    needs: Need | None = None
    twist: tuple[Phrase, Phrase] | None = None
    """A question and its help, if this choice is offered among the twists and not with the other choices."""
    brings: Callable[[Options], Options] | None = None
    """Given the options so far: the values of later options that a form sets along with this choice."""


@dataclass(frozen=True, kw_only=True)
class Option:
    name: str
    question: Phrase
    help: Phrase
    topic: Phrase
    """The heading that a form folds this question under."""
    usual: Value | Depends
    matters: Callable[[Options], bool] = lambda options: True
    """Whether this option has any effect, given the others. Nobody is asked about one that has none."""
    by_round: bool = False
    """Whether a host may change this option between rounds."""
    on_pad: bool = False
    """Whether this option matters to a score pad."""
    for_one_match: bool = False
    """Whether a value chosen for one match is dropped when another's score sheet is read."""
    in_heading: bool = False
    """Whether a heading names its answer beside the game and the rulebook, as in "Double-12"."""
    besides: Phrase | None = None
    """What the rules page adds to any value's sentence."""

    @property
    def handy(self) -> bool:
        """Whether a form asks this option first, without folding it."""
        return self.topic is LENGTH

    @property
    def twist(self) -> bool:
        """Whether a form keeps this option out of the way of those who don't look for it."""
        return self.topic is TWIST

    def check(self, value: object, seats: int, options: Options) -> None:
        raise NotImplementedError

    def answer(self, value: Any) -> Phrase | str:
        """A value as a form shows it."""
        raise NotImplementedError

    def rule(self, value: Any) -> Phrase | None:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class OneOf(Option):
    choices: Sequence[Choice]

    def choice(self, value: object) -> Choice:
        for choice in self.choices:
            if type(choice.value) is type(value) and choice.value == value:  # False is not 0
                return choice
        values = ", ".join(shown(choice.value) for choice in self.choices)
        why = _(
            "{name} must be one of {values}, not {value}.", name=self.name, values=values, value=shown(value)
        )
        raise BadInput("bad-option", why)

    def check(self, value: object, seats: int, options: Options) -> None:
        choice = self.choice(value)
        if choice.most_seats is not None and seats > choice.most_seats:
            why = _(
                "{answer} is for up to {most} players, not {seats}. Choose a larger {name}.",
                answer=choice.answer,
                most=choice.most_seats,
                seats=seats,
                name=self.name,
            )
            raise BadInput("too-many-seats", why)
        if seats < choice.fewest_seats:
            why = _("{name} set to {value} needs {fewest} players, not {seats}.", name=self.name, seats=seats)
            raise BadInput("too-few-seats", why.filled(value=shown(value), fewest=choice.fewest_seats))
        if choice.even_seats and seats % 2:
            why = _("{name} set to {value} needs an even number of players, not {seats}.", name=self.name)
            raise BadInput("too-few-seats", why.filled(value=shown(value), seats=seats))
        if (need := choice.needs) and not need.is_met(options):
            why = (
                _("{name} set to {value} doesn't go with {other} set to {needed}.")
                if need.anything_else
                else _("{name} set to {value} needs {other} to be {needed}.")
            ).filled(name=self.name, value=shown(value), other=need.option, needed=shown(need.value))
            raise BadInput("bad-option", why)

    def answer(self, value: Any) -> Phrase:
        return self.choice(value).answer

    def rule(self, value: Any) -> Phrase | None:
        return self.choice(value).rule


@dataclass(frozen=True, kw_only=True)
class Number(Option):
    span: Callable[[int, Options], range]
    says: Callable[[int], Phrase | None]
    label: str = "{n}"
    offered: Sequence[int] = ()
    """The values that a form lists, where the whole span is too long to list."""
    quick: Sequence[int] = ()
    """The few values that the home page offers, if this sets the length of a game."""

    def check(self, value: object, seats: int, options: Options) -> None:
        span = self.span(seats, options)
        if type(value) is not int or value not in span:
            why = _(
                "{name} must be a number from {least} to {most} at this table, not {value}.",
                name=self.name,
                least=span[0],
                most=span[-1],
                value=shown(value),
            )
            raise BadInput("bad-option", why)

    def answer(self, value: Any) -> str:
        return self.label.format(n=value)

    def rule(self, value: Any) -> Phrase | None:
        return self.says(value)


@dataclass(frozen=True, kw_only=True)
class Several(Option):
    """An option whose value is a list of numbered things, such as the cards to leave out."""

    among: Mapping[int, Late]
    most: int
    says: Callable[[Phrase], Phrase]

    def check(self, value: object, seats: int, options: Options) -> None:
        for each in (found := expect(value, list, self.name)):
            if type(each) is not int or each not in self.among:
                why = _("{name} may hold numbers from {least} to {most}, not {value}.", value=shown(each))
                raise BadInput(
                    "bad-option", why.filled(name=self.name, least=min(self.among), most=max(self.among))
                )
        if len(set(found)) > self.most:
            why = _("{name} may hold up to {most} numbers, not {found}.", name=self.name, most=self.most)
            raise BadInput("bad-option", why.filled(found=len(set(found))))

    def answer(self, value: Any) -> Phrase:
        names = [self.among[each] for each in value]
        return Phrase("{names}", {"names": lambda voice: ", ".join(map(voice.say, names))})

    def rule(self, value: Any) -> Phrase | None:
        return self.says(self.answer(value)) if value else None


@dataclass(frozen=True, kw_only=True)
class Drawing(Option):
    """An option whose value is some places on a square grid, numbered from 0 row by row."""

    side: int
    fewest: int
    """The number of places that it needs, when it matters."""
    sketch: list[int]
    """The drawing that a form starts with."""
    says: Callable[[str], Phrase]

    def check(self, value: object, seats: int, options: Options) -> None:
        found, places = expect(value, list, self.name), range(self.side**2)
        if any(type(each) is not int or each not in places for each in found) or len(set(found)) < len(found):
            why = _("{name} must list different places from 0 to {most}, not {value}.", value=shown(value))
            raise BadInput("bad-option", why.filled(name=self.name, most=places[-1]))
        if self.matters(options) and len(found) < self.fewest:
            why = _("{name} needs at least {fewest} places.", name=self.name, fewest=self.fewest)
            raise BadInput("bad-option", why)

    def answer(self, value: Any) -> str:
        """The drawing as text, with a line break before each row."""
        dots = "".join("●" if place in value else "○" for place in range(self.side**2))
        return "".join(f"\n{dots[start : start + self.side]}" for start in range(0, len(dots), self.side))

    def rule(self, value: Any) -> Phrase | None:
        return self.says(self.answer(value))


@dataclass(frozen=True)
class Switch:
    """A well-known variation, offered with a rulebook."""

    label: Phrase
    option: str
    value: Value


@dataclass(frozen=True, kw_only=True)
class Rulebook:
    """A named set of options' values. They never change, because records depend on them."""

    name: str
    title: Phrase
    about: Phrase
    values: Mapping[str, Value | Depends] = field(default_factory=dict)
    terms: Mapping[str, Phrase] = field(default_factory=dict)
    switches: Sequence[Switch] = ()
    face_up: bool = False
    """Whether the published rules deal the hands face up, so that a form offers that with the rulebook."""
    twist: bool = False


@dataclass(frozen=True)
class HouseRules:
    """Everything that can be chosen about a game. The first rulebook is the default."""

    seats: range
    options: Sequence[Option]
    rulebooks: Sequence[Rulebook]
    outline: Sequence[tuple[Phrase, Sequence[OutlineLine]]]
    """The rules page: its headings, and what is under each."""
    usual_seats: int

    @property
    def default_seats(self) -> int:
        """The number of seats for a program that does not ask for one."""
        return 4 if 4 in self.seats else self.usual_seats

    def rulebook(self, name: object = None) -> Rulebook:
        for book in self.rulebooks:
            if name is None or book.name == name:
                return book
        known = ", ".join(book.name for book in self.rulebooks)
        why = _("There is no rulebook {name}. Choose from: {known}.", name=shown(name), known=known)
        raise BadInput("unknown-rulebook", why)

    def check_seats(self, seats: int) -> None:
        if seats not in self.seats:
            least, most = self.seats[0], self.seats[-1]
            why = _("This game is for {least} to {most} players, not {seats}.", least=least, most=most)
            raise BadInput("bad-seats", why.filled(seats=shown(seats)))

    def seats_needed(self, book: Rulebook, people: int, given: Options) -> int:
        """The size of the smallest table that seats these people and is large enough for these rules."""
        seats = max(people, self.seats[0])
        try:
            self.settle(book, seats, given)
        except BadInput as error:
            if error.code == "too-few-seats":
                return self.seats_needed(book, seats + 1, given)
        return seats

    def settle(self, book: Rulebook, seats: int, given: Options) -> dict[str, Any]:
        """Every option's value: the one given, or else the rulebook's, or else the usual one."""
        self.check_seats(seats)
        names = [option.name for option in self.options]
        for name in given:
            if name not in names:
                why = _("There is no option {name}. Choose from: {known}.", known=", ".join(names))
                raise BadInput("unknown-option", why.filled(name=shown(name)))
        settled: dict[str, Any] = {}
        for option in self.options:
            value = given[option.name] if option.name in given else default(option, book, seats, settled)
            option.check(value, seats, settled)
            settled[option.name] = sorted(set(value)) if isinstance(value, list) else value
        return settled


def default(option: Option, book: Rulebook, seats: int, settled: Options) -> Value | None:
    for source in (book.values.get(option.name), option.usual):
        value = source(seats, settled) if callable(source) else source
        if value is not None:
            return value
    return None
