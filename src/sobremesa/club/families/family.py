"""A family: a roster like a club's, in which each member has devices of her own. They are its holders."""

import time
from collections.abc import Collection, Sequence, Set
from typing import Self

from pydantic import BaseModel, Field

from sobremesa.club.club import Member
from sobremesa.club.documents import DocumentBody
from sobremesa.club.families.push.subscription import Subscription
from sobremesa.club.names import folded, read_names
from sobremesa.club.nights.night import read_title
from sobremesa.core.errors import BadInput
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.errors import Forbidden
from sobremesa.tables.keys import new_key
from sobremesa.words import _

MOST_MEMBERS = 60


class Device(BaseModel):
    keys: list[str]
    """The hashes of its cookie's key and of the token that it was given."""
    at: float = Field(default_factory=time.time)
    subscription: Subscription | None = None
    """Where its notifications go, if she has turned them on there."""


class FamilyMember(Member):
    number: int
    """Stays hers through changes of name, and is never given to anybody else."""
    link: str = Field(default_factory=lambda: new_key()[:22])
    """The key in her private link. It is stored as it is, so that the organiser can send it again."""
    devices: list[Device] = []
    settings: Json = {}
    """Her face and settings, which each new device of hers takes on."""

    @property
    def subscriptions(self) -> list[Subscription]:
        return [device.subscription for device in self.devices if device.subscription and self.active]

    def is_on(self, keys: Collection[str]) -> bool:
        return any(key in keys for device in self.devices for key in device.keys)


class Family(DocumentBody):
    kind = "family"

    title: str
    members: list[FamilyMember] = []
    """Everybody who has ever belonged, at the place of her number."""
    organiser: int = 0

    @classmethod
    def new(cls, title: str, names: Sequence[str]) -> Self:
        """Make a family whose organiser is the first name."""
        if not 0 < len(names) <= MOST_MEMBERS:
            raise BadInput("bad-names", _("A family has 1 to {most} people.", most=MOST_MEMBERS))
        members = [FamilyMember(name=name, number=number) for number, name in enumerate(read_names(names))]
        return cls(title=read_title(title), members=members)

    @property
    def roster(self) -> list[FamilyMember]:
        return [member for member in self.members if member.active]

    def member(self, number: int) -> FamilyMember:
        if number not in range(len(self.members)) or not self.members[number].active:
            raise BadInput("no-such-member", _("That person isn't in this family."))
        return self.members[number]

    def named(self, name: str) -> FamilyMember | None:
        return next((member for member in self.roster if folded(name) in member.spellings), None)

    def members_on(self, keys: Collection[str]) -> list[FamilyMember]:
        """The members whose device has one of these keys. A shared tablet has several."""
        return [member for member in self.roster if member.is_on(keys)]

    def asking(self, keys: Collection[str], number: int | None = None) -> FamilyMember:
        """The member that a request is from: the device's first, unless `number` names another of them."""
        for member in self.members_on(keys):
            if number in (None, member.number):
                return member
        raise not_a_member()

    def created_by(self, keys: Set[str]) -> None:
        self.members[self.organiser].devices = [Device(keys=sorted(keys))]

    def save(self, transaction: Transaction, document: Document) -> Document:
        super().save(transaction, document)
        keys = {key for member in self.roster for device in member.devices for key in device.keys}
        transaction.set_holders(document.id, keys)
        return document


def not_a_member() -> Forbidden:
    return Forbidden("not-a-member", _("Only somebody in this family can do that."))
