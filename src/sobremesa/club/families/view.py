"""What a client is shown of a family. Like a game's view, it is built up from what may be known."""

import time
from collections.abc import Collection

from sobremesa.club.families import devices, notices
from sobremesa.club.families.family import Family, FamilyMember, Knock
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
        **notices_view(family, keys, voice),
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


def notices_view(family: Family, keys: Collection[str], voice: Voice) -> Json:
    """Return a device's own notices and knock, and for a member the knocks of others."""
    mine, waiting = family.members_on(keys), devices.waiting(family)
    own = next((each for each in waiting if each.is_from(keys)), None)
    return {
        "knock": own and knock_view(family, own),
        "knocks": [
            {"id": each.id, **knock_view(family, each)} for each in waiting if mine and each is not own
        ],
        "notices": [
            {
                "member": member.number,
                "number": notice.number,
                "kind": notice.kind,
                "at": notice.at,
                "text": voice.say(notices.wording(family, member, notice)),
            }
            for member in mine
            if (device := member.device(keys))
            for notice in notices.unseen(member, device)
        ],
        "shut_out": [
            {"name": member.name, "why": "replaced" if member.active else "removed", "since": device.at}
            for member in family.members
            if not member.is_on(keys)
            for device in [each for each in member.shut_out if each.has(keys)][-1:]
        ],
    }


def knock_view(family: Family, knock: Knock) -> Json:
    return {
        "name": family.members[knock.member].name,
        "check": knock.check,
        "seconds_left": round(knock.at + devices.SECONDS_TO_KNOCK - time.time()),
    }
