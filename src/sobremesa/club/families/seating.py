"""Members at their family's tables."""

from dataclasses import replace

from sobremesa.club.families.family import FamilyMember
from sobremesa.tables.commands.seating import Guest
from sobremesa.tables.keys import member_key
from sobremesa.tables.table import Table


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
