"""The coach's reasons for and against a lay. A sentence is made only where its fact has been worked out."""

from collections.abc import Iterator
from typing import Literal

from sobremesa.core.tiles import SUITS, tiles_in
from sobremesa.games.dominoes.bots.steady import awaits_a_capicua, chance_all_pass
from sobremesa.games.dominoes.coach.effect import Effect, left_by
from sobremesa.games.dominoes.rules.scoring import pips_in
from sobremesa.search.explainer import Reason
from sobremesa.words import _, n_, player
from sobremesa.words.amounts import number_name, pips_name, points_name, tiles_name

A_SUIT = 2
"""A seat that keeps so many tiles of a number has a suit worth speaking of."""
A_FEW_PIPS = 3

Kind = Literal[
    "wins", "capicua", "goes-out", "scores", "corrido", "corrido-next", "capicua-next",
    "only", "heaviest", "pips", "cierre", "stuck-again", "blocks", "no-reply",
    "small-reply", "covers-for-partner", "partners-suit", "own-end", "suit", "other-end", "double",
    "every-end", "scores-less", "blocks-it", "reply", "replies", "hurts-partner", "frees", "nothing-fits",
    "covers-own", "last-of-a-suit", "keeps-double", "lighter",
]  # fmt: skip
"""Every kind of merit, and then of drawback."""


def merits(lay: Effect) -> Iterator[Reason[Kind]]:
    """Yield what is good about a move, the weightiest first. There is always something."""
    position, points = lay.position, lay.line.points
    if lay.wins_the_game:
        said = _("The ends will add up to {sum}, and that wins the game.", sum=points)
        if position.pass_bonus:
            said = _(
                "With the pase corrido you score {points}, and that wins the game.",
                points=points_name(lay.points),
            )
        yield Reason("wins", {"points": lay.points}, said)
    elif not lay.rest and (bonus := position.rules.capicua) and position.line.is_capicua(lay.tile):
        said = _("It's your last tile, and both its numbers fit. That's a capicúa, worth {points}.")
        yield Reason("capicua", {"points": bonus}, said.filled(points=points_name(bonus)))
    elif not lay.rest:
        yield Reason("goes-out", {}, _("It's your last tile, so you go out."))
    if points:
        said = _(
            "The ends will add up to {sum}, so you score {points}.", sum=points, points=points_name(points)
        )
        yield Reason("scores", {"points": points}, said)
    if bonus := position.pass_bonus:
        said = _(
            "Everybody else passed, so you score {points} for the pase corrido.", points=points_name(bonus)
        )
        yield Reason("corrido", {"points": bonus}, said)
    if len({move.tile for move in position.lays}) == len(position.choices) == 1:
        yield Reason("only", {}, _("It's the only tile you can play."))
    if lay.rest and not lay.wins_the_game:
        yield from _toward_a_bonus(lay)
        yield from _against_opponents(lay)
        yield from _for_the_partner(lay)
        yield from _for_the_hand(lay)
    pips = {"pips": lay.tile.pips}
    if lay.tile.pips == max(move.tile.pips for move in position.lays) > 0:
        said = _("It gets rid of {pips}, the most you can right now.", pips=pips_name(lay.tile.pips))
        yield Reason("heaviest", pips, said)
    yield Reason("pips", pips, _("It gets rid of a tile with {pips}.", pips=pips_name(lay.tile.pips)))


def _toward_a_bonus(lay: Effect) -> Iterator[Reason[Kind]]:
    rules = lay.position.rules
    if rules.pass_bonus and lay.line.takes(lay.rest) and chance_all_pass(lay.position, lay.line) == 1:
        said = _("Everybody else will have to pass, and you can play again for a pase corrido.")
        yield Reason("corrido-next", {}, said)
    if rules.capicua and awaits_a_capicua(lay.line, lay.rest):
        [last] = tiles_in(lay.rest)
        said = _(
            "Both numbers of your last tile, the {tile}, will fit. That gives you a chance at a capicúa."
        )
        yield Reason("capicua-next", {"tile": last}, said.filled(tile=last))


def _against_opponents(lay: Effect) -> Iterator[Reason[Kind]]:
    position, name = lay.position, player(lay.position.next)
    if lay.blocks_the_round:
        said = _(
            "No tile is left that fits after it, so the round will be blocked. You'll be holding {pips}."
        )
        yield Reason("cierre", {"pips": pips_in(lay.rest)}, said.filled(pips=pips_name(pips_in(lay.rest))))
        return
    if lay.ends <= lay.lacked_by(position.next):
        said = _("{name} was stuck on these same numbers earlier, and still has none of them.", name=name)
        yield Reason("stuck-again", {"seat": position.next}, said)
    for seat in position.opponents:
        for number in lay.lacked_by(seat).intersection(lay.leaves):
            said = _("It leaves {number}, which {name} couldn't play on earlier.", name=player(seat))
            yield Reason("blocks", {"seat": seat, "number": number}, said.filled(number=number_name(number)))
    if position.rules.fives:
        most, _reply = lay.best_reply
        if not most:
            said = _("{name} can't be holding any tile that would score after it.", name=name)
            yield Reason("no-reply", {"seat": position.next, "points": 0}, said)
        elif most < max(Effect(position, move).best_reply[0] for move in position.lays):
            said = _(
                "{name} can't be holding a tile that would score more than {points} after it.", name=name
            )
            yield Reason(
                "small-reply", {"seat": position.next, "points": most}, said.filled(points=points_name(most))
            )


