"""Which columns of a table are players, and which are notes or only follow from the others."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, combinations, islice, product
from math import gcd, prod
from operator import add, sub

from sobremesa.club.pad import MOST_PLAYERS, MOST_ROUNDS
from sobremesa.club.sheets import series
from sobremesa.club.sheets.cells import label, score, words_of
from sobremesa.club.sheets.choices import Answer, Unreadable, leave_out
from sobremesa.club.sheets.layout import Layout
from sobremesa.club.sheets.running import TARGETS
from sobremesa.core.errors import shown
from sobremesa.words import Phrase, _

_NOT_A_PLAYER = re.compile(r"(?:player|jugador) ?\d+|.*:.*|\S+(?: \S+){3,}", re.IGNORECASE)
"""The heading of a spare column or of a note, if there are no scores under it."""
_ONLY_COUNTS = _("Is {name} a player? The numbers only count the rounds.")
_FOLLOWS = _("Is {name} a player? The numbers follow from the others.")
_NEARLY_FOLLOWS = _("Is {name} a player? All but one of the numbers follow from the others.")
_OF_ALL: list[Callable[[tuple[int, ...]], int]] = [
    sum, max, min, lambda row: max(row) - min(row), lambda row: round(sum(row) / len(row))
]  # fmt: skip
_OF_TWO: list[Callable[[int, int], int]] = [add, sub, lambda a, b: b - a, lambda a, b: abs(a - b)]

Numbers = list[int | None]
"""A column's number in each round, or None where it has none."""


def settled(found: Layout) -> Layout:
    """Correct the players' columns, so that no scores are passed over and no note becomes a player."""
    grid, players = found.grid, _candidates(found)
    if not found.certain and len(players) <= 2 * MOST_PLAYERS:
        _refuse_a_second_table(found, players)
        players = _without_derived(found, players)
        _refuse_columns_about_players(found, players)
        _refuse_doubtful_labels(found, players)
    for column in players:
        if not grid.text(found.heading, column):
            why = _("Whose scores are these? Write a name.")
            raise grid.refusal(found.heading, column, "no-name", why, leave_out(grid.column_name(column)))
    if len(players) > MOST_PLAYERS:
        why = _("A score pad is for 1 to {most} players.", most=MOST_PLAYERS)
        raise grid.refusal(found.heading, players[MOST_PLAYERS], "bad-seats", why)
    return replace(found, players=players)


def _candidates(found: Layout) -> list[int]:
    grid = found.grid
    players: list[int] = []
    begun = any(map(found.has_scores, found.players))
    numbered = series.members({at: grid.text(found.heading, at) for at in found.players})
    groups = () if any(map(found.has_scores, numbered)) else numbered  # such as "Table 1" above its players
    for column in grid.columns:
        text, below = grid.text(found.heading, column), grid.below(found.heading, column).values()
        if column != found.labels and _is_kept(found, column):
            players.append(column)
        elif column in found.players:
            apart = bool(players) and not grid.text(found.heading, column - 1)
            only_words = len(below) > 1 and not any(map(str.isdigit, "".join(below)))
            is_note = apart or only_words or column in groups or _NOT_A_PLAYER.fullmatch(text)
            if found.certain or found.has_scores(column) or not (begun and is_note):
                players.append(column)
        elif column > (-1 if found.labels is None else found.labels) and found.has_scores(column):
            numbers = [number for number in map(score, below) if isinstance(number, int)]
            numbers_rounds = column < found.players[0] and series.step_of(numbers)
            if label(text).kind in ("name", "round", "other") if text else not numbers_rounds:
                players.append(column)
    return players


def _is_kept(found: Layout, column: int) -> bool:
    return found.grid.column_name(column) in found.grid.kept


def _numbers(found: Layout, column: int) -> Numbers:
    rows = [row for row in found.body if found.may_be_a_round(row) and found.head(row).kind != "total"]
    cells = (score(found.grid.text(row, column)) for row in rows[:MOST_ROUNDS])
    return [cell if isinstance(cell, int) else None for cell in cells]


def _without_derived(found: Layout, columns: list[int]) -> list[int]:
    """Drop each column that follows from those to its left, and then each that follows from the rest."""
    players: dict[int, list[int]] = {}
    for column in columns:
        own = _numbers(found, column)
        if _is_kept(found, column) or not _is_derived(found, column, own, players):
            players[column] = [each or 0 for each in own]
    if any(_is_kept(found, column) for column in players):  # the rest may follow from that one
        return list(players)
    derived = [
        column
        for column in list(players)[:-1]
        if _is_derived(
            found, column, _numbers(found, column), {at: players[at] for at in players if at != column}
        )
    ]
    if len(derived) > 1:
        raise _is_it_a_player(found, derived[0], _FOLLOWS, *derived[1:])
    return [column for column in players if column not in derived]


