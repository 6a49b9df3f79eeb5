"""What a member is told about her own link and devices, so that nobody sees her hand unnoticed."""

from sobremesa.club.families.family import Device, Family, FamilyMember, Notice, NoticeKind
from sobremesa.club.families.push.subscription import Subscription
from sobremesa.storage.documents import Transaction
from sobremesa.storage.pushes import PendingPush
from sobremesa.tables.keys import member_key
from sobremesa.words import Phrase, _

MOST_NOTICES = 20


def tell(
    transaction: Transaction, id: str, member: FamilyMember, kind: NoticeKind, by: FamilyMember | None = None
) -> Notice:
    """Keep a notice for her devices, and send it to those that take notifications. `id` is the family's."""
    notice = Notice(
        number=member.notices[-1].number + 1 if member.notices else 1,
        kind=kind,
        by=by.number if by else None,
    )
    member.notices = [*member.notices[1 - MOST_NOTICES :], notice]
    if member.subscriptions:
        key = member_key(id, member.number)
        transaction.add_push(PendingPush(key, _topic(notice), notice.at, notice.at, paper_id=id))
    return notice


def _topic(notice: Notice) -> str:
    return f"notice {notice.number}"


def find(member: FamilyMember, push: PendingPush) -> Notice | None:
    return next((each for each in member.notices if _topic(each) == push.topic), None)


def recipients(member: FamilyMember, notice: Notice) -> list[Subscription]:
    """Those of her devices that have not seen a notice, even if they have been shut out since it arose."""
    devices = [each for each in member.shut_out if notice.number <= (each.last_notice or 0)] + member.devices
    found = (each.subscription for each in devices if each.subscription and notice in unseen(member, each))
    return list({each.endpoint: each for each in found}.values())


def last_spared(member: FamilyMember) -> int:
    """The number up to which a new device is spared her notices.

    It is shown the arrival before its own, since she may have had no device to be told on at the time.
    """
    return max((each.number - 1 for each in member.notices if each.kind != "replaced"), default=0)


def unseen(member: FamilyMember, device: Device) -> list[Notice]:
    return [each for each in member.notices if device.seen < each.number != device.arrival]


def wording(family: Family, member: FamilyMember, notice: Notice) -> Phrase:
    by = _("whoever runs Sobremesa") if notice.by is None else family.members[notice.by].name or _("Somebody")
    return {
        "link": _("{name}, your private link was opened on another device.", name=member.name),
        "let-in": _("{name}, {by} let another device in as you.", name=member.name, by=by),
        "replaced": _("{name}, your private link was replaced by {by}.", name=member.name, by=by),
    }[notice.kind]
