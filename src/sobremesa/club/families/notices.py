"""What a member is told about her own link and devices, so that nobody sees her hand unnoticed."""

from sobremesa.club.families.family import Device, FamilyMember, Notice, NoticeKind
from sobremesa.club.families.push.notices import notify
from sobremesa.storage.documents import Transaction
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
    notify(transaction, id, member, wording(kind, member, by), f"/family/{id}")
    return notice


def old_news(member: FamilyMember) -> int:
    """The number up to which a new device is spared her notices.

    It is shown the arrival before its own, since she may have had no device to be told on at the time.
    """
    return max((each.number - 1 for each in member.notices if each.kind != "replaced"), default=0)


def unseen(member: FamilyMember, device: Device) -> list[Notice]:
    return [each for each in member.notices if device.seen < each.number != device.arrival]


def wording(kind: NoticeKind, member: FamilyMember, doer: FamilyMember | None) -> Phrase:
    by = (doer and doer.name) or _("Somebody")
    return {
        "link": _("{name}, your private link was opened on another device.", name=member.name),
        "let-in": _("{name}, {by} let another device in as you.", name=member.name, by=by),
        "replaced": _("{name}, your private link was replaced by {by}.", name=member.name, by=by),
    }[kind]
