"""Members at their family's tables."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families.family import Family, FamilyMember
from sobremesa.core.moves import Seat
from sobremesa.tables.commands import hosting, seating
from sobremesa.tables.commands.seating import Guest
from sobremesa.tables.errors import NotFound
from sobremesa.tables.keys import member_key, member_number
from sobremesa.tables.table import Table


def family_of(documents: DocumentStore, table: Table) -> Family | None:
    """Return the family that a table counts for, unless that has been deleted."""
    with suppress(NotFound):
        if table.setup.family:
            return documents.load(Family, table.setup.family)
    return None


def as_member(table: Table, member: FamilyMember, asking: Guest | None = None) -> Guest:
    """Return a member as she sits down, with the token and the entropy of her own request if she made one."""
    assert table.setup.family
    return replace(
        asking or Guest(None, None),
        name=member.name,
        browser=member_key(table.setup.family, member.number),
        colour=member.settings.get("colour"),
        portrait=member.settings.get("portrait"),
    )


def who_sits(
    table: Table, family: Family, keys: Collection[str], number: int | None, name: str | None
) -> FamilyMember | None:
    """Return the member whom a request for a seat means, or None for a guest, who may use her device."""
    if number is not None:
        return family.asking(keys, number)
    seated = {member_number(chair.browser) for chair in table.chairs}
    meant = (each for each in family.members_on(keys) if name is None or each is family.named(name))
    return next((member for member in meant if member.number not in seated), None)


def sit_member(table: Table, member: FamilyMember, asking: Guest, wanted: Seat | None) -> None:
    """Seat a member. If she has a seat already, as from another device, she only gets a token for it."""
    guest = as_member(table, member, asking)
    if seats := table.seats_of([guest.browser]):
        table.add("keyed", seat=seats[0], browser=guest.browser, token=guest.token)
    else:
        seating.sit(table, guest, wanted)


def follow_roster(table: Table, family: Family) -> None:
    """Give the members' seats the names on the roster."""
    names: dict[int | None, str] = {member.number: member.name for member in family.roster}
    for seat, chair in enumerate(table.chairs):
        if (name := names.get(member_number(chair.browser), chair.name)) != chair.name:
            table.add("named", seat=seat, name=name)


def without_the_removed(table: Table, family: Family) -> None:
    """Free the seats that a rematch has kept for people who are no longer in the family."""
    assert table.setup.family
    removed = {member_key(table.setup.family, each.number) for each in family.members if not each.active}
    hosting.leave(table, removed, forgotten=False)
