"""The coach's reasons for and against a lay. A sentence is made only where its fact has been worked out."""

from collections.abc import Iterator
from typing import Literal

from sobremesa.games.mexican_train.bots.planner import longest_run
from sobremesa.games.mexican_train.bots.position import NEARLY_OUT
from sobremesa.games.mexican_train.coach.effect import Effect
from sobremesa.search.explainer import Reason
from sobremesa.words import _, n_, player
from sobremesa.words.amounts import number_name, points_name, tiles_name

Kind = Literal[
    "wild", "goes-out", "only", "double", "hurry", "one-fewer", "heaviest", "points", "penalty", "closes",
    "chain", "run", "spare", "helps", "blocks", "corner", "sets-up", "bare-double", "foot", "breaks-run",
    "stays-open", "upsets-partner", "can-wait", "lighter",
]  # fmt: skip
"""Every kind of merit, and then of drawback."""


def merits(lay: Effect) -> Iterator[Reason[Kind]]:
    """Yield what is good about a move, the weightiest first. There is always something."""
    position, view = lay.position, lay.position.view
    if lay.is_wild:
        yield Reason("wild", {}, _("On your own train it's the wild blank, so you choose a wild card."))
        return
    if not lay.rest and (position.rules.out_on_double or not lay.owes):
        yield Reason("goes-out", {}, _("It's your last tile, so you go out."))
    if len(position.lays) == 1 and "done" not in view["legal"]:
        yield Reason("only", {}, _("It's the only tile you can play."))
    if lay.followers and lay.owes:
        cover = min(lay.followers, key=lambda tile: ((tile in lay.run.tiles) != lay.on_own, -tile.pips))
        said = _("A double lets you play again, and you have the {tile} to cover it.", tile=cover)
        yield Reason("double", {"cover": cover}, said)
    yield from _for_the_train(lay)
    heaviest = lay.has_a_cost and lay.points == max(position.points(move.tile) for move in position.lays) > 0
    facts = {"points": lay.points}
    if heaviest and 0 < position.fewest_held <= NEARLY_OUT:
        seat = min(position.opponents, key=view["hand_sizes"].__getitem__)
        said = _("{name} has only {tiles} left, so get rid of {points} while you can.")
        holes = {"name": player(seat), "tiles": tiles_name(position.fewest_held)}
        facts_too = {**facts, "seat": seat, "held": position.fewest_held}
        yield Reason("hurry", facts_too, said.filled(points=points_name(lay.points), **holes))
    if not lay.on_own:
        yield from _for_a_spare(lay)
    if not lay.has_a_cost:
        yield Reason("one-fewer", {}, _("Every tile you play gets you closer to going out."))
        return
    if heaviest:
        said = _(
            "It would cost you {points}, and nothing else you can play costs more.",
            points=points_name(lay.points),
        )
        yield Reason("heaviest", facts, said)
    said = _("It would cost you {points} if you got stuck with it.", points=points_name(lay.points))
    yield Reason("points", facts, said)


def _for_the_train(lay: Effect) -> Iterator[Reason[Kind]]:
    run, rules = {"run": lay.run.tiles}, lay.position.rules
    if lay.closes and lay.on_own and lay.sets_the_end and not lay.owes:
        if rules.open_penalty and rules.markers == "auto":
            said = _("That takes your marker off. It costs {points} if it's on when an opponent goes out.")
            yield Reason(
                "penalty", {"points": rules.open_penalty}, said.filled(points=points_name(rules.open_penalty))
            )
        said = _("That takes your marker off, so your train is private again.")
        if rules.markers == "manual":
            said = _("That lets you take your marker off.")
        elif rules.teams:
            said = _("That takes your marker off, so only you and your partner can play there.")
        yield Reason("closes", {}, said)
    if lay.on_own and lay.run.tiles:
        more = len(lay.run.tiles)
        if lay.position.view["may_chain"]:
            said = n_(
                "You can play {count} more tile after it, in this same turn.",
                "You can play {count} more tiles after it, in this same turn.",
                more,
            )
            yield Reason("chain", run, said)
        else:
            said = n_(
                "You have {count} more tile that can follow it there.",
                "You have a run of {count} more tiles that can follow it there.",
                more,
            )
            yield Reason("run", run, said)


