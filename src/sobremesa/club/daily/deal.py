"""The round that follows from a day's secret."""

from sobremesa.api import GAMES, find_bot
from sobremesa.core.match import Match
from sobremesa.core.seals import Lots, Seal
from sobremesa.tables.cast import CAST
from sobremesa.tables.chairs import PERSON
from sobremesa.tables.commands import opening, play, portraits
from sobremesa.tables.commands.seating import Guest
from sobremesa.tables.daily import bot_seed
from sobremesa.tables.setup import Pace, Setup
from sobremesa.tables.table import Table
from sobremesa.words.colours import COLOURS

GAME = GAMES["mexican-train"]
# These rules have no move out of turn, so no pace can change the round. Smaller sets leave more to luck.
RULEBOOK, OPTIONS = "standard", {"rounds": 1}
OPPONENTS = {"turquoise": "steady", "orange": "steady", "lilac": "steady"}
"""Each opponent's colour and bot. The person has seat 0."""


def open_and_deal(table: Table, secret: str, guest: Guest, pace: Pace) -> None:
    """Open one person's table. She has her own colour and portrait unless an opponent does."""
    creatures = Lots(Seal.of(secret, ["opponents"])).shuffled(CAST.values())
    free = [colour for colour in COLOURS if colour not in OPPONENTS]
    chairs = [{"kind": PERSON, "colour": guest.colour if guest.colour in free else free[0]}] + [
        {"kind": bot, "colour": colour, "name": creature.name}
        for (colour, bot), creature in zip(OPPONENTS.items(), creatures, strict=False)
    ]
    setup = Setup(
        GAME.name, rulebook=RULEBOOK, options=OPTIONS, pace=pace, locked=True, talk_off=True, daily=True
    )
    opening.open_with(table, setup, chairs, secret)
    table.add("sat", seat=0, name=guest.name, entropy=[], browser=guest.browser, token=None)
    play.start(table)
    if guest.portrait in CAST and not portraits.is_taken(table, 0, guest.portrait):
        portraits.choose(table, 0, guest.portrait)


def score_of(bot: str, secret: str) -> int:
    """Return what a bot scores in the person's seat. Like her, it sees only that seat's view."""
    bots = [bot, *OPPONENTS.values()]
    match = Match(GAME, bots, RULEBOOK, OPTIONS)
    match.deal(Seal.of(secret))
    while match.waiting:
        view = match.view(seat := match.waiting[0])
        match.play(seat, find_bot(GAME, bots[seat], bot_seed(secret, view)).choose(view))
    return match.totals[0]
