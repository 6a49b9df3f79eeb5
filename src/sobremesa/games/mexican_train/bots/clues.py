"""What a seat can tell about the hidden tiles, found by playing the round again from its view."""

from dataclasses import replace
from typing import NamedTuple

from sobremesa.core.deals import Deal
from sobremesa.core.game import Move, Seat
from sobremesa.core.tiles import SUITS, Pile, double, pile_of, read_tile, read_tiles, whole_set
from sobremesa.core.validation import Json
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.moves import CALL, DONE, DRAW, PASS, WILDS, Catch, Lay, read_move
from sobremesa.games.mexican_train.rules.twists import Twisted

_SOMETHING = 1 << 200
"""Stands for a hidden hand: not empty, and with no number."""
_TELLING = ("marker-on", "marker-stays", "may-close", "free-pass", "wild-over")


class Clue(NamedTuple):
    """Among the first so many tiles that a seat `received`, there `is_one` of these `tiles`, or none."""

    seat: Seat
    received: int
    tiles: Pile
    is_one: bool


KEEP = Move("keep")
"""As a view has it, without its tile."""


class Replay(Twisted):
    """The round in a view, as it stands now, with only the viewer's hand."""

    def __init__(self, view: Json) -> None:
        self.options = rules = Rules(**view["options"])
        self.viewer: Seat = view["seat"]
        seats, engine = range(len(view["hand_sizes"])), double(view["engine"])
        others = [tile for tile in whole_set(rules.set) if tile is not engine]
        plain = replace(rules, engine="set-aside", first_engine=engine.high, last_tile=0)
        super().__init__(plain, 0, Deal(view["starter"], [[] for _seat in seats], others), view["totals"])

        self.dealt: Pile = self.yard.unlaid | (engine.bit if view["hunt"] else 0)
        self.received = [rules.hand + drawn for drawn in view["hunt"] or [0] * len(seats)]
        self.draws: list[Seat] = []
        """Who took each tile from the boneyard, after the hunt."""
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
        self._replay(view)

    def holds(self, seat: Seat, number: int) -> bool:
        """When the rules ask about a hidden hand, what happened next has the answer."""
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

    def _replay(self, view: Json) -> None:
        entries = (entry.split(":", 1) for entry in view["moves"])
        moves = [(int(seat), KEEP if text == KEEP else read_move(text)) for seat, text in entries]
        drawn = {int(index): read_tiles(tiles) for index, tiles in view["drawn"].items()}
        events = {(event["move"], event["kind"]): event["count"] for event in view["events"]}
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
            led_to = {kind for kind in _TELLING if (index, kind) in events}
            skipped = "wild-over" in led_to and self.in_force("skip-leader")
            goes_on = next_in_turn.get(index) == seat and not skipped
            if isinstance(move, Catch):
                self._saw_take(move.seat, events[index, "drew"], pile_of(drawn.get(index, [])))
            elif move is DRAW:
                self._saw_draw(seat, pile_of(drawn.get(index, [])), goes_on)
            elif isinstance(move, Lay):
                self._saw_lay(seat, move, goes_on, led_to)
            elif move is PASS:
                self._saw_pass(seat, led_to)
            elif move is DONE:
                self._end_turn()
            elif move is WILDS["draw-two"]:
                self._saw_draw_two(seat, pile_of(drawn.get(index, [])), view)
            elif move is not CALL:
                self._saw_twist(seat, move, goes_on and "may-close" not in led_to, view)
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
        """It shows only where it changes something."""
        if self.rules.markers != "none" and (
            came_off or not self.yard.own[seat].marker or seat in self.may_close
        ):
            self._answer = not led_to & {"marker-on", "marker-stays"}

    def _saw_pass(self, seat: Seat, led_to: set[str]) -> None:
        self._saw_stuck(seat)
        if "free-pass" in led_to:
            self._expect_own_stuck(seat, led_to)
            self._make_other(PASS)
        else:
            self._end_turn()

    def _saw_draw_two(self, seat: Seat, seen: Pile, view: Json) -> None:
        if view["wild"]["choosing"]:
            return self._saw_take(seat, 2, seen)
        self.kept = len(self.draws)
        if view["returned"]:
            self.glimpsed[-1] = read_tile(view["returned"]).bit
        return self._saw_take(seat, 1, seen & ~self.glimpsed.get(-1, 0))

    def _saw_twist(self, seat: Seat, move: Move, chain_goes_on: bool, view: Json) -> None:
        self._answer = chain_goes_on
        if move is WILDS["peek"] and view["peeked"]:
            self.glimpsed[len(self.draws)] = read_tile(view["peeked"]).bit
        if move is KEEP:
            self.choosing = False
            self._go_on(seat)
        else:
            self._make_other(move)

    def _saw_draw(self, seat: Seat, seen: Pile, goes_on: bool) -> None:
        fitting = self._saw_stuck(seat)
        self.turn.may_draw = False
        self._saw_take(seat, 1, seen)
        fits = self.can_lay() if seat == self.viewer else goes_on
        self._note_clue(seat, fitting, fits)
        if not fits:
            self._end_turn()

    def _saw_stuck(self, seat: Seat) -> Pile:
        """Returns the tiles that it could have laid."""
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
