"""What a member is told about her own link and devices, so that nobody sees her hand unnoticed."""

from sobremesa.club.families.family import Device, Family, FamilyMember, Notice, NoticeKind
from sobremesa.words import Phrase, _

MOST_NOTICES = 20


def tell(member: FamilyMember, kind: NoticeKind, by: FamilyMember | None = None) -> Notice:
    notice = Notice(
        number=member.notices[-1].number + 1 if member.notices else 1,
        kind=kind,
        by=by.number if by else None,
    )
    member.notices = [*member.notices[1 - MOST_NOTICES :], notice]
    return notice


def old_news(member: FamilyMember) -> int:
    """The number up to which a new device is spared her notices.

    It is shown the arrival before its own, since she may have had no device to be told on at the time.
    """
    return max((each.number - 1 for each in member.notices if each.kind != "replaced"), default=0)


def unseen(member: FamilyMember, device: Device) -> list[Notice]:
    return [each for each in member.notices if device.seen < each.number != device.arrival]


def wording(family: Family, member: FamilyMember, notice: Notice) -> Phrase:
    by = (notice.by is not None and family.members[notice.by].name) or _("Somebody")
    return {
        "link": _("{name}, your private link was opened on another device.", name=member.name),
        "let-in": _("{name}, {by} let another device in as you.", name=member.name, by=by),
        "replaced": _("{name}, your private link was replaced by {by}.", name=member.name, by=by),
    }[notice.kind]
