"""Writes the tables of options in docs/ from their declarations."""

import json
import re
from itertools import groupby
from pathlib import Path

from sobremesa.api import GAMES
from sobremesa.core.forms import fitted
from sobremesa.core.options import Drawing, HouseRules, OneOf, Option, Options, Rulebook, Several

PAGES = [Path(__file__).resolve().parents[1] / f"docs/{game}.md" for game in GAMES]


def _text(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def _settled(rules: HouseRules, book: Rulebook) -> dict[int, Options]:
    """For each number of seats that the rulebook suits as it is."""
    suited = (seats for seats in rules.seats if not fitted(rules, book, seats, {}))
    return {seats: rules.settle(book, seats, {}) for seats in suited}


def _by_seats(settled: dict[int, Options], option: Option) -> str:
    runs = [(found, list(seats)[-1]) for found, seats in groupby(settled, lambda n: settled[n][option.name])]
    return ", ".join(_text(found) + (f" to {last} seats" if len(runs) > 1 else "") for found, last in runs)


def table(rules: HouseRules) -> str:
    rows = [["option", "question", "values", *(f"`{book.name}`" for book in rules.rulebooks)]]
    rows.append(["---"] * len(rows[0]))
    books = [_settled(rules, book) for book in rules.rulebooks]
    for option in rules.options:
        values = (
            ", ".join(_text(each.value) for each in option.choices)
            if isinstance(option, OneOf)
            else "a list of numbers"
            if isinstance(option, Several | Drawing)
            else "a number"
        )
        first, *others = (_by_seats(each, option) for each in books)
        rows.append(
            [
                f"`{option.name}`",
                str(option.question),
                values,
                first,
                *("" if o == first else o for o in others),
            ]
        )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def current(page: Path) -> str:
    def fill(found: re.Match[str]) -> str:
        return f"{found[1]}{table(GAMES[found[2]].house_rules)}\n{found[3]}"

    return re.sub(
        r"(<!-- options of (\S+) -->\n).*?(<!-- end -->)", fill, page.read_text("utf-8"), flags=re.DOTALL
    )


if __name__ == "__main__":
    for each in PAGES:
        each.write_text(current(each), "utf-8")
