"""What a score pad shows."""

from collections.abc import Collection

from sobremesa.club.documents import DocumentStore
from sobremesa.club.entries import late_start
from sobremesa.club.families.wins.pads import with_families_pads
from sobremesa.club.pad import Pad
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document
from sobremesa.words import Phrase, Voice


def rounds(pad: Pad) -> int | None:
    """The number of rounds that the game will have, where that is known beforehand."""
    fixed = [
        each for each in (pad.game_rules.rounds_in_all(pad.standing), pad.stop_after) if each is not None
    ]
    return min(fixed, default=None)


def rounds_listed(pad: Pad) -> int:
    """The number of rounds that the pad shows a row for, played or not."""
    return max(rounds(pad) or 0, len(pad.scores), pad.done + (not pad.over))


def view(pad: Pad, voice: Voice) -> Json:
    briefing, starter = pad.briefing, pad.starter(pad.done)
    return {
        **pad.model_dump(exclude={"earlier", "first", "in_family"}),
        "game_title": voice.say(pad.game_rules.title),
        "rulebook_title": voice.say(pad.game_rules.house_rules.rulebook(pad.rulebook).title),
        "lowest_wins": pad.objective.lowest_wins,
        "objective": pad.objective._asdict(),
        "sides": pad.sides,
        "totals": pad.totals,
        "places": pad.places,
        "over": pad.over,
        "winners": pad.winners,
        "round": pad.done,
        "rounds": rounds(pad),
        "engines": [pad.briefing_of(number).engine for number in range(rounds_listed(pad))],
        "opening": voice.say(briefing.opening.filled(starter=pad.players[starter].name)),
        "starter": starter if "{starter}" in briefing.opening.text else None,
        "worth": dict(briefing.worth),
        "winner_takes": briefing.winner_takes,
        "multiple": briefing.multiple,
        "stake": briefing.stake,
        "highest": briefing.highest,
        "no_winner": voice.say(briefing.no_winner),
        "winner_is_spared": briefing.winner_is_spared,
        "winning_bonus": _bonus(briefing.winning_bonus, voice),
        "playing_bonus": _bonus(briefing.playing_bonus, voice),
        "going_out": briefing.going_out,
        "open_penalty": briefing.open_penalty,
        "goes_below_zero": pad.goes_below_zero,
        "takes_pairs": pad.takes_pairs,
        "late_start": late_start(pad),
        "can_undo": bool(pad.earlier),
    }


def _bonus(bonus: tuple[Phrase, int] | None, voice: Voice) -> Json | None:
    return {"name": voice.say(bonus[0]), "points": bonus[1]} if bonus else None


def held_pads(documents: DocumentStore, keys: Collection[str]) -> list[tuple[Document, Pad]]:
    return [(document, Pad.of(document)) for document in with_families_pads(documents, keys)]


def unfinished_pads(documents: DocumentStore, keys: Collection[str]) -> list[tuple[Document, Pad]]:
    """The two most recently changed pads that `keys` hold and that are not over."""
    return [(document, pad) for document, pad in held_pads(documents, keys) if not pad.over][:2]
