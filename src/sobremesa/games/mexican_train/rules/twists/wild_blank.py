"""The wild blank: whoever lays the 0-0 on their own train chooses an effect. So a round has one at most."""

from collections.abc import Sequence

from sobremesa.core.moves import Move, Seat
from sobremesa.core.tiles import Pile, Tile, double, pile_of
from sobremesa.games.mexican_train.rules.moves import KEEP, KEEPS, WILDS, Keep, Wild, moves_in
from sobremesa.games.mexican_train.rules.round import Bar
from sobremesa.games.mexican_train.rules.scoring import points
from sobremesa.games.mexican_train.rules.trains import Train
from sobremesa.games.mexican_train.rules.twists.chicken_foot import ChickenFoot
from sobremesa.games.mexican_train.rules.twists.whistle import Whistle
from sobremesa.games.mexican_train.rules.view import Private, Public, WildView

BLANK = double(0)


def leader(totals: Sequence[int], chooser: Seat, racing: bool) -> Seat:
    """The other seat with the best total. Among equals, the next to play."""
    others = [(chooser + step) % len(totals) for step in range(1, len(totals))]
    return (max if racing else min)(others, key=totals.__getitem__)


class WildBlank(ChickenFoot, Whistle):
    totals: Sequence[int]
    """The seats' totals before the round."""
    chooser: Seat | None = None
    choosing = False
    """Whether the turn waits for a `wild:` or a `keep:`."""
    effect: str | None = None
    lasts = False
    skipping: Seat | None = None
    offered: Sequence[Tile] = ()
    peeked: Tile | None = None
    returned: Tile | None = None

    def in_force(self, *effects: str) -> bool:
        return self.lasts and self.effect in effects

    @property
    def direction(self) -> int:
        return -1 if self.in_force("reverse", "reverse-until-double") else 1

    # The choice

    def _lay(self, seat: Seat, tile: Tile, train: Train) -> None:
        if tile.is_double and self.in_force("reverse-until-double"):
            self._lapse(seat)
        if tile is BLANK and train.owner == seat and self.rules.wild_blank:
            self.chooser, self.choosing = seat, True
        super()._lay(seat, tile, train)

    def _go_on(self, seat: Seat) -> None:
        if not self.choosing:
            super()._go_on(seat)

    def bar(self, train: Train) -> Bar | None:
        return "choose-first" if self.choosing else super().bar(train)

    def instead_of_laying(self, can_lay: bool) -> Move | None:
        return None if self.choosing else super().instead_of_laying(can_lay)

    def other_moves(self) -> list[Move]:
        if not self.choosing:
            return super().other_moves()
        return [KEEPS[tile] for tile in self.offered] or [WILDS[effect] for effect in self._effects()]

    def _effects(self) -> list[str]:
        rules, seats = self.rules, len(self.hands)
        offered_with = {
            "reverse": seats > 2,
            "reverse-until-double": seats > 2,
            "skip-leader": seats > 1,
            "peek": self.boneyard,
            "open-all": seats > 1,
            "no-foot": rules.has_feet,
            "swap-penalty": rules.top_double and not rules.racing and seats > 1,
            "whistle": True,
            "draw-two": len(self.boneyard) > 1 and self.hands[self.turn.seat],
        }
        return [effect for effect, offered in offered_with.items() if offered]

    def _make_other(self, move: Move) -> None:
        seat = self.turn.seat
        if isinstance(move, Wild):
            self._begin(seat, move.effect)
        elif isinstance(move, Keep):
            self._keep(seat, move.tile)
        else:
            return super()._make_other(move)
        self.choosing = bool(self.offered)
        return self._go_on(seat)

    # The effects

    def _begin(self, seat: Seat, effect: str) -> None:
        self.effect, self.lasts = effect, effect != "draw-two"
        if effect == "skip-leader":
            self.skipping = leader(self.totals, seat, self.rules.racing)
        elif effect == "peek":
            self.peeked = self.boneyard[0]
        elif effect == "draw-two":
            self.offered, self.boneyard = self.boneyard[:2], self.boneyard[2:]
            self._take(seat, pile_of(self.offered))

    def _lapse(self, seat: Seat) -> None:
        self.lasts = False
        self._note("wild-over", seat)

    def _keep(self, seat: Seat, kept: Tile) -> None:
        [other] = (tile for tile in self.offered if tile is not kept)
        self.offered, self.returned = (), other
        self.hands[seat] ^= other.bit
        self.last_tiles.hand_changed(seat, self.hands[seat])
        self.boneyard.append(other)

    def _take(self, seat: Seat, drawn: Pile) -> None:
        super()._take(seat, drawn)
        if self.in_force("peek"):
            self._lapse(seat)

    def _next_after(self, seat: Seat) -> Seat:
        following = (seat + self.direction) % len(self.hands)
        if following == self.skipping and self.lasts:
            self._lapse(following)
            return self._next_after(following)
        return following

    def is_open(self, train: Train) -> bool:
        return self.in_force("open-all") or super().is_open(train)

    def _toes_for(self, train: Train) -> int:
        if self.in_force("no-foot") and train.owner == self.turn.seat:
            self._lapse(self.turn.seat)
            return 1
        return super()._toes_for(train)

    def _whistles(self) -> bool:
        return self.in_force("whistle") or super()._whistles()

    def _swap(self) -> tuple[Seat, Seat] | None:
        """The seat that holds the top double and the seat that pays for it, if the penalty is passed."""
        top = double(self.rules.set)
        holder = next((seat for seat, hand in enumerate(self.hands) if hand & top.bit), None)
        if holder is None or not self.in_force("swap-penalty"):
            return None
        left = [seat for seat in range(len(self.hands)) if seat != self.went_out]
        return holder, max(left, key=lambda seat: (self.totals[seat], seat == holder))

    def scores(self) -> list[int]:
        scores = super().scores()
        if swap := self._swap():
            penalty = points(self.rules, double(self.rules.set))
            scores[swap[0]] -= penalty
            scores[swap[1]] += penalty
        return scores

    # What each may know

    def public_view(self, face_up: bool) -> Public:
        view = super().public_view(face_up)
        if self.rules.wild_blank:
            if self.returned:
                view["moves"] = [
                    f"{seat}:{KEEP if isinstance(move, Keep) else move}" for seat, move in moves_in(view)
                ]
            view["wild"], view["direction"] = self._wild_view(), self.direction
        return view

    def _wild_view(self) -> WildView | None:
        if self.chooser is None:
            return None
        return {
            "seat": self.chooser,
            "effect": self.effect,
            "choosing": self.choosing,
            "lasts": self.lasts,
            "skipping": self.skipping,
            "pays": swap[1] if self.over and (swap := self._swap()) else None,
        }

    def private_view(self, seat: Seat | None) -> Private:
        view = super().private_view(seat)
        if self.rules.wild_blank:
            seen = self.peeked, self.returned
            view["peeked"], view["returned"] = (
                tile.text if tile and seat == self.chooser else None for tile in seen
            )
        return view
