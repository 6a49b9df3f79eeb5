"""What a device is shown of who is coming in: its own notices and knock, and for a member others' knocks."""

import time
from collections.abc import Collection

from sobremesa.club.families import devices, notices
from sobremesa.club.families.family import Family, FamilyMember, Knock
from sobremesa.core.validation import Json
from sobremesa.words import Voice


def door_view(family: Family, keys: Collection[str], voice: Voice) -> Json:
    mine, waiting = family.members_on(keys), devices.waiting(family)
    by: dict[int | None, FamilyMember] = dict(enumerate(family.members))
    own = next((each for each in waiting if each.is_from(keys)), None)
    return {
        "knock": own and _knock(family, own),
        "knocks": [{"id": each.id, **_knock(family, each)} for each in waiting if mine and each is not own],
        "notices": [
            {
                "member": member.number,
                "number": notice.number,
                "kind": notice.kind,
                "at": notice.at,
                "text": voice.say(notices.wording(notice.kind, member, by.get(notice.by))),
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


def _knock(family: Family, knock: Knock) -> Json:
    return {
        "name": family.members[knock.member].name,
        "check": knock.check,
        "seconds_left": round(knock.at + devices.SECONDS_TO_KNOCK - time.time()),
    }
