"""The referee of one round, by the plain rules. Each of `twists/` overrides the steps that it changes."""

from typing import Literal

from sobremesa.core.deals import Deal
from sobremesa.core.moves import Move, Seat
from sobremesa.core.tiles import SUITS, Pile, Tile, double, pile_of, read_tile, tiles_in
from sobremesa.games.mexican_train.rules import Rules, view
from sobremesa.games.mexican_train.rules.hunt import Hunt, hunt
from sobremesa.games.mexican_train.rules.last_tile import LastTiles
from sobremesa.games.mexican_train.rules.moves import (
    CALL,
    DONE,
    DRAW,
    KNOWN,
    MOST_SEATS,
    PASS,
    Catch,
    Lay,
    lay,
    read_move,
)
from sobremesa.games.mexican_train.rules.refusals import refusal, why_not
from sobremesa.games.mexican_train.rules.scoring import points
from sobremesa.games.mexican_train.rules.trains import Train, Yard
from sobremesa.words import Phrase

Bar = Literal["cover-first", "chain-only", "own-first", "mexican-not-yet", "private-train", "choose-first"]

Event = tuple[int, str, Seat, Pile]
"""What a move led to, beyond what its text says: the move's number, what, to whom, and any hidden tiles."""

_PREFIXES = [f"{seat}:" for seat in range(MOST_SEATS)]


class Turn:
    __slots__ = ("chain", "covering", "doubles", "laid_on_own", "may_draw", "owes", "seat")

    def begin(self, seat: Seat, covering: bool) -> None:
        self.seat = seat
        self.covering = covering
        """Whether the turn began with a double open, so that covering it is the whole turn."""
        self.owes = self.may_draw = True
        self.chain = self.laid_on_own = False
        self.doubles: tuple[Train, ...] = ()
        """The trains on which this turn has laid doubles that are not covered yet."""


