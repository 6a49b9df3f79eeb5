"""The coach: it chooses as `master` does, and explains with facts about the position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sobremesa.core import coach
from sobremesa.core.coach import Advice
from sobremesa.core.shapes import Json
from sobremesa.core.tiles import read_tile
from sobremesa.games.mexican_train import luck, steady
from sobremesa.games.mexican_train.moves import CALL, DONE, DRAW, PASS, Lay, read_move
from sobremesa.games.mexican_train.names import points_name, train_for
from sobremesa.games.mexican_train.position import Position
from sobremesa.games.mexican_train.reasons import Outcome, drawbacks, merits
from sobremesa.words import Phrase, _

if TYPE_CHECKING:
    from sobremesa.games.mexican_train.judging import Gap, Judge

_WORDS: dict[str, list[Phrase]] = {
    DRAW: [_("Draw a tile."), _("You have nothing that you can play.")],
    PASS: [_("Pass."), _("You have nothing that you can play, and you cannot draw.")],
    DONE: [_("Stop here."), _("You may keep the rest of your tiles for later turns.")],
    CALL: [_("Call your last tile."), _("You have only one left.")],
}


class Coach(coach.Coach):
    def warm_up(self) -> None:
        from sobremesa.games.mexican_train.kernel import playouts

        playouts.warm_up()

    def has_a_choice(self, view: Json) -> bool:
        return len(Position(view).choices) > 1

    def best(self, view: Json, effort: float) -> str:
        position = Position(view)
        if len(position.choices) == 1:
            return position.choices[0]
        return _judge(view, effort).best(position.choices) if effort else str(steady.best_lay(position))

    def explain(self, view: Json, move: str, effort: float) -> Advice:
        position = Position(view)
        others = [other for other in position.choices if other != move]
        if not (effort and others and move in position.choices):
            return Advice(move, _case_for(position, move))
        judge = _judge(view, effort)
        rival = judge.best(others)
        said, gap = _case_for(position, move, rival), judge.gap(move, rival)
        if gap.points.is_little and gap.match.is_little:
            said.append(_("There is little in it: {move} is about as good.", move=_named(position, rival)))
        return Advice(move, said)

    def compare(self, view: Json, move: str, piece: str, effort: float) -> Advice:
        position = Position(view)
        ways = [str(lay) for lay in position.lays if lay.tile is read_tile(piece)]
        if move in ways or move not in position.choices:
            return self.explain(view, move, effort)
        if not effort:
            return Advice(move, _case_against(position, ways[0], move, _("I would choose {move}.")))
        judge = _judge(view, effort)
        other = judge.best(ways)
        gap = judge.gap(move, other)
        if gap.match.is_clear:
            return Advice(move, _case_against(position, other, move, _verdict(gap)))
        holes = {"other": _named(position, other), "move": _named(position, move)}
        said = _("It is too close to call between {other} and {move}.")
        if gap.points.is_little and gap.match.is_little:
            said = _("There is little in it: {other} is about as good as {move}.")
        elif gap.reversed.match.is_clear:
            return Advice(other, [_("You are right: {other} does better than {move}.", **holes)])
        return Advice(move, [said.filled(**holes)])

    def second_guess(self, view: Json, made: str, effort: float) -> Advice | None:
        position = Position(view)
        if made not in position.choices:
            return None
        judge = _judge(view, effort)
        better = judge.best(position.choices)
        if better == made or not (gap := judge.gap(better, made)).match.is_clear:
            return None
        chose = _("You chose {other}.", other=_named(position, made))
        said = [chose, *_case_against(position, made, better, _verdict(gap), _("That"))]
        return Advice(better, said, gap.points.mean if gap.points.is_clear else 0)

    def luck(self, view: Json, score: int, effort: float) -> list[Phrase]:
        judge = _judge(view, effort)
        said = _(
            "From your first turn, the best computer player would expect to be left with about {points}. "
            "On an average deal it is left with {usual}. You were left with {score}.",
            points=points_name(round(judge.expected_score())),
            usual=round(judge.usual_score()),
            score=score,
        )
        return [luck.of_the_hand(Position(view)).said, said]


def _judge(view: Json, effort: float) -> Judge:
    from sobremesa.games.mexican_train.judging import Judge

    return Judge(view, effort)


def _named(position: Position, text: str) -> Phrase:
    if not isinstance(move := read_move(text), Lay):
        return _("stopping there")
    return _("the {tile} on {train}", tile=move.tile, train=train_for(position.seat, move.train))


def _outcome(position: Position, text: str | None) -> Outcome | None:
    move = read_move(text) if text else None
    return Outcome(position, move) if isinstance(move, Lay) else None


def _merit(lay: Outcome, rival: Outcome | None) -> Phrase:
    """The weightiest that the rival does not have as well, if that is more than its points."""
    shared = [reason.said for reason in merits(rival)] if rival else []
    found = list(merits(lay))
    return next((each.said for each in found[:-1] if each.said not in shared), found[0].said)


def _case_for(position: Position, move: str, rival: str | None = None) -> list[Phrase]:
    if not (lay := _outcome(position, move)):
        return list(_WORDS[move])
    said = _("Put the {tile} on {train}.", tile=lay.tile, train=train_for(position.seat, lay.move.train))
    return [said, _merit(lay, _outcome(position, rival))]


def _case_against(
    position: Position, other: str, move: str, verdict: Phrase, playing: Phrase | None = None
) -> list[Phrase]:
    """The verdict, with a drawback of `other` or else a merit of `move`."""
    lay, better = _outcome(position, other), _outcome(position, move)
    named, instead = _named(position, move), _named(position, other)
    if lay and better and (reason := next(drawbacks(lay, better), None)):
        drawback = reason.said.filled(playing=playing or _("Playing {other}", other=instead))
        return [drawback, verdict.filled(move=named)]
    if not playing:
        named = _("{move} instead of {other}", move=named, other=instead)
    return [verdict.filled(move=named), _merit(better, lay) if better else _WORDS[move][-1]]


def _verdict(gap: Gap) -> Phrase:
    if gap.points.is_clear:
        return _("On average, {move} does about {points} better.", points=points_name(round(gap.points.mean)))
    return _("With the scores as they stand, {move} gives you a better chance of winning the game.")
