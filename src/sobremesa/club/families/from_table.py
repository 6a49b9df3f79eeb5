"""Making a family of the people at a table. Each step can be repeated, so a second press finishes a first."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families import seating
from sobremesa.club.families.family import Device, Family
from sobremesa.club.families.preferences import FamilyRules
from sobremesa.club.names import folded
from sobremesa.club.nights.scorekeeper import is_at_a_night
from sobremesa.core import forms
from sobremesa.core.validation import Json
from sobremesa.tables.commands.seating import LONGEST_NAME
from sobremesa.tables.errors import Conflict, Damaged, NotFound
from sobremesa.tables.keys import is_member_key, member_key
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.table import Table, unnamed
from sobremesa.words import Voice, _


def check(documents: DocumentStore, table: Table) -> None:
    """Refuse a table whose game could not count for a new family."""
    setup = table.setup
    if setup.rated:
        raise Conflict("cannot-be-rated", _("A family's games are never rated."))
    has_a_member = any(is_member_key(each.browser) for each in table.chairs)
    if has_a_member or setup.guided or setup.deal or setup.daily or is_at_a_night(documents, table.id):
        raise Conflict("cannot-be-a-family", _("This table can't be made into a family."))


def new_family(
    table: Table,
    seat: int,
    title: str | None,
    zone: str | None,
    voice: Voice,
    settings_of: Callable[[str], Json],
) -> Family:
    """Return a family of the people at a table, each on her own device. The one in `seat` organises it."""
    seats = [seat, *(other for other, chair in enumerate(table.chairs) if chair.keys and other != seat)]
    names: dict[str, str] = {}
    for each in seats:
        name = table.chairs[each].name or voice.say(unnamed(each))
        numbered = (f"{name[: LONGEST_NAME - 5]} ({number})" if number > 1 else name for number in count(1))
        name = next(tried for tried in numbered if folded(tried) not in names)
        names[folded(name)] = name
    first, *_others = listed = list(names.values())
    family = Family.new(voice.say(_("{name}'s family", name=first)) if title is None else title, listed, zone)
    for member, chair in zip(family.members, (table.chairs[each] for each in seats), strict=True):
        member.devices = [Device(keys=sorted(chair.keys))]
        member.settings = {
            **settings_of(chair.browser or ""),
            "colour": chair.colour,
            "portrait": chair.portrait,
        }
        family.people_at_table.append(chair.person or 0)
    setup = table.setup
    pace: Json = {"call_every": setup.call_every} if table.game.caller else {}
    options = forms.fitted(table.game.house_rules, table.rulebook, table.size, setup.options)
    family.rules[setup.game] = FamilyRules(rulebook=setup.rulebook, options=options, **pace)
    return family


def adopt(store: TableStore, first: str, id: str, family: Family) -> None:
    """Make a table, and the rematches that follow it, the family's. Its members keep their seats."""

    def command(table: Table) -> None:
        if table.setup.family or table.setup.rated:
            return
        for member, person in zip(family.members, family.people_at_table, strict=False):
            for seat, chair in enumerate(table.chairs):
                if chair.person == person and member.active and member.is_on(chair.keys):
                    table.add("keyed", seat=seat, browser=member_key(id, member.number), token=chair.token)
        table.add("set", setup={"family": id})
        seating.follow_roster(table, family)

    table: str | None = first
    with suppress(NotFound, Damaged):
        while table:
            table = store.change(table, command, lambda changed: changed.setup.rematch)
