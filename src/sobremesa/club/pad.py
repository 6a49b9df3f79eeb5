"""A score pad: who plays, and what each scored in each round."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from pydantic import BaseModel

from sobremesa.api import find_game
from sobremesa.club.documents import DocumentBody
from sobremesa.club.names import read_names
from sobremesa.core import forms
from sobremesa.core.errors import BadInput
from sobremesa.core.game import Briefing, Game, Objective, Standing
from sobremesa.core.moves import Seat
from sobremesa.core.options import Options
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document
from sobremesa.words import _

MOST_PLAYERS = 18
MOST_ROUNDS = 200
HIGHEST_SCORE = 9999


class Player(BaseModel):
    name: str
    start: int = 0
    """The total on which a latecomer began."""
    joined: int = 0
    """The first round that the player played, from 0."""
    left: int | None = None
    """The first round that the player missed by leaving, or None for somebody who stays."""
    starts_last: bool = False
    """Whether `start` follows the scores, for a latecomer who came before they were all entered."""

    def plays(self, round_number: int) -> bool:
        return self.joined <= round_number and (self.left is None or round_number < self.left)

    def left_before(self, rounds: int) -> bool:
        """Whether the player left before the end of so many rounds, or without playing any."""
        return self.left is not None and (self.left < rounds or self.left == self.joined == rounds)


class InFamily(BaseModel):
    """What a pad has whose parent is a family, and not a night."""

    result: str
    """The id of its result there. It is not the pad's, which can be used again once deleted."""
    names: dict[str, int | None] = {}
    """Each name that the pad has ever had, folded, with its member's number or None for a guest."""


