"""Rules of thumb, for bots and the coach, about the choices that twists add. No kernel plays these out."""

from collections.abc import Iterator
from typing import NamedTuple

from sobremesa.core.moves import Move
from sobremesa.core.tiles import SUITS, Tile, double, pile_of
from sobremesa.games.mexican_train.bots.planner import longest_run
from sobremesa.games.mexican_train.bots.position import NEARLY_OUT, Position
from sobremesa.games.mexican_train.rules.moves import CLOSE, DRAW, PASS, WILDS, Keep, Wild
from sobremesa.games.mexican_train.rules.twists.wild_blank import leader
from sobremesa.words import Phrase, _, player

TITLES = {
    "reverse": _("Reverse"),
    "reverse-until-double": _("Reverse for a while"),
    "skip-leader": _("Skip the leader"),
    "peek": _("Peek"),
    "open-all": _("Open every train"),
    "no-foot": _("No chicken foot"),
    "swap-penalty": _("Pass the penalty"),
    "whistle": _("Whistle"),
    "draw-two": _("Draw two, keep one"),
}


class Tip(NamedTuple):
    move: Move
    instruction: Phrase
    why: Phrase


def tip(position: Position) -> Tip | None:
    """Advise on the choice that a twist offers now, if there is one."""
    legal = position.legal
    if keeps := [move for move in legal if isinstance(move, Keep)]:
        return _keep(position, keeps)
    if any(isinstance(move, Wild) for move in legal):
        effect, why = next(each for each in _effects(position) if WILDS[each[0]] in legal)
        return Tip(WILDS[effect], _("Choose “{card}”.", card=TITLES[effect]), why)
    if CLOSE in legal:
        why = _("You've earned it, and it keeps your train private.")
        if position.in_force("open-all") or position.rules.teams or DRAW in legal or PASS in legal:
            why = _("You earned it by playing on your own train.")
        return Tip(CLOSE, _("Take your marker off."), why)
    if PASS in legal and DRAW in legal:
        return Tip(PASS, _("Pass."), _("The pass is free, so you don't have to draw."))
    return None


def _effects(position: Position) -> Iterator[tuple[str, Phrase]]:
    """Yield wild cards with the reason for each, the best first."""
    rules, view, seat, hand = position.rules, position.view, position.seat, position.hand
    sizes, totals = view["hand_sizes"], view["totals"]
    if not hand and (rules.out_on_double or (rules.doubles == "cover" and not view["open_doubles"])):
        yield "whistle", _("You're going out, so do it in style.")
    if double(rules.set) in hand and totals[seat] < max(totals):
        why = _("You have the top double. A player with a higher total pays for it, unless they go out.")
        yield "swap-penalty", why
    following = (seat + 1) % len(sizes)
    if sizes[following] <= NEARLY_OUT and sizes[following] < sizes[seat - 1]:
        yield "reverse", _("{name} is almost out and will have to wait longer.", name=player(following))
    run = position.best_train().tiles
    if len(run) > 2 and any(tile.is_double for tile in hand):
        yield (
            "no-foot",
            _("You have another double, and the next one on a player's own train won't be a chicken foot."),
        )
    private = [
        end for name, end in view["ends"].items() if name.isdecimal() and int(name) not in view["markers"]
    ]
    fitting = [tile for tile in hand if tile not in run and {tile.high, tile.low} & {*private}]
    if len(sizes) > 2 and len(run) < 2 and len(fitting) > 2:
        yield (
            "open-all",
            _("You don't have much for your own train, and this lets you play on other people's."),
        )
    if len(sizes) > 1:
        name = player(leader(totals, seat, rules.racing))
        yield "skip-leader", _("It costs you nothing, and {name} loses a turn.", name=name)
    yield "peek", _("It costs you nothing to know the next tile.")
    yield "whistle", _("It's just for fun, and it can't hurt.")


def _keep(position: Position, keeps: list[Keep]) -> Tip:
    held = [tile for tile in position.hand if all(tile is not move.tile for move in keeps)]
    needs_cover = bool(position.view["open_doubles"]) and not pile_of(held) & SUITS[0]

    def merits(tile: Tile) -> tuple[bool, int, int]:
        run = position.plan([*held, tile], position.end).tiles
        return needs_cover and tile.low == 0, len(run), -position.points(tile)

    other, best = sorted(keeps, key=lambda move: merits(move.tile))
    reasons = _("It covers your double."), _("It makes your run longer."), _("It would cost you less.")
    covers, run, saving = merits(other.tile)
    to_beat = covers, max(run, len(longest_run(held, position.end).tiles)), saving
    leads = zip(reasons, merits(best.tile), to_beat, strict=True)
    why = next((why for why, one, two in leads if one > two), _("They're about equally good."))
    return Tip(best, _("Keep the {tile}.", tile=best.tile), why)
