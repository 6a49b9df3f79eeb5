"""What members are shown of who has been winning."""

import time
from collections.abc import Iterator, Sequence
from typing import get_args

from sobremesa.api import GAMES
from sobremesa.club.families.family import Family
from sobremesa.club.families.wins import pads
from sobremesa.club.families.wins.records import Feat, Kind
from sobremesa.club.families.wins.result import Place, Result
from sobremesa.club.families.wins.totals import Counts, GameTotals, Totals
from sobremesa.club.pad import Pad
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction
from sobremesa.storage.family_games import FamilyGames
from sobremesa.words import Phrase, Voice, _, n_

LATEST_SHOWN = 3
RECORDS_OF_A_KIND = 2
"""How many records of each kind a game shows. They are of the rules and lengths that were played most."""

TITLES: dict[Kind, Phrase] = {
    "lowest-game": _("Lowest game"),
    "biggest-win": _("Biggest lead in a win"),
    "longest-train": _("Longest train"),
    "worst-round": _("Worst round"),
    "best-round": _("Best round"),
}


def view(transaction: Transaction, id: str, family: Family, totals: Totals, voice: Voice) -> Json:
    year, counts = family.year_at(time.time()), {name: game.all_time for name, game in totals.games.items()}
    most_played = sorted(counts, key=lambda name: -counts[name].played.total())
    return {
        "year": year,
        "standings": [
            {
                "game": name,
                "title": voice.say(GAMES[name].title),
                "this_year": lines(family, totals.games[name].years.get(year, Counts()), voice),
                "all_time": lines(family, counts[name], voice),
                "ahead": totals.games[name].ahead,
                "records": list(records(family, totals, name, voice, RECORDS_OF_A_KIND)),
            }
            for name in most_played
            if counts[name].played
        ],
        "latest": games(transaction, id, family, voice, LATEST_SHOWN),
        "full": totals.is_full,
        "pads": [_pad(document, voice) for document in pads.unfinished(transaction, [id])],
    }


def tally(family: Family, totals: Totals, game: str, voice: Voice) -> Json:
    """The wins at one game of those who are members now: this year's, or all time's until there are some."""
    own, year = totals.games.get(game, GameTotals()), family.year_at(time.time())
    counts = own.years.get(year, Counts())
    has_begun = any(counts.played.values())
    shown = lines(family, counts if has_begun else own.all_time, voice)
    return {"year": year if has_begun else None, "lines": [line for line in shown if line["active"]]}


def name_of(family: Family, number: int, voice: Voice) -> str:
    return family.members[number].name or voice.say(_("Somebody"))


def lines(family: Family, counts: Counts, voice: Voice) -> list[Json]:
    """The standings. Equal wins share a place, and whoever needed fewer games is listed first."""
    order = sorted(+counts.played, key=lambda number: (-counts.won[number], counts.played[number], number))
    return [
        {
            "member": number,
            "name": name_of(family, number, voice),
            "active": family.members[number].active,
            "place": 1 + sum(wins > counts.won[number] for wins in counts.won.values()),
            **counts.of(number),
        }
        for number in order
    ]


def records(family: Family, totals: Totals, game: str, voice: Voice, most: int | None) -> Iterator[Json]:
    most_played = [totals.records[key] for key, _games in totals.games_compared.most_common()]
    for kind in get_args(Kind):
        shown = [feat for feat in most_played if (feat.game, feat.kind) == (game, kind)][:most]
        for feat in shown:
            yield {
                "kind": kind,
                "title": voice.say(TITLES[kind]),
                "of": " · ".join(map(voice.say, _rules(feat, shown))),
                "value": feat.value,
                "names": [name_of(family, number, voice) for number in feat.members],
                "at": feat.at,
            }


def _rules(feat: Feat, beside: Sequence[Feat]) -> Iterator[Phrase | str]:
    """Say what a record is of, with any house rule that sets it apart from those shown `beside` it."""
    rules = GAMES[feat.game].house_rules
    if feat.target:
        yield _("Played to {target}", target=feat.target)
    elif feat.rounds:
        yield n_("{count} round", "{count} rounds", feat.rounds)
    yield rules.rulebook(feat.rulebook).title
    own, alike = feat.unusual, [other.unusual for other in beside if other.rulebook == feat.rulebook]
    for option in (option for option in rules.options if option.name in feat.options):
        value = feat.options[option.name]
        if option.in_heading:
            yield option.answer(value)
        elif any(other.get(option.name) != own.get(option.name) for other in alike):
            yield _("{question} {answer}", question=option.question, answer=option.answer(value))


def games(
    transaction: Transaction, id: str, family: Family, voice: Voice, most: int, skip: int = 0
) -> list[Json]:
    """Some of the finished games, the latest first."""

    def shown(result: Result, is_there: bool) -> Json:
        return {
            **result.model_dump(include={"id", "at", "game", "rounds", "on_pad", "struck"}),
            "title": voice.say(result.game_rules.title),
            "link": f"/{'pad' if result.on_pad else 't'}/{result.source}" if is_there else None,
            "players": [
                {
                    "name": player_name(family, place, voice),
                    **place.model_dump(include={"member", "total", "won"}),
                }
                for place in sorted(result.places, key=lambda place: place.place)
            ],
        }

    rows = FamilyGames(transaction, id).latest(most, skip)
    return [shown(Result.model_validate(body), is_there) for body, is_there in rows]


def player_name(family: Family, place: Place, voice: Voice) -> str:
    if place.member is not None:
        return name_of(family, place.member, voice)
    return voice.say(_("the computer") if place.bot else _("a guest"))


def _pad(document: Document, voice: Voice) -> Json:
    pad = Pad.of(document)
    names = [player.name for player in pad.players]
    return {"id": document.id, "title": voice.say(pad.game_rules.title), "names": names, "round": pad.done}
