"""Whose try a request is about: a browser's, or that of somebody who is in one family or several."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from sobremesa.club.families.family import Family, FamilyMember, not_a_member
from sobremesa.club.names import folded
from sobremesa.storage.documents import Transaction
from sobremesa.tables.keys import member_key


class Membership(NamedTuple):
    id: str
    family: Family
    member: FamilyMember

    @property
    def key(self) -> str:
        return member_key(self.id, self.member.number)


@dataclass
class Person:
    memberships: list[Membership]
    """Those that she has at this device."""
    browser: list[str] = field(default_factory=list)
    """The device's own keys, if what it played before it was in a family is hers."""
    elsewhere: list[Membership] = field(default_factory=list)
    """Those that she has only at her other devices. They share her try, and are not shown here."""

    @property
    def key(self) -> str:
        """The key that holds her seat."""
        return self.memberships[0].key if self.memberships else self.browser[0]

    @property
    def families(self) -> dict[str, str | None]:
        """Each key that her tries are stored under, with its family."""
        return {each.key: each.id for each in self.memberships + self.elsewhere} or {self.key: None}

    @property
    def keys(self) -> list[str]:
        return [*self.families, *self.browser]


def people_at(transaction: Transaction, keys: list[str]) -> list[Person]:
    """Return a device's people, in the order of being let in. The first of `keys` is its main one."""
    people = [Person(memberships) for memberships in _by_person(transaction, keys) or [[]]]
    people[0].browser = keys
    return people


def choose(people: list[Person], family: str | None, member: int | None) -> Person | None:
    """Return the person whom a request names, or None if it could be any of several."""
    if family is not None:
        people = [
            person
            for person in people
            if any(each.id == family and member in (None, each.member.number) for each in person.memberships)
        ]
    if not people:
        raise not_a_member()
    return people[0] if len(people) == 1 else None


def look_elsewhere(transaction: Transaction, person: Person) -> None:
    """Find the families that a person is in only at her other devices."""
    here = {each.key for each in person.memberships}
    devices = {tuple(device.keys) for each in person.memberships for device in each.member.devices}
    for keys in devices:
        for memberships in _by_person(transaction, keys):
            if any(each.key in here for each in memberships):
                person.elsewhere += [each for each in memberships if each.key not in here]


def _by_person(transaction: Transaction, keys: Collection[str]) -> list[list[Membership]]:
    """Sort a device's members into people.

    "Ana" in one family may be "Abuela" in another. So they are all one person, unless some family has two
    of the device's names on its roster. Then the device is shared, and each name is a person.
    """
    found = [
        Membership(id, family, member)
        for id in transaction.ids_held_by(keys, Family.kind)
        for family in [Family.load(transaction, id)]
        for member in family.members_on(keys)
    ]
    found.sort(key=lambda each: min(it.at for it in each.member.devices if not set(it.keys).isdisjoint(keys)))
    by_name: dict[str, list[Membership]] = {}
    for each in found:
        by_name.setdefault(folded(each.member.name), []).append(each)
    shared = any(sum(folded(it.name) in by_name for it in each.family.roster) > 1 for each in found)
    return list(by_name.values()) if shared or not found else [found]