def _for_a_spare(lay: Effect) -> Iterator[Reason[Kind]]:
    position, number = lay.position, number_name(lay.far)
    before = longest_run(position.hand, position.end)
    if before.proved and len(lay.run.tiles) == len(before.tiles) > 1:
        said = _("You don't need it for your own run of {tiles}, and it would cost you {points}.")
        if not lay.has_a_cost:
            said = _("You don't need it for your own run of {tiles}, so play it while you can.")
        holes = {"tiles": tiles_name(len(before.tiles)), "points": points_name(lay.points)}
        yield Reason("spare", {"run": lay.run.tiles, "points": lay.points}, said.filled(**holes))
    if not lay.sets_the_end:
        return
    owner = lay.replay.yard.trains[lay.move.train].owner
    if position.on_partners(lay.move):
        if lay.helps_partner:
            said = _("Your partner was stuck on that train, and now it will need {number} instead.")
            yield Reason("helps", {"number": lay.far}, said.filled(number=number))
    elif owner is not None and lay.replay.lacks[owner] >> lay.far & 1 and not lay.tile.is_double:
        said = _("That train will then need {number}, which {name} was stuck on last time.")
        yield Reason(
            "blocks", {"seat": owner, "number": lay.far}, said.filled(number=number, name=player(owner))
        )
    if lay.followers and not lay.tile.is_double:
        spares = [tile for tile in lay.followers if tile not in lay.run.tiles]
        if not lay.others_may_follow and not position.on_partners(lay.move):
            said = _("That train will then need {number}, and you have the only ones left.", number=number)
            yield Reason("corner", {"number": lay.far}, said)
        elif spares and (owner in (None, position.partner) or position.is_open(owner)):
            said = _("That train will then need {number}, so your {tile} will fit there.")
            yield Reason(
                "sets-up", {"tile": spares[0], "number": lay.far}, said.filled(number=number, tile=spares[0])
            )


def drawbacks(lay: Effect, better: Effect) -> Iterator[Reason[Kind]]:
    """Yield what is worse about the first move, the weightiest first. It is left as the hole `{playing}`."""
    rules = lay.position.rules
    goes_out = not lay.rest and rules.out_on_double
    if lay.owes and not lay.followers and rules.doubles != "play-again" and not goes_out:
        yield Reason("bare-double", {}, _("{playing} leaves you a double that you can't cover."))
    others_may_lay = lay.others_may_follow and len(lay.position.view["totals"]) > 1
    if lay.on_own and lay.makes_a_foot and others_may_lay and better.run.tiles:
        yield Reason(
            "foot",
            {},
            _("{playing} makes a chicken foot, so others could decide where your train goes next."),
        )
    # A lay on one's own train uses a tile of the run, which is no loss.
    kept, could_keep = len(lay.run.tiles), len(better.run.tiles)
    if kept + lay.on_own < could_keep + better.on_own and kept < could_keep and lay.has_no_longer_run:
        said = _("{playing} leaves you a run of {tiles} for your train, and you could keep {more}.")
        if not kept:
            said = _("{playing} leaves you nothing for your train, and you could keep a run of {more}.")
        holes = {"tiles": tiles_name(kept), "more": tiles_name(could_keep)}
        yield Reason("breaks-run", {"kept": kept, "run": better.run.tiles}, said.filled(**holes))
    if better.closes and better.on_own and not better.owes and not lay.closes and not lay.owes:
        yield Reason("stays-open", {}, _("{playing} leaves your train open to everybody."))
    if (
        lay.position.upsets_partner(lay.move)
        and not lay.tile.is_double
        and lay.sets_the_end
        and not lay.position.on_partners(better.move)
    ):
        said = _("{playing} changes what your partner's train needs, and could spoil your partner's run.")
        yield Reason("upsets-partner", {}, said)
    if lay.on_own and not better.on_own and _can_wait(lay, better):
        yield Reason("can-wait", {}, _("{playing} can wait, because your train is private."))
    if lay.points < better.points and lay.has_a_cost and better.has_a_cost:
        said = _("{playing} gets rid of only {points}, and the {tile} gets rid of {more}.", tile=better.tile)
        holes = {"points": points_name(lay.points), "more": points_name(better.points)}
        yield Reason("lighter", {"points": lay.points, "more": better.points}, said.filled(**holes))


def _can_wait(lay: Effect, better: Effect) -> bool:
    """Say if a lay on the seat's own train could still be made after `better`, with the train private."""
    position = lay.position
    gets_stuck = better.owes and not better.followers
    others_must_cover = any(train.name == position.own for train in lay.replay.turn.doubles)
    return lay.tile is not better.tile and not (
        position.is_open(position.seat) or position.rules.teams or gets_stuck or others_must_cover
    )
