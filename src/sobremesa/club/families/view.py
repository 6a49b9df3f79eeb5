"""What a client is shown of a family. Like a game's view, it is built up from what may be known."""

from collections.abc import Collection

from sobremesa.club.families.door_view import door_view
from sobremesa.club.families.family import Family, FamilyMember
from sobremesa.club.families.wins import view as wins
from sobremesa.club.families.wins.totals import Totals
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction
from sobremesa.words import Voice


def view(
    family: Family, document: Document, transaction: Transaction, keys: Collection[str], voice: Voice
) -> Json:
    mine = family.members_on(keys)
    for_anybody = {
        "title": family.title,
        "names": [{"number": member.number, "name": member.name} for member in family.roster],
        "mine": [member.number for member in mine],
        **door_view(family, keys, voice),
    }
    if not mine:
        return for_anybody
    counts = (totals := Totals.load(transaction, document.id)).all_games
    return {
        **for_anybody,
        "organiser": family.organiser,
        "members": [_member(member) | counts.of(member.number) for member in family.roster],
        "wins": wins.view(transaction, document.id, family, totals, voice),
    }


def _member(member: FamilyMember) -> Json:
    return {
        "number": member.number,
        "name": member.name,
        "address": member.address,
        "devices": len(member.devices),
        "colour": member.settings.get("colour"),
        "portrait": member.settings.get("portrait"),
        "reachable": bool(member.subscriptions),
    }
