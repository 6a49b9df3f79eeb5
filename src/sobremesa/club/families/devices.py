"""How a device becomes a member's, by her link or by knocking, and how it stops being hers."""

import secrets
import time
from collections.abc import Collection
from typing import NamedTuple

from sobremesa.club.families import notices
from sobremesa.club.families.family import (
    MOST_DEVICES,
    Device,
    Family,
    FamilyMember,
    Knock,
    NoticeKind,
    new_link,
)
from sobremesa.storage.documents import Transaction
from sobremesa.tables.errors import Conflict, NotFound, TooMany
from sobremesa.words import _

MOST_FAMILIES = 20
"""The families that one device can be in."""
MOST_KNOCKS = 30
MOST_KNOCKS_FROM_AN_ADDRESS = 5
SECONDS_TO_KNOCK = 3600
TOKENS_KEPT = 4


class Newcomer(NamedTuple):
    """A device that wants to come in: the hashes of its cookie's key and of the token that it is given."""

    browser: str
    token: str


def check_room(transaction: Transaction, keys: Collection[str], family: str | None) -> None:
    if len(set(transaction.ids_held_by(keys, Family.kind)) - {family}) >= MOST_FAMILIES:
        why = _("One device can be in up to {most} families.", most=MOST_FAMILIES)
        raise TooMany("too-many-families", why)


def owner_of(family: Family, link: str) -> FamilyMember:
    for member in family.roster:
        if secrets.compare_digest(member.link.encode(), link.encode(errors="replace")):
            return member
    why = _("This link doesn't work. It was replaced, or part of it is missing.")
    raise NotFound("no-such-link", why)


def add(
    transaction: Transaction,
    id: str,
    family: Family,
    member: FamilyMember,
    newcomer: Newcomer,
    how: NoticeKind = "link",
    by: FamilyMember | None = None,
) -> None:
    """Make a device hers, and tell her unless it was already. One that is hers alone takes her settings."""
    if device := member.device(newcomer):
        later = [key for key in device.keys[2:] + list(newcomer) if key not in device.keys[:2]]
        device.keys[2:] = list(dict.fromkeys(later))[-TOKENS_KEPT:]
    else:
        seen = notices.last_spared(member)
        notice = notices.tell(transaction, id, member, how, by)
        device = Device(keys=list(newcomer), seen=seen, arrival=notice.number)
        member.devices = [*member.devices[1 - MOST_DEVICES :], device]
        if family.members_on(newcomer) == [member]:
            transaction.change_settings(newcomer.browser, member.settings)
    family.knocks = [each for each in waiting(family) if each.browser != newcomer.browser]


def replace_link(
    transaction: Transaction,
    id: str,
    family: Family,
    member: FamilyMember,
    by: FamilyMember,
    keys: Collection[str],
) -> None:
    """Give her a new link, and shut out her devices. If she does it herself, the one with `keys` stays."""
    notice = notices.tell(transaction, id, member, "replaced", by)
    stays = member.device(keys) if member is by else None
    old = [device for device in member.devices if device is not stays]
    for device in old:
        device.last_notice = notice.number
    member.shut_out = [*member.shut_out, *old][-MOST_DEVICES:]
    member.devices, member.link, member.address = [stays] if stays else [], new_link(), None
    if stays:
        stays.seen = notice.number
    family.follow_up(member, "shut-out")


def waiting(family: Family) -> list[Knock]:
    since = time.time() - SECONDS_TO_KNOCK
    return [each for each in family.knocks if each.at > since and family.members[each.member].active]


def knock(family: Family, member: FamilyMember, newcomer: Newcomer, source: str) -> None:
    """Ask to be let in, in place of the device's earlier knock. No knock ever pushes another's out."""
    others = [each for each in waiting(family) if newcomer.browser != each.browser]
    if retried := next((each for each in others if each.token == newcomer.token), None):
        others.remove(retried)  # its answer was lost, and the cookie with it
    if (
        len(others) >= MOST_KNOCKS
        or [each.source for each in others].count(source) >= MOST_KNOCKS_FROM_AN_ADDRESS
    ):
        why = _("Too many people are waiting to be let in. Ask for your private link instead.")
        raise TooMany("too-many-knocks", why)
    check = secrets.choice(list(set(range(100, 1000)) - {each.check for each in others}))
    family.knocks = [*others, Knock(member=member.number, check=check, source=source, **newcomer._asdict())]


def take_knock(family: Family, id: str) -> Knock:
    found = next((each for each in waiting(family) if each.id == id), None)
    if not found:
        raise Conflict("no-such-knock", _("That request was already answered, or it ran out of time."))
    family.knocks.remove(found)
    return found


def let_in(transaction: Transaction, id: str, family: Family, knock: Knock, by: FamilyMember | None) -> None:
    """Make a knocking device its member's. With no `by`, the server's owner has let it in."""
    newcomer = Newcomer(knock.browser, knock.token)
    check_room(transaction, newcomer, id)
    add(transaction, id, family, family.member(knock.member), newcomer, "let-in", by)
