"""Facts about a lay, each with its sentence. A sentence is made only where its fact has been worked out."""

from collections.abc import Iterator
from functools import cached_property

from sobremesa.core.coach import Reason
from sobremesa.core.tiles import SUITS
from sobremesa.games.dominoes.line import Line
from sobremesa.games.dominoes.moves import Lay
from sobremesa.games.dominoes.position import Position
from sobremesa.games.dominoes.scoring import pips_in
from sobremesa.games.dominoes.steady import replies
from sobremesa.words import _, n_, player
from sobremesa.words.amounts import number_name, pips_name, points_name

A_SUIT = 2
"""So many more of a number are worth speaking of."""


class Effect:
    """What one lay would do."""

    def __init__(self, position: Position, move: Lay) -> None:
        self.position, self.move, self.tile = position, move, move.tile
        self.line = position.line.after(move)
        self.rest = position.hand ^ move.tile.bit
        before = set(position.line.ends.values())
        self.ends = set(self.line.ends.values())
        self.leaves = left_by(move, self.line)
        self.covers = sorted(before - self.ends)

    def lacked_by(self, seat: int | None) -> set[int]:
        return set() if seat is None else set(self.position.view["lacks"][seat])

    def held(self, number: int) -> int:
        return (self.rest & SUITS[number]).bit_count()

    @property
    def wins_the_game(self) -> bool:
        position = self.position
        return bool(position.view["totals"][position.seat] + self.line.points >= position.rules.target)

    @cached_property
    def best_reply(self) -> tuple[int, Lay | None]:
        """The most that the next seat could score with a tile that is unseen."""
        return next(iter(replies(self.position, self.line)), (0, None))


def left_by(move: Lay, line: Line) -> list[int]:
    """The numbers that a lay left showing, in the line as it was just afterwards."""
    return [line.ends[move.end]] if move.end else sorted({move.tile.high, move.tile.low})


def merits(lay: Effect) -> Iterator[Reason]:
    """The weightiest first. There is always one."""
    position, points = lay.position, lay.line.points
    if lay.wins_the_game:
        said = _("The ends will add up to {sum}, and that wins the game.", sum=points)
        yield Reason("wins", {"points": points}, said)
    elif not lay.rest:
        yield Reason("goes-out", {}, _("It is your last tile, so you go out."))
    if points:
        said = _(
            "The ends will add up to {sum}, so you score {points}.", sum=points, points=points_name(points)
        )
        yield Reason("scores", {"points": points}, said)
    if len({move.tile for move in position.lays}) == len(position.choices) == 1:
        yield Reason("only", {}, _("It is the only tile that you can play."))
    if lay.rest and not lay.wins_the_game:
        yield from _against_opponents(lay)
        yield from _for_the_partner(lay)
        yield from _for_the_hand(lay)
    pips = {"pips": lay.tile.pips}
    if lay.tile.pips == max(move.tile.pips for move in position.lays) > 0:
        said = _("It gets rid of {pips}, and you can play nothing heavier.", pips=pips_name(lay.tile.pips))
        yield Reason("heaviest", pips, said)
    yield Reason("pips", pips, _("It gets rid of a tile with {pips}.", pips=pips_name(lay.tile.pips)))


def _against_opponents(lay: Effect) -> Iterator[Reason]:
    position, name = lay.position, player(lay.position.next)
    if not lay.line.takes(position.unseen | lay.rest):
        said = _("No tile is left that fits after it, so the round will be blocked. You will hold {pips}.")
        yield Reason("cierre", {"pips": pips_in(lay.rest)}, said.filled(pips=pips_name(pips_in(lay.rest))))
        return
    if lay.ends <= lay.lacked_by(position.next):
        said = _("{name} was stuck on these same numbers earlier, and still has none of them.", name=name)
        yield Reason("stuck-again", {"seat": position.next}, said)
    for seat in position.opponents:
        for number in lay.lacked_by(seat).intersection(lay.leaves):
            said = _("It leaves {number}, which {name} could not play on earlier.", name=player(seat))
            yield Reason("blocks", {"seat": seat, "number": number}, said.filled(number=number_name(number)))
    if position.rules.fives:
        most, _reply = lay.best_reply
        if not most:
            said = _("{name} cannot be holding any tile that would score after it.", name=name)
            yield Reason("no-reply", {"seat": position.next, "points": 0}, said)
        elif most < max(Effect(position, move).best_reply[0] for move in position.lays):
            said = _(
                "{name} cannot be holding a tile that would score more than {points} after it.", name=name
            )
            yield Reason(
                "small-reply", {"seat": position.next, "points": most}, said.filled(points=points_name(most))
            )