def _is_derived(found: Layout, column: int, own: Numbers, players: dict[int, list[int]]) -> bool:
    """Whether a column was worked out from the `players`. Ask if it could fit them by chance."""
    written, others = [each for each in own if each is not None], list(players.values())
    may_be_labels = not players and not found.numbered
    unbroken = own[: len(written)] == written
    if unbroken and series.counts_rounds(written) and written[0] and (len(written) > 2 or may_be_labels):
        raise _is_it_a_player(found, column, _ONLY_COUNTS)
    odds = prod(1 + abs(each) for each in written)
    if len(written) < 2 or odds < 10 or (not unbroken and max(written) < 10):
        return False  # a few small numbers fit some formula or other
    is_a_partner = any(_fits(own, other) for other in others)
    if is_a_partner:
        return False
    if not any(_fits(own, formula) for formula in _formulas(others)):
        if any(_fits_but_for_a_slip(own, formula) for formula in _formulas(others)):
            raise _is_it_a_player(found, column, _NEARLY_FOLLOWS)
        return False
    if not found.grid.text(found.heading, column):
        return True
    if len(written) < 3 or odds < 100:
        raise _is_it_a_player(found, column, _FOLLOWS)
    if (whole := _sum_among(own, players)) is not None and not _is_kept(found, whole):
        raise _is_it_a_player(found, column, _FOLLOWS, whole)  # either may be the one that was worked out
    return True


def _fits(own: Numbers, formula: Iterable[int]) -> bool:
    return all(each in (None, value) for each, value in zip(own, formula, strict=True))


def _fits_but_for_a_slip(own: Numbers, formula: Iterable[int]) -> bool:
    """Whether all numbers but one fit, and too many of them for chance."""
    pairs = zip(own, formula, strict=True)
    slips = list(islice((each for each, value in pairs if each not in (None, value)), 2))
    if len(slips) != 1:
        return False
    rest = {abs(each) for each in own if each and each != slips[0]}
    return len(rest) > 2 and prod(rest) >= 5000 * gcd(*rest) ** len(rest)


def _formulas(columns: list[list[int]]) -> Iterator[Iterable[int]]:
    """What people work out beside the scores, by round and so far: sums, gaps, extremes, points to go."""
    so_far = [list(accumulate(column)) for column in columns]
    for column, target in product(so_far, TARGETS):
        yield [target - total for total in column]
    for each in (columns, so_far):
        yield from each
        rounds = list(zip(*each, strict=True))
        for of in _OF_ALL if len(each) > 1 else ():
            yield map(of, rounds)
        for (one, other), of_two in product(combinations(each, 2), _OF_TWO):
            yield map(of_two, one, other)


def _sum_among(own: Numbers, others: dict[int, list[int]]) -> int | None:
    """The first column, if it could as well be the sum of `own` and the rest, as a pot is."""
    first, *rest = others
    parts = [[each or 0 for each in own], *(others[column] for column in rest)]
    is_sum = list(map(sum, zip(*parts, strict=True))) == others[first] and min(parts[0]) >= 0
    return first if is_sum else None


def _refuse_a_second_table(found: Layout, players: list[int]) -> None:
    """Ask about a corner, such as "Round", that comes again after several players."""
    grid, corner = found.grid, found.label_of(found.heading)
    for column, text in grid.rows[found.heading].items():
        if text == corner and len(players) > 2 and players[1] < column < players[-1]:
            rest = [grid.column_name(each) for each in grid.columns if each >= column]
            raise grid.refusal(
                found.heading,
                column,
                "ambiguous",
                _("The names change here. Does another table begin?"),
                Answer(_("Read only the first"), {"skip": rest}),
                Answer(_("They all play in one game"), {"skip": rest[:1]}),
            )


def _refuse_columns_about_players(found: Layout, players: list[int]) -> None:
    """Ask about columns that add the same words to several names, as "Eva place" and "Leo place" do."""
    words = {at: set(words_of(found.grid.text(found.heading, at)).split()) for at in players}
    added: dict[frozenset[str], list[int]] = {}
    for name, other in product(players, players):
        if words[name] and words[name] < words[other] and not _is_kept(found, other):
            added.setdefault(frozenset(words[other] - words[name]), []).append(other)
    if len(columns := max(added.values(), key=len, default=[])) > 1:
        lines = list(map(found.grid.column_name, columns))
        first, second = (shown(found.grid.text(found.heading, at)) for at in columns[:2])
        raise found.grid.refusal(
            found.heading,
            columns[0],
            "ambiguous",
            _("Are {one} and {other} players?", one=first, other=second),
            Answer(_("They are players"), {"keep": lines}),
            Answer(_("Leave them out"), {"skip": lines}),
        )


def _refuse_doubtful_labels(found: Layout, players: list[int]) -> None:
    """Ask about a few plain numbers under a name that were taken for rounds, as scores can count up too."""
    if found.labels is not None and label(found.label_of(found.heading)).kind == "name":
        rounds = [head for row in found.body if (head := found.head(row)).kind == "round"]
        usual = series.counts_rounds([head.number or 0 for head in rounds]) and len(players) > 1
        if rounds and len(rounds) < 5 and all(head.bare for head in rounds) and not usual:
            raise _is_it_a_player(found, found.labels, _ONLY_COUNTS)


def _is_it_a_player(found: Layout, column: int, why: Phrase, *rivals: int) -> Unreadable:
    grid = found.grid

    def name(at: int) -> str:
        return shown(grid.text(found.heading, at) or grid.column_name(at))

    return grid.refusal(
        found.heading,
        column,
        "ambiguous",
        why.filled(name=name(column)),
        Answer(_("{name} is a player", name=name(column)), {"keep": [grid.column_name(column)]}),
        *(
            Answer(_("Leave out {name}", name=name(at)), {"skip": [grid.column_name(at)]})
            for at in (column, *rivals)
        ),
    )