def _for_the_partner(lay: Effect) -> Iterator[Reason[Kind]]:
    partner = lay.position.partner
    if partner is None:
        return
    lacks = lay.lacked_by(partner)
    for number in lacks.intersection(lay.covers):
        said = _("It covers {number}, which your partner couldn't play on.", number=number_name(number))
        yield Reason("covers-for-partner", {"number": number}, said)
    brought = {n for seat, move, line in lay.position.history if seat == partner for n in left_by(move, line)}
    for number in brought.intersection(lay.leaves) - lacks:
        if lay.position.unseen & SUITS[number]:
            said = _("It leaves {number}, which your partner set up earlier and may have more of.")
            yield Reason("partners-suit", {"number": number}, said.filled(number=number_name(number)))


def _for_the_hand(lay: Effect) -> Iterator[Reason[Kind]]:
    number = max(lay.leaves, key=lay.held)
    facts, named = {"number": number, "held": lay.held(number)}, number_name(number)
    if lay.held(number) and not lay.position.unseen & SUITS[number]:
        yield Reason(
            "own-end", facts, _("It leaves {number}, and you have the only ones left.", number=named)
        )
    elif lay.held(number) >= A_SUIT:
        said = n_(
            "It keeps your suit open: it leaves {number}, and you have {count} more tile with it.",
            "It keeps your suit open: it leaves {number}, and you have {count} more tiles with it.",
            lay.held(number),
        )
        yield Reason("suit", facts, said.filled(number=named))
    for other in sorted(lay.ends.difference(lay.leaves), key=lay.held)[-1:]:
        if lay.held(other) >= A_SUIT:
            said = _(
                "Another end still needs {number}, and you keep {tiles} for it.", number=number_name(other)
            )
            facts = {"number": other, "held": lay.held(other)}
            yield Reason("other-end", facts, said.filled(tiles=tiles_name(lay.held(other))))
    if lay.tile.is_double:
        yield Reason("double", {}, _("A double fits only one number, so it's good to get rid of it."))
    if all(map(lay.held, lay.ends)):
        yield Reason("every-end", {}, _("You'll still have a tile that fits each end."))


def drawbacks(lay: Effect, better: Effect) -> Iterator[Reason[Kind]]:
    """Yield what is worse about the first move, the weightiest first. It is left as the hole `{playing}`."""
    position, name = lay.position, player(lay.position.next)
    if lay.points < better.points:
        said = _("{playing} scores {points}, and you could score {more}.", more=better.points)
        facts = {"points": lay.points, "more": better.points}
        yield Reason("scores-less", facts, said.filled(points=points_name(lay.points)))
    if not lay.rest or lay.wins_the_game:
        return
    if lay.blocks_the_round and not better.blocks_the_round:
        said = _("{playing} blocks the round while you're holding {pips}.", pips=pips_name(pips_in(lay.rest)))
        yield Reason("blocks-it", {"pips": pips_in(lay.rest)}, said)
    most, reply = lay.best_reply
    if reply and most > better.best_reply[0]:
        said = _("{playing} lets {name} score {points} with the {tile}, which you haven't seen.", name=name)
        holes = {"points": points_name(most), "tile": reply.tile}
        yield Reason("reply", {"points": most, "tile": reply.tile}, said.filled(**holes))
    if len(tiles := lay.scoring_replies) > len(better.scoring_replies) + 1:
        said = _("{playing} lets {name} score with any of {tiles} that you haven't seen.", name=name)
        yield Reason("replies", {"tiles": tiles}, said.filled(tiles=tiles_name(len(tiles))))
    for number in lay.lacked_by(position.partner).intersection(lay.leaves) - better.ends:
        said = _("{playing} leaves {number}, which your partner couldn't play on.")
        yield Reason("hurts-partner", {"number": number}, said.filled(number=number_name(number)))
    for seat in position.opponents:
        for number in lay.lacked_by(seat).intersection(lay.covers) & better.ends:
            said = _("{playing} covers {number}, which {name} couldn't play on.", name=player(seat))
            yield Reason("frees", {"seat": seat, "number": number}, said.filled(number=number_name(number)))
    if better.line.takes(better.rest) and not lay.line.takes(lay.rest):
        yield Reason("nothing-fits", {}, _("{playing} leaves you with no tile that fits an end."))
    for number in better.ends.intersection(lay.covers):
        if lay.held(number) >= A_SUIT:
            said = _("{playing} covers {number}, and you would still have {tiles} with it.")
            holes = {"number": number_name(number), "tiles": tiles_name(lay.held(number))}
            yield Reason("covers-own", {"number": number, "held": lay.held(number)}, said.filled(**holes))
    for number in {lay.tile.high, lay.tile.low}:
        if not lay.held(number) and better.held(number) and position.unseen & SUITS[number]:
            said = _("{playing} uses your last tile with {number}.", number=number_name(number))
            yield Reason("last-of-a-suit", {"number": number}, said)
    if better.tile.is_double and not lay.tile.is_double:
        said = _(
            "{playing} leaves you holding the {tile}, and a double is hard to get rid of.", tile=better.tile
        )
        yield Reason("keeps-double", {"tile": better.tile}, said)
    if lay.tile.pips + A_FEW_PIPS <= better.tile.pips:
        said = _("{playing} gets rid of only {points}, and the {tile} gets rid of {more}.", tile=better.tile)
        holes = {"points": pips_name(lay.tile.pips), "more": pips_name(better.tile.pips)}
        yield Reason("lighter", {"pips": lay.tile.pips, "more": better.tile.pips}, said.filled(**holes))