def _for_the_partner(lay: Effect) -> Iterator[Reason]:
    partner = lay.position.partner
    if partner is None:
        return
    lacks = lay.lacked_by(partner)
    for number in lacks.intersection(lay.covers):
        said = _("It covers {number}, which your partner could not play on.", number=number_name(number))
        yield Reason("covers-for-partner", {"number": number}, said)
    brought = {n for seat, move, line in lay.position.history if seat == partner for n in left_by(move, line)}
    for number in brought.intersection(lay.leaves) - lacks:
        if lay.position.unseen & SUITS[number]:
            said = _("It leaves {number}, which your partner played for earlier and may have more of.")
            yield Reason("partners-suit", {"number": number}, said.filled(number=number_name(number)))


def _for_the_hand(lay: Effect) -> Iterator[Reason]:
    number = max(lay.leaves, key=lay.held)
    facts, named = {"number": number, "held": lay.held(number)}, number_name(number)
    if lay.held(number) and not lay.position.unseen & SUITS[number]:
        yield Reason("own-end", facts, _("It leaves {number}, and only you have any left.", number=named))
    elif lay.held(number) >= A_SUIT:
        said = n_(
            "It keeps your suit open: it leaves {number}, and you have {count} more tile with it.",
            "It keeps your suit open: it leaves {number}, and you have {count} more tiles with it.",
            lay.held(number),
        )
        yield Reason("suit", facts, said.filled(number=named))
    if lay.tile.is_double:
        yield Reason("double", {}, _("A double fits only one number, so it is good to be rid of."))
    if all(map(lay.held, lay.ends)):
        yield Reason("every-end", {}, _("You will still have a tile that fits each end."))


def drawbacks(lay: Effect, better: Effect) -> Iterator[Reason]:
    """Of `lay`, which is left as the hole `{playing}`. The weightiest first, and there may be none."""
    position, name = lay.position, player(lay.position.next)
    if lay.line.points < better.line.points:
        said = _("{playing} scores {points}, and you could score {more}.", more=better.line.points)
        facts = {"points": lay.line.points, "more": better.line.points}
        yield Reason("scores-less", facts, said.filled(points=points_name(lay.line.points)))
    if not lay.rest or lay.wins_the_game:
        return
    most, reply = lay.best_reply
    if reply and most > better.best_reply[0]:
        said = _("{playing} lets {name} score {points} with the {tile}, which you have not seen.", name=name)
        holes = {"points": points_name(most), "tile": reply.tile}
        yield Reason("reply", {"points": most, "tile": reply.tile}, said.filled(**holes))
    for number in lay.lacked_by(position.partner).intersection(lay.leaves) - better.ends:
        said = _("{playing} leaves {number}, which your partner could not play on.")
        yield Reason("hurts-partner", {"number": number}, said.filled(number=number_name(number)))
    for seat in position.opponents:
        for number in lay.lacked_by(seat).intersection(lay.covers) & better.ends:
            said = _("{playing} covers {number}, which {name} could not play on.", name=player(seat))
            yield Reason("frees", {"seat": seat, "number": number}, said.filled(number=number_name(number)))
    if better.line.takes(better.rest) and not lay.line.takes(lay.rest):
        yield Reason("nothing-fits", {}, _("{playing} leaves you with no tile that fits an end."))
    for number in {lay.tile.high, lay.tile.low}:
        if not lay.held(number) and better.held(number) and position.unseen & SUITS[number]:
            said = _("{playing} uses your last tile with {number}.", number=number_name(number))
            yield Reason("last-of-a-suit", {"number": number}, said)
    if better.tile.is_double and not lay.tile.is_double:
        said = _(
            "{playing} leaves you holding the {tile}, and a double is hard to be rid of.", tile=better.tile
        )
        yield Reason("keeps-double", {"tile": better.tile}, said)
    if lay.tile.pips < better.tile.pips:
        said = _("{playing} gets rid of only {points}, and the {tile} gets rid of {more}.", tile=better.tile)
        holes = {"points": pips_name(lay.tile.pips), "more": pips_name(better.tile.pips)}
        yield Reason("lighter", {"pips": lay.tile.pips, "more": better.tile.pips}, said.filled(**holes))