class Round:
    scored = ()

    def __init__(self, rules: Rules, number: int, deal: Deal) -> None:
        self.rules = rules
        hands = [list(hand) for hand in deal.hands]
        self.boneyard = list(deal.boneyard)
        engine, starter = double(rules.engine_of(number)), deal.first
        self.hunt: Hunt | None = None
        if rules.engine != "set-aside":
            self.hunt = hunt(rules, engine, deal.first, hands, self.boneyard)
            engine, starter = self.hunt.engine, self.hunt.holder
        self.hands = list(map(pile_of, hands))
        self.yard = Yard(engine, len(hands), sum(self.hands) + pile_of(self.boneyard))
        self.open_doubles: list[Train] = []
        self.last_tiles = LastTiles(rules, self.hands)
        self.starter = starter
        self.turn = Turn()
        self.turn.begin(starter, covering=False)
        self.turns_taken = 0
        self.yet_to_play = set(range(len(hands)))
        self.opened: set[Seat] = set()
        """The seats that have had their one chance to lay a chain."""
        self.over = False
        self.went_out: Seat | None = None
        self.moves: list[str] = []
        self.events: list[Event] = []

    # What may be done

    @property
    def waiting(self) -> list[Seat]:
        return [] if self.over else [self.turn.seat]

    def legal(self, seat: Seat) -> list[Move]:
        if self.over:
            return []
        remarks = self.last_tiles.legal(seat, self.boneyard)
        if seat != self.turn.seat:
            return remarks
        hand = self.hands[seat]
        lays = [
            lay(tile, train.name)
            for train in self.open_trains()
            for tile in tiles_in(hand & SUITS[train.end])
        ]
        instead = self.instead_of_laying(bool(lays))
        return [*lays, *([instead] if instead else []), *self.other_moves(), *remarks]

    def other_moves(self) -> list[Move]:
        """The moves that twists add for the seat in turn. The plain rules have none."""
        return []

    def open_trains(self) -> list[Train]:
        """The trains that the seat in turn may lay on now."""
        return [train for train in self.yard.all if not self.bar(train)]

    def bar(self, train: Train) -> Bar | None:
        """What keeps the seat in turn off `train`, if anything."""
        if self.open_doubles:
            return None if train is self.open_doubles[0] else "cover-first"
        seat = self.turn.seat
        if train.owner == seat:
            return None
        if not self.turn.owes:
            return "chain-only"
        if self.rules.own_first and not self.yard.own[seat].tiles and self.holds(seat, self.yard.engine):
            return "own-first"
        if train.owner is not None:
            return None if self.is_open(train) else "private-train"
        return None if self.may_use_mexican(seat, seat in self.yet_to_play) else "mexican-not-yet"

    def is_open(self, train: Train) -> bool:
        return train.marker

    def may_use_mexican(self, seat: Seat, first_turn: bool) -> bool:
        match self.rules.mexican_start:
            case "any-time":
                return True
            case "second-turn":
                return not first_turn
            case "after-own":
                return bool(self.yard.own[seat].tiles)
            case "after-all":
                return all(train.tiles for train in self.yard.own)

    def holds(self, seat: Seat, number: int) -> bool:
        return bool(self.hands[seat] & SUITS[number])

    def can_lay(self) -> bool:
        hand = self.hands[self.turn.seat]
        for train in self.open_doubles or self.yard.all:
            if hand & SUITS[train.end] and not self.bar(train):
                return True
        return False

    def instead_of_laying(self, can_lay: bool) -> Move | None:
        if not self.turn.owes:
            return DONE
        if can_lay:
            return None
        return DRAW if self.turn.may_draw and self.boneyard else PASS

    def why_not(self, seat: Seat, piece: str) -> Phrase | None:
        return why_not(self, seat, read_tile(piece))

    def may_remark(self) -> range:
        return range(len(self.hands) if self.last_tiles.silent else 0)

    def announcements(self) -> list[tuple[Seat, Move]]:
        return [(seat, CALL) for seat in sorted(self.last_tiles.silent) if not self.over]

    # What a move does

    def play(self, seat: Seat, text: str) -> None:
        """Check the move, without listing them all, and make it. A property test holds this to `legal`."""
        move = KNOWN.get(text) or read_move(text)
        in_turn = seat == self.turn.seat and not self.over
        if type(move) is Lay:
            train = self.yard.trains.get(move.train)
            if not (in_turn and train and move.tile.bit & self.hands[seat] & SUITS[train.end]) or self.bar(
                train
            ):
                raise refusal(self, seat, move)
            self._lay(seat, move.tile, train)
        elif in_turn and move is self.instead_of_laying(self.can_lay()):
            if move is DRAW:
                self.turn.may_draw = False
                self._take(seat, self.boneyard.pop(0).bit)
            if move is not DRAW or not self.can_lay():
                self._end_turn()
        elif in_turn and move in self.other_moves():
            self._make_other(move)
        elif self.over or move not in self.last_tiles.legal(seat, self.boneyard):
            raise refusal(self, seat, move)
        elif isinstance(move, Catch):
            self._take(move.seat, pile_of(self.boneyard[: self.rules.last_tile]))
            del self.boneyard[: self.rules.last_tile]
        else:
            self.last_tiles.clear(seat)
        self.moves.append(_PREFIXES[seat] + move)

    def _make_other(self, move: Move) -> None:
        raise NotImplementedError

    def _note(self, kind: str, seat: Seat, tiles: Pile = 0) -> None:
        self.events.append((len(self.moves), kind, seat, tiles))

    def _take(self, seat: Seat, drawn: Pile) -> None:
        self.hands[seat] |= drawn
        if self.rules.last_tile:
            self.last_tiles.hand_changed(seat, self.hands[seat])
        self._note("drew", seat, drawn)

    def _lay(self, seat: Seat, tile: Tile, train: Train) -> None:
        rules, turn, own = self.rules, self.turn, self.yard.own[seat]
        self.hands[seat] ^= tile.bit
        self.yard.unlaid ^= tile.bit
        train.tiles.append(tile)
        train.end = tile.pips - train.end
        if rules.last_tile:
            self.last_tiles.hand_changed(seat, self.hands[seat])

        if own.marker:
            self._laid_while_open(seat, train is own)
        if train is not own:
            turn.chain = False
        elif not turn.covering:
            turn.laid_on_own = True
            if rules.opening == "chain" and seat not in self.opened:
                self.opened.add(seat)
                turn.chain = True

        if self.open_doubles:
            self._cover(train)
        if turn.doubles:
            turn.doubles = tuple(other for other in turn.doubles if other is not train)
        turn.owes = tile.is_double and self._owes_after_double(train)
        if turn.owes and rules.draws == "per-tile":
            turn.may_draw = True
        self._go_on(seat)

    def _laid_while_open(self, seat: Seat, on_own: bool) -> None:
        if on_own or self.rules.marker_off == "any-play":
            self._set_marker(seat, False)

    def _set_marker(self, seat: Seat, on: bool) -> None:
        if self.yard.own[seat].marker != on:
            self.yard.own[seat].marker = on
            self._note("marker-on" if on else "marker-off", seat)

    def _cover(self, train: Train) -> None:
        self.open_doubles.pop(0)
        self._note("covered", self.turn.seat)

    def _owes_after_double(self, train: Train) -> bool:
        match self.rules.doubles:
            case "cover" if self.yard.is_dead(train.end):
                self._note("dead-double", self.turn.seat)
                return False
            case "cover":
                self.open_doubles.append(train)
            case "anywhere":
                self.turn.doubles += (train,)
            case "plain":
                return False
        return True

    def _go_on(self, seat: Seat) -> None:
        """After a tile, the seat is out, or lays more, or has finished."""
        turn = self.turn
        if not self.hands[seat] and (self.rules.out_on_double or not turn.owes):
            self._go_out(seat)
        elif not turn.owes and not (turn.chain and self.holds(seat, self.yard.own[seat].end)):
            self._finish_laying()

    def _go_out(self, seat: Seat) -> None:
        self.over, self.went_out = True, seat

    def _finish_laying(self) -> None:
        self._end_turn()

    def _end_turn(self) -> None:
        rules, turn, seat = self.rules, self.turn, self.turn.seat
        if (turn.owes or self._stuck_on_own()) and rules.markers != "none":
            self._set_marker(seat, True)
        if rules.doubles == "anywhere":
            left = [*self.open_doubles, *turn.doubles]
            self.open_doubles = left and [train for train in left if not self.yard.is_dead(train.end)]
        if self.last_tiles.exposed:
            self.last_tiles.turn_ended(seat)
        self.turns_taken += 1
        self.yet_to_play.discard(seat)
        turn.begin(self._next_after(seat), bool(self.open_doubles))
        if not self.boneyard:
            self.over = self._blocked()

    def _next_after(self, seat: Seat) -> Seat:
        return (seat + 1) % len(self.hands)

    def _stuck_on_own(self) -> bool:
        turn = self.turn
        return self.rules.marker_on == "own-stuck" and not (
            turn.laid_on_own or turn.covering or self.holds(turn.seat, self.yard.own[turn.seat].end)
        )

    def _blocked(self) -> bool:
        """Whether, with the boneyard empty, nobody could ever lay again, whoever passes and opens a train."""
        if self.open_doubles:  # it is not dead, so somebody holds a cover
            return False
        for seat, (hand, train) in enumerate(zip(self.hands, self.yard.own, strict=True)):
            can_open = self.rules.markers != "none" or self.is_open(train)
            if SUITS[train.end] & (self.yard.unlaid if can_open else hand):
                return False
            if hand & SUITS[self.yard.mexican.end] and self.may_use_mexican(seat, first_turn=False):
                return False
        return True

    # What comes out

    def scores(self) -> list[int]:
        rules = self.rules
        return [
            -rules.out_bonus
            if seat == self.went_out
            else sum(points(rules, tile) for tile in tiles_in(hand)) + rules.open_penalty * train.marker
            for seat, (hand, train) in enumerate(zip(self.hands, self.yard.own, strict=True))
        ]

    def public_view(self, face_up: bool) -> view.Public:
        return view.public(self, face_up)

    def private_view(self, seat: Seat | None) -> view.Private:
        return view.private(self, seat)
