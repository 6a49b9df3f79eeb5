"""What a seat can tell about the hidden tiles, found by playing the round again from its view."""

from dataclasses import replace
from typing import NamedTuple

from sobremesa.core.deals import Deal
from sobremesa.core.moves import Move, Seat
from sobremesa.core.tiles import SUITS, Pile, double, pile_of, read_tiles, whole_set
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.moves import (
    CALL,
    DONE,
    DRAW,
    PASS,
    Catch,
    Lay,
    moves_in,
)
from sobremesa.games.mexican_train.rules.round import Round
from sobremesa.games.mexican_train.rules.view import View
from sobremesa.search.places import no_deal_fits

_SOMETHING = 1 << 200
"""A stand-in for a hidden hand: a pile that is not empty, and bears no number."""


class Clue(NamedTuple):
    """A clue says that the first `received` tiles a seat got include one of `tiles` (`is_one`), or none."""

    seat: Seat
    received: int
    tiles: Pile
    is_one: bool


class Replay(Round):
    """A view's round, played again with only the viewer's hand, which gathers clues as it goes."""

    def __init__(self, view: View) -> None:
        self.options = rules = Rules(**view["options"])
        self.view, self.viewer = view, view["seat"]
        seats, engine = range(len(view["hand_sizes"])), double(view["engine"])
        others = [tile for tile in whole_set(rules.set) if tile is not engine]
        without_hunt = replace(
            rules, engine="set-aside", first_engine=engine.high, engine_order="down", last_tile=0
        )
        super().__init__(without_hunt, 0, Deal(view["starter"], [[] for _seat in seats], others))

        self.dealt: Pile = self.yard.unlaid | (engine.bit if view["hunt"] else 0)
        self.received = [rules.hand + drawn for drawn in view["hunt"] or [0] * len(seats)]
        self.draws: list[Seat] = []
        """The seat that took each tile from the boneyard, after the hunt."""
        self.glimpsed: dict[int, Pile] = {}
        """Tiles whose place the viewer knows, among those draws and then the boneyard. -1 is the last."""
        self.kept: int | None = None
        """The draw that was kept out of two. The other counts as never having left the boneyard."""
        self.clues: list[Clue] = []
        self.lacks, self.lacked = [0] * len(seats), [0] * len(seats)
        """The numbers open to each seat when it was last stuck, and whenever it was: a bit for each."""
        self._answer: bool | None = None
        if view["hunt"]:
            self._note_the_hunt(max(view["hunt"]))
        self._replay()

    def holds(self, seat: Seat, number: int) -> bool:
        """Say if a seat holds a number. Of a hidden hand, the moves that followed tell, which is a clue."""
        if seat == self.viewer:
            return super().holds(seat, number)
        if self._answer is not None:
            self._note_clue(seat, SUITS[number] & self.yard.unlaid, self._answer)
        return bool(self._answer)

    def _note_clue(self, seat: Seat, tiles: Pile, is_one: bool) -> None:
        self.clues.append(Clue(seat, self.received[seat], tiles, is_one))

    def _note_the_hunt(self, laps: int) -> None:
        engine = double(self.yard.engine)
        any_double = self.options.engine == "highest-held"
        sought = pile_of(map(double, range(self.options.set + 1))) if any_double else engine.bit
        self._note_clue(self.starter, engine.bit, True)
        for seat in range(len(self.hands)):
            self._note_clue(
                seat, sought & -(engine.bit << 1), False
            )  # a higher double would have been the engine
            if laps:
                self.clues.append(Clue(seat, self.options.hand + laps - 1, sought, False))

    def _replay(self) -> None:
        view = self.view
        moves = moves_in(view)
        drawn = {int(index): read_tiles(tiles) for index, tiles in view["drawn"].items()}
        events: list[dict[str, int]] = [{} for _move in moves]
        for event in view["events"]:
            events[event["move"]][event["kind"]] = event["count"]
        laid = [move.tile for seat, move in moves if seat == self.viewer and isinstance(move, Lay)]
        at_first = {*read_tiles(view["hand"]), *laid}.difference(*drawn.values())
        self.hands = [_SOMETHING] * len(self.hands)
        self.hands[self.viewer] = pile_of(at_first)
        for tile in sorted(at_first, key=lambda tile: tile.bit):
            self._note_clue(self.viewer, tile.bit, True)

        turns = [index for index, (_seat, move) in enumerate(moves) if _takes_a_turn(move)]
        next_in_turn = dict(
            zip(turns, [*(moves[index][0] for index in turns[1:]), *view["waiting"]], strict=False)
        )
        for index, (seat, move) in enumerate(moves):
            led_to = set(events[index])
            seen = pile_of(drawn.get(index, []))
            goes_on = next_in_turn.get(index) == seat and not self._next_was_skipped(led_to)
            if isinstance(move, Catch):
                self._saw_take(move.seat, events[index]["drew"], seen)
            elif move is DRAW:
                self._saw_draw(seat, seen, goes_on)
            elif isinstance(move, Lay):
                self._saw_lay(seat, move, goes_on, led_to)
            elif move is PASS:
                self._saw_pass(seat, led_to)
            elif move is DONE:
                self._end_turn()
            elif move is not CALL:
                self._saw_other(seat, move, seen, goes_on and "may-close" not in led_to)
            self._answer = None

    def _saw_lay(self, seat: Seat, move: Lay, goes_on: bool, led_to: set[str]) -> None:
        rules, own, train = self.rules, self.yard.own[seat], self.yard.trains[move.train]
        self._note_clue(seat, move.tile.bit, True)
        if rules.own_first and train is not own and not own.tiles and not self.open_doubles:
            self._note_clue(seat, SUITS[own.end] & self.yard.unlaid, False)
        if train is own:
            self._answer = goes_on and "may-close" not in led_to  # a chain stops by itself when nothing fits
        else:
            self._expect_own_stuck(seat, led_to, rules.markers == "auto" and rules.marker_off == "any-play")
        self.hands[seat] |= move.tile.bit
        self._lay(seat, move.tile, train)

    def _expect_own_stuck(self, seat: Seat, led_to: set[str], came_off: bool = False) -> None:
        """Note whether the seat could lay on its own train, where its marker shows that."""
        if self.rules.markers != "none" and (came_off or self._marker_would_show(seat)):
            self._answer = not led_to & {"marker-on", "marker-stays"}

    def _saw_pass(self, seat: Seat, led_to: set[str]) -> None:
        self._saw_stuck(seat)
        self._end_turn()

    def _marker_would_show(self, seat: Seat) -> bool:
        """Say if putting the seat's marker on would change anything."""
        return not self.yard.own[seat].marker

    def _next_was_skipped(self, led_to: set[str]) -> bool:
        return False

    def _saw_other(self, seat: Seat, move: Move, seen: Pile, chain_goes_on: bool) -> None:
        """Follow a move that only a twist has."""
        raise no_deal_fits()

    def _saw_draw(self, seat: Seat, seen: Pile, goes_on: bool) -> None:
        fitting = self._saw_stuck(seat)
        self.turn.may_draw = False
        self._saw_take(seat, 1, seen)
        fits = self.can_lay() if seat == self.viewer else goes_on
        self._note_clue(seat, fitting, fits)
        if not fits:
            self._end_turn()

    def _saw_stuck(self, seat: Seat) -> Pile:
        """Note that the seat had nothing to lay, and return the tiles that would have fitted."""
        self.lacks[seat] = fitting = 0
        for train in self.open_trains():
            self.lacks[seat] |= 1 << train.end
            fitting |= SUITS[train.end] & self.yard.unlaid
        self.lacked[seat] |= self.lacks[seat]
        self._note_clue(seat, fitting, False)
        return fitting

    def _saw_take(self, seat: Seat, count: int, seen: Pile) -> None:
        self.received[seat] += count
        self.draws += [seat] * count
        self.hands[seat] |= seen
        while seen:
            self._note_clue(seat, seen & -seen, True)
            seen &= seen - 1


def _takes_a_turn(move: Move) -> bool:
    return move is not CALL and not isinstance(move, Catch)
