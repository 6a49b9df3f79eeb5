"""The coach: it chooses as `master` does, and decides what to say of the reasons that a game works out.

Like a bot, it gets a seat's view and nothing else. An `effort` is the part of its usual search that it may
use. With 0 it goes by `steady`, and does not need the game's kernel.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from sobremesa.search.bots import ViewT
from sobremesa.search.explainer import BaseExplainer
from sobremesa.words import Phrase, _

if TYPE_CHECKING:
    from sobremesa.search.judging import Advantage, Judge

FEWEST_PLAYOUTS = 200

_Explainer = BaseExplainer[ViewT, Any, Any]


class Advice(NamedTuple):
    """A move, and whole sentences about it."""

    move: str
    said: list[Phrase]
    cost: float = 0
    """The points that a review finds were lost by not making this move."""


@dataclass(frozen=True)
class Coach(Generic[ViewT]):
    explainer_type: type[_Explainer[ViewT]]
    playouts: int
    """The most playouts for each question: which move is best, and by how much."""

    def has_a_choice(self, view: ViewT) -> bool:
        return len(self.explainer_type(view).choices) > 1

    def hint(self, view: ViewT, effort: float, move: str | None = None, piece: str | None = None) -> Advice:
        """Advise `move`, or else the best one, and say why it is good or is better than playing `piece`."""
        move = move or self.best(view, effort)
        return self.compare(view, move, piece, effort) if piece else self.explain(view, move, effort)

    def best(self, view: ViewT, effort: float) -> str:
        """Choose the move to advise, for a seat that is waited for."""
        explainer = self.explainer_type(view)
        if len(explainer.choices) == 1:
            return explainer.choices[0]
        if not effort:
            return explainer.choice_for(explainer.player_type.steady_move(explainer.position))
        return self.judge(explainer, effort).best(explainer.choices)

    def explain(self, view: ViewT, move: str, effort: float) -> Advice:
        """Name a legal move, and say what is good about it."""
        explainer = self.explainer_type(view)
        choice = explainer.choice_for(move)
        others = [other for other in explainer.choices if other != choice]
        instruction = explainer.fixed[move][0] if move in explainer.fixed else explainer.instruction(move)
        if not (effort and others and choice in explainer.choices):
            return Advice(move, [instruction, _merit(explainer, move)])
        judge = self.judge(explainer, effort)
        rival = judge.best(others)
        said = [instruction, _merit(explainer, move, rival)]
        if judge.advantage(choice, rival).is_negligible:
            said.append(_("It's close: {move} is about as good.", move=explainer.name(rival)))
        return Advice(move, said)

    def compare(self, view: ViewT, move: str, piece: str, effort: float) -> Advice:
        """Say why to make `move` and not to play `piece`, or agree that the piece is as good or better."""
        explainer = self.explainer_type(view)
        ways, choice = explainer.ways_to_play(piece), explainer.choice_for(move)
        if not ways or choice in ways or choice not in explainer.choices:
            return self.explain(view, move, effort)
        if not effort:
            return Advice(move, _case_against(explainer, ways[0], move, _("I'd choose {move}.")))
        judge = self.judge(explainer, effort)
        other = judge.best(ways)
        advantage = judge.advantage(choice, other)
        if advantage.match.is_significant:
            return Advice(move, _case_against(explainer, other, move, _how_much(explainer, advantage)))
        holes = {"other": explainer.name(other), "move": explainer.name(move)}
        said = _("It's too close to call between {other} and {move}.")
        if advantage.is_negligible:
            said = _("It's close: {other} is about as good as {move}.")
        elif advantage.reversed.match.is_significant:
            return Advice(other, [_("You're right: {other} does better than {move}.", **holes)])
        return Advice(move, [said.filled(**holes)])

    def find_better_move(self, view: ViewT, made: str, effort: float) -> Advice | None:
        """Find a move that is significantly better than the one made, if there is one."""
        explainer = self.explainer_type(view)
        if (made := explainer.choice_for(made)) not in explainer.choices:
            return None
        judge = self.judge(explainer, effort)
        better = judge.best(explainer.choices)
        if better == made or not (advantage := judge.advantage(better, made)).match.is_significant:
            return None
        case = _case_against(explainer, made, better, _how_much(explainer, advantage), _("That"))
        cost = advantage.points.mean if advantage.points.is_significant else 0
        return Advice(better, [explainer.chose(made), *case], cost)

    def luck(self, view: ViewT, scores: list[int], effort: float) -> list[Phrase]:
        """Say how good the deal was, from the seat's view at its first turn and the round's scores."""
        explainer = self.explainer_type(view)
        judge = self.judge(explainer, effort)
        return explainer.luck(explainer.position, judge.scores([judge.best()])[0], scores)

    def judge(self, explainer: _Explainer[ViewT], effort: float) -> Judge:
        """Start a search with a fixed seed, so that one view always gets the same advice."""
        playouts = max(FEWEST_PLAYOUTS, round(effort * self.playouts / explainer.position.playout_cost))
        return explainer.player_type.search_spec().judge(explainer.position, 0, playouts)


def _how_much(explainer: _Explainer[ViewT], advantage: Advantage) -> Phrase:
    if advantage.points.is_significant:
        return explainer.ahead_by(round(advantage.points.mean))
    return _("With the scores the way they are, {move} gives you a better chance of winning the game.")


def _merits(explainer: _Explainer[ViewT], move: str) -> list[Phrase]:
    fixed = explainer.fixed.get(move)
    return [fixed.why] if fixed else [reason.said for reason in explainer.merits(explainer.effect(move))]


def _merit(explainer: _Explainer[ViewT], move: str, rival: str | None = None) -> Phrase:
    """Pick a move's weightiest merit, and prefer one that the rival move lacks."""
    shared, found = _merits(explainer, rival) if rival else [], _merits(explainer, move)
    return next((each for each in found[:-1] if each not in shared), found[0])


def _case_against(
    explainer: _Explainer[ViewT], other: str, move: str, summary: Phrase, playing: Phrase | None = None
) -> list[Phrase]:
    """Back up `summary`, which prefers `move`, with a drawback of `other` or else a merit of `move`."""
    named = explainer.name(move)
    if explainer.fixed.keys().isdisjoint([move, other]):
        for drawback in explainer.drawbacks(explainer.effect(other), explainer.effect(move)):
            said = drawback.said.filled(playing=playing or explainer.as_subject(other))
            return [said, summary.filled(move=named)]
    if not playing:
        named = _("{move} instead of {other}", move=named, other=explainer.name(other))
    return [summary.filled(move=named), _merit(explainer, move, other)]
