"""What a seat can tell about the hidden tiles, found by playing the round again from its view."""

from dataclasses import replace
from typing import NamedTuple

from sobremesa.core.deals import Deal
from sobremesa.core.game import Move, Seat
from sobremesa.core.shapes import Json
from sobremesa.core.tiles import SUITS, Pile, double, pile_of, read_tiles, whole_set
from sobremesa.games.mexican_train.moves import CALL, DONE, DRAW, Catch, Lay, read_move
from sobremesa.games.mexican_train.round import Round
from sobremesa.games.mexican_train.rules import Rules

_SOMETHING = 1 << 200
"""Stands for a hidden hand: not empty, and with no number."""


class Clue(NamedTuple):
    """Among the first so many tiles that a seat `received`, there `is_one` of these `tiles`, or none."""

    seat: Seat
    received: int
    tiles: Pile
    is_one: bool


class Retold(Round):
    """The round in a view, as it stands now, with only the viewer's hand."""

    def __init__(self, view: Json) -> None:
        self.options = rules = Rules(**view["options"])
        self.viewer: Seat = view["seat"]
        seats, engine = range(len(view["hand_sizes"])), double(view["engine"])
        others = [tile for tile in whole_set(rules.set) if tile is not engine]
        plain = replace(rules, engine="set-aside", first_engine=engine.high, last_tile=0)
        super().__init__(plain, 0, Deal(view["starter"], [[] for _seat in seats], others))

        self.dealt: Pile = self.yard.unlaid | (engine.bit if view["hunt"] else 0)
        self.received = [rules.hand + drawn for drawn in view["hunt"] or [0] * len(seats)]
        self.draws: list[Seat] = []
        """Who took each tile from the boneyard, after the hunt."""
        self.clues: list[Clue] = []
        self.lacks, self.lacked = [0] * len(seats), [0] * len(seats)
        """The numbers open to each seat when it was last stuck, and whenever it was: a bit for each."""
        self._answer: bool | None = None
        if view["hunt"]:
            self._note_the_hunt(max(view["hunt"]))
        self._retell(view)

    def holds(self, seat: Seat, number: int) -> bool:
        """When the rules ask about a hidden hand, what happened next has the answer."""
        if seat == self.viewer:
            return super().holds(seat, number)
        if self._answer is not None:
            self._note(seat, SUITS[number] & self.yard.unlaid, self._answer)
        return bool(self._answer)

    def _note(self, seat: Seat, tiles: Pile, is_one: bool) -> None:
        self.clues.append(Clue(seat, self.received[seat], tiles, is_one))

    def _note_the_hunt(self, laps: int) -> None:
        engine = double(self.yard.engine)
        any_double = self.options.engine == "highest-held"
        sought = pile_of(map(double, range(self.options.set + 1))) if any_double else engine.bit
        self._note(self.starter, engine.bit, True)
        for seat in range(len(self.hands)):
            self._note(seat, sought & -(engine.bit << 1), False)  # a higher double would have been the engine
            if laps:
                self.clues.append(Clue(seat, self.options.hand + laps - 1, sought, False))

    def _retell(self, view: Json) -> None:
        moves = [
            (int(seat), read_move(text)) for seat, text in (each.split(":", 1) for each in view["moves"])
        ]
        drawn = {int(index): read_tiles(tiles) for index, tiles in view["drawn"].items()}
        events = {(event["move"], event["kind"]): event["count"] for event in view["events"]}
        laid = [move.tile for seat, move in moves if seat == self.viewer and isinstance(move, Lay)]
        at_first = {*read_tiles(view["hand"]), *laid}.difference(*drawn.values())
        self.hands = [_SOMETHING] * len(self.hands)
        self.hands[self.viewer] = pile_of(at_first)
        for tile in sorted(at_first, key=lambda tile: tile.bit):
            self._note(self.viewer, tile.bit, True)

        turns = [index for index, (_seat, move) in enumerate(moves) if _takes_a_turn(move)]
        next_in_turn = dict(
            zip(turns, [*(moves[index][0] for index in turns[1:]), *view["waiting"]], strict=False)
        )
        for index, (seat, move) in enumerate(moves):
            goes_on = next_in_turn.get(index) == seat
            if isinstance(move, Lay):
                self._saw_lay(seat, move, goes_on, marked=(index, "marker-on") in events)
            elif isinstance(move, Catch):
                self._saw_take(move.seat, events[index, "drew"], pile_of(drawn.get(index, [])))
            elif move is DRAW:
                self._saw_draw(seat, pile_of(drawn.get(index, [])), goes_on)
            elif move is not CALL:
                if move is not DONE:
                    self._saw_stuck(seat)
                self._end_turn()

    def _saw_lay(self, seat: Seat, move: Lay, goes_on: bool, marked: bool) -> None:
        rules, own, train = self.rules, self.yard.own[seat], self.yard.trains[move.train]
        self._note(seat, move.tile.bit, True)
        if rules.own_first and train is not own and not own.tiles and not self.open_doubles:
            self._note(seat, SUITS[own.end] & self.yard.unlaid, False)
        if train is own:
            self._answer = goes_on  # a chain stops by itself when nothing fits
        elif rules.markers == "auto" and (not own.marker or rules.marker_off == "any-play"):
            self._answer = not marked  # `own-stuck`
        self.hands[seat] |= move.tile.bit
        self._lay(seat, move.tile, train)
        self._answer = None

    def _saw_draw(self, seat: Seat, seen: Pile, goes_on: bool) -> None:
        fitting = self._saw_stuck(seat)
        self.turn.may_draw = False
        self._saw_take(seat, 1, seen)
        fits = self.can_lay() if seat == self.viewer else goes_on
        self._note(seat, fitting, fits)
        if not fits:
            self._end_turn()

    def _saw_stuck(self, seat: Seat) -> Pile:
        """Returns the tiles that it could have laid."""
        self.lacks[seat] = fitting = 0
        for train in self.open_trains():
            self.lacks[seat] |= 1 << train.end
            fitting |= SUITS[train.end] & self.yard.unlaid
        self.lacked[seat] |= self.lacks[seat]
        self._note(seat, fitting, False)
        return fitting

    def _saw_take(self, seat: Seat, count: int, seen: Pile) -> None:
        self.received[seat] += count
        self.draws += [seat] * count
        self.hands[seat] |= seen
        while seen:
            self._note(seat, seen & -seen, True)
            seen &= seen - 1


def _takes_a_turn(move: Move) -> bool:
    return move is not CALL and not isinstance(move, Catch)