class Pad(DocumentBody):
    kind = "pad"

    game: str
    rulebook: str
    options: Json
    players: list[Player]
    scores: list[list[int | None]] = []
    """A row for each round begun. A cell is None if it is not entered yet, or its player was absent."""
    tallying: bool = False
    """Whether the last row holds the points made so far in a round that is not finished."""
    first: Seat = 0
    """The seat that starts the first round."""
    stop_after: int | None = None
    """The number of rounds after which the game is cut short, if any."""
    title: str = ""
    earlier: list[Json] = []
    """The undo history: a step of `club.undo` for each of the latest entries."""
    in_family: InFamily | None = None

    @classmethod
    def new(cls, game: str, rulebook: str | None, options: Options, names: Sequence[str]) -> Self:
        """Make a pad with no scores. It may have more players than the rules seat, as a real table may."""
        if not 0 < len(names) <= MOST_PLAYERS:
            raise BadInput("bad-seats", _("A score pad is for 1 to {most} players.", most=MOST_PLAYERS))
        found = find_game(game)
        rules = found.house_rules
        book = rules.rulebook(rulebook)
        seats = rules.seats_needed(book, min(len(names), rules.seats[-1]), options)
        try:
            rules.settle(book, seats, options)
        except BadInput:  # options that suit only a smaller table are fitted to this one
            rules.settle(book, rules.seats_needed(book, 0, options), options)
        settled = rules.settle(book, seats, forms.fitted(rules, book, seats, options))
        if not found.has_score_pad:
            raise BadInput("no-pad", _("This game needs no score pad."))
        if len(names) != seats and len(found.sides(settled, seats)) < seats:
            raise BadInput("bad-seats", _("A game with partners needs {seats} names.", seats=seats))
        players = [Player(name=name) for name in read_names(names)]
        return cls(game=found.name, rulebook=book.name, options=settled, players=players)

    def fill(self, scores: Sequence[Sequence[int | None]]) -> None:
        """Replace the scores with rounds that were kept somewhere else, after checking that they fit."""
        for number, row in enumerate(scores):
            if len(row) != len(self.players):
                why = _("Round {number} needs a score for each player.", number=number + 1)
                raise BadInput("bad-scores", why)
            for player, score in zip(self.players, row, strict=True):
                if score is not None and not player.plays(number):
                    why = _("{name} didn't play round {number}.", name=player.name, number=number + 1)
                    raise BadInput("not-playing", why)
            if any(row[seat] != row[side[0]] for side in self.sides for seat in side):
                raise BadInput(
                    "bad-scores",
                    _(
                        "Partners get the same score, but round {number} has different ones.",
                        number=number + 1,
                    ),
                )
        self.scores = [list(row) for row in scores]

    @property
    def game_rules(self) -> Game[Any]:
        return find_game(self.game)

    @property
    def objective(self) -> Objective:
        return self.game_rules.objective(self.options)

    def worst(self, scores: Iterable[int]) -> int:
        return (max if self.objective.lowest_wins else min)(scores, default=0)

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def sides(self) -> list[list[Seat]]:
        return self.game_rules.sides(self.options, len(self.players))

    @property
    def takes_pairs(self) -> bool:
        """Whether the game is played with partners, by any number of pairs, so that one may come or go."""
        seats = len(self.players) + 2
        return 2 * len(self.game_rules.sides(self.options, seats)) == seats

    @property
    def goes_below_zero(self) -> bool:
        """Whether a score may be below 0: by the rules, or as one already is in a game begun elsewhere."""
        scores = (score for seat in self.seats for score in self.column(seat))
        return min([self.briefing.going_out or 0, *scores]) < 0

    @property
    def staying(self) -> list[Seat]:
        """The seats whose players have not left by the end of the rounds begun."""
        begun = len(self.scores)
        return [seat for seat, each in enumerate(self.players) if each.left is None or each.left > begun]

    @property
    def contending(self) -> list[Seat]:
        """The seats that can win. Leaving costs nothing until a round is begun without the leaver."""
        return [seat for seat in self.seats if not self.players[seat].left_before(len(self.scores))]

    def unscored_seats(self, round_number: int) -> list[Seat]:
        """The seats that play in a round and have no score in it yet."""
        row = self.scores[round_number] if round_number < len(self.scores) else [None] * len(self.players)
        return [seat for seat in self.seats if row[seat] is None and self.players[seat].plays(round_number)]

    @property
    def done(self) -> int:
        """The number of finished rounds: those before the first that lacks a score."""
        closed = len(self.scores) - self.tallying
        return next((number for number in range(closed) if self.unscored_seats(number)), closed)

    def column(self, seat: Seat) -> list[int]:
        """The seat's scores, without the total on which it began."""
        return [score for row in self.scores if (score := row[seat]) is not None]

    @property
    def totals(self) -> list[int]:
        return [player.start + sum(self.column(seat)) for seat, player in enumerate(self.players)]

    @property
    def standing(self) -> Standing[Any]:
        """The finished rounds as the game takes them: contenders only, with each start in round one."""
        seats = self.contending
        rows = [[row[seat] or 0 for seat in seats] for row in self.scores[: self.done]]
        for place, seat in enumerate(seats if rows else []):
            rows[0][place] += self.players[seat].start
        return Standing(len(seats), self.options, rows, None)

    @property
    def over(self) -> bool:
        last = MOST_ROUNDS if self.stop_after is None else self.stop_after
        return self.done >= last or not self.staying or self.game_rules.is_over(self.standing)

    @property
    def briefing(self) -> Briefing:
        return self.briefing_of(self.done)

    def briefing_of(self, round_number: int) -> Briefing:
        rows = [[score or 0 for score in row] for row in self.scores[:round_number]]
        rows += [[1] * len(self.players)] * (round_number - len(rows))  # rounds to come are taken to be won
        return self.game_rules.briefing(Standing(len(self.players), self.options, rows, None))

    def starter(self, round_number: int) -> Seat:
        """The seat that starts a round. The turn to start goes round those who are at the table."""
        seat = self.first - 1
        for number in range(round_number + 1):
            after = ((seat + step) % len(self.players) for step in range(1, len(self.players) + 1))
            seat = next((each for each in after if self.players[each].plays(number)), seat)
        return seat % len(self.players)

    @property
    def places(self) -> list[int]:
        return self.places_after(len(self.scores))

    def places_after(self, rounds: int) -> list[int]:
        """Each seat's place, from 1 and shared in a tie. Whoever left before those rounds ended is behind."""

        def rank(seat: Seat) -> tuple[int, ...]:
            player = self.players[seat]
            scores = [*([player.start] if player.start else []), *self.column(seat)]
            stayed = (player.left or 0) if player.left_before(rounds) else MOST_ROUNDS + 1
            return -stayed, *self.game_rules.rank(self.options, scores)

        ranks, sides = [rank(seat) for seat in self.seats], self.sides
        return [1 + sum(ranks[side[0]] < own for side in sides) for own in ranks]

    @property
    def winners(self) -> list[Seat]:
        won = self.over and self.done and (not self.contending or self.game_rules.winners(self.standing))
        return [seat for seat, place in enumerate(self.places) if place == 1] if won else []


def night_of(pad: Document) -> str | None:
    """The id of the night that a pad is part of, if it is."""
    return None if pad.body.get("in_family") else pad.parent
