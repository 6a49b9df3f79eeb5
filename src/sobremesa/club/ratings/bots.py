"""The bots' fixed ratings, which `python -m tools.ratings` measures."""

import json
from functools import cache
from pathlib import Path

from sobremesa.club.ratings.skill import Rating

FILE = Path(__file__).with_name("bots.json")


@cache
def fixed_ratings(ladder: str) -> dict[str, Rating]:
    """Each bot's rating on a ladder. A ladder that has not been measured uses its game's points ladder."""
    measured = json.loads(FILE.read_text(encoding="utf-8"))
    found = measured.get(ladder) or measured.get(f"{ladder.partition('/')[0]}/points", {"ratings": {}})
    return {bot: Rating(number, 0) for bot, number in found["ratings"].items()}
