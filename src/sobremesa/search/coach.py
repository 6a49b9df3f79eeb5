"""The coach: it chooses as `master` does, and explains with facts that a game works out.

Like a bot, it gets a seat's view and nothing else. An `effort` is the part of its usual search that it may
use. With 0 it must not need the game's kernel.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, Generic, NamedTuple

from sobremesa.core.validation import Json
from sobremesa.search.bots import ViewT
from sobremesa.words import Phrase, _
from sobremesa.words.amounts import points_name

if TYPE_CHECKING:
    from sobremesa.search.judging import Gap, Judge

FEWEST_PLAYOUTS = 200


class Advice(NamedTuple):
    move: str
    said: list[Phrase]
    """Whole sentences."""
    cost: float = 0
    """In a review: the points that went with not making this move."""


class Reason(NamedTuple):
    """A sentence, with the facts that make it true."""

    kind: str
    facts: Json
    said: Phrase


class Explainer(ABC):
    """What a game can say about one view without playing anything out."""

    choices: list[str]
    """The moves that there are to choose between."""

    def choice_for(self, move: str) -> str:
        """The choice that comes to the same thing as a legal move."""
        return move

    @abstractmethod
    def ways_to_play(self, piece: str) -> list[str]:
        """Among the choices."""

    @abstractmethod
    def rule_of_thumb(self) -> str:
        """The choice that `steady` would make."""

    @abstractmethod
    def name(self, move: str) -> Phrase:
        """For the middle of a sentence."""

    def chose(self, move: str) -> Phrase:
        return _("You chose {other}.", other=self.name(move))

    def doing(self, move: str) -> object:
        """For the start of a sentence."""
        return _("Playing {other}", other=self.name(move))

    def ahead_by(self, points: int) -> Phrase:
        """How much better a move is, in the units of the game's `Aim`. It is left as the hole `{move}`."""
        return _("On average, {move} does about {points} better.", points=points_name(points))

    @abstractmethod
    def instruction(self, move: str) -> Phrase: ...

    @abstractmethod
    def merits(self, move: str) -> list[Phrase]:
        """The weightiest first. The last is one that any move has."""

    @abstractmethod
    def drawbacks(self, move: str, better: str) -> Iterator[Phrase]:
        """The weightiest first, each with `move` left as the hole `{playing}`. There may be none."""


class Coach(ABC, Generic[ViewT]):
    playouts: int
    """For each question that it asks itself."""

    def warm_up(self) -> None:
        """Load the game's kernel, or compile it."""

    @abstractmethod
    def read(self, view: ViewT) -> Explainer: ...

    def judge(self, view: ViewT, playouts: int) -> Judge:
        """The same view gets the same samples. It is asked for only where there is a choice."""
        raise NotImplementedError

    def luck(self, view: ViewT, scores: list[int], effort: float) -> list[Phrase]:
        """How good the deal was, from the seat's view at its first turn and the round's scores."""
        return []

    def has_a_choice(self, view: ViewT) -> bool:
        return len(self.read(view).choices) > 1

    def hint(self, view: ViewT, effort: float, move: str | None = None, piece: str | None = None) -> Advice:
        move = move or self.best(view, effort)
        return self.compare(view, move, piece, effort) if piece else self.explain(view, move, effort)

    def best(self, view: ViewT, effort: float) -> str:
        """The move to advise, for a seat that is waited for."""
        reading = self.read(view)
        if len(reading.choices) == 1:
            return reading.choices[0]
        return self._judge(view, effort).best(reading.choices) if effort else reading.rule_of_thumb()

    def explain(self, view: ViewT, move: str, effort: float) -> Advice:
        """Name a legal move, and say what is good about it."""
        reading = self.read(view)
        choice = reading.choice_for(move)
        others = [other for other in reading.choices if other != choice]
        if not (effort and others and choice in reading.choices):
            return Advice(move, [reading.instruction(move), _merit(reading, move)])
        judge = self._judge(view, effort)
        rival = judge.best(others)
        said = [reading.instruction(move), _merit(reading, move, rival)]
        if judge.gap(choice, rival).is_little:
            said.append(_("There is little in it: {move} is about as good.", move=reading.name(rival)))
        return Advice(move, said)

    def compare(self, view: ViewT, move: str, piece: str, effort: float) -> Advice:
        """Why `move`, and not this other piece, which could be played too."""
        reading = self.read(view)
        ways, choice = reading.ways_to_play(piece), reading.choice_for(move)
        if not ways or choice in ways or choice not in reading.choices:
            return self.explain(view, move, effort)
        if not effort:
            return Advice(move, _case_against(reading, ways[0], move, _("I would choose {move}.")))
        judge = self._judge(view, effort)
        other = judge.best(ways)
        gap = judge.gap(choice, other)
        if gap.match.is_clear:
            return Advice(move, _case_against(reading, other, move, _verdict(reading, gap)))
        holes = {"other": reading.name(other), "move": reading.name(move)}
        said = _("It is too close to call between {other} and {move}.")
        if gap.is_little:
            said = _("There is little in it: {other} is about as good as {move}.")
        elif gap.reversed.match.is_clear:
            return Advice(other, [_("You are right: {other} does better than {move}.", **holes)])
        return Advice(move, [said.filled(**holes)])

    def second_guess(self, view: ViewT, made: str, effort: float) -> Advice | None:
        """A better move than the one made, if one is better beyond doubt."""
        reading = self.read(view)
        if (made := reading.choice_for(made)) not in reading.choices:
            return None
        judge = self._judge(view, effort)
        better = judge.best(reading.choices)
        if better == made or not (gap := judge.gap(better, made)).match.is_clear:
            return None
        said = [reading.chose(made), *_case_against(reading, made, better, _verdict(reading, gap), _("That"))]
        return Advice(better, said, gap.points.mean if gap.points.is_clear else 0)

    def _judge(self, view: ViewT, effort: float) -> Judge:
        return self.judge(view, max(FEWEST_PLAYOUTS, round(effort * self.playouts)))


def _verdict(reading: Explainer, gap: Gap) -> Phrase:
    if gap.points.is_clear:
        return reading.ahead_by(round(gap.points.mean))
    return _("With the scores as they stand, {move} gives you a better chance of winning the game.")


def _merit(reading: Explainer, move: str, rival: str | None = None) -> Phrase:
    """The weightiest that the rival does not have as well."""
    shared, found = reading.merits(rival) if rival else [], reading.merits(move)
    return next((each for each in found[:-1] if each not in shared), found[0])


def _case_against(
    reading: Explainer, other: str, move: str, verdict: Phrase, playing: Phrase | None = None
) -> list[Phrase]:
    """The verdict, with a drawback of `other` or else a merit of `move`."""
    named, instead = reading.name(move), reading.name(other)
    if drawback := next(reading.drawbacks(other, move), None):
        drawback = drawback.filled(playing=playing or reading.doing(other))
        return [drawback, verdict.filled(move=named)]
    if not playing:
        named = _("{move} instead of {other}", move=named, other=instead)
    return [verdict.filled(move=named), _merit(reading, move, other)]
