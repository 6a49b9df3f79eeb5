"""A family: a roster like a club's, in which each member has devices of her own. They are its holders."""

import time
from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from contextlib import contextmanager
from datetime import datetime
from typing import Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from sobremesa.club.club import Member
from sobremesa.club.documents import DocumentBody, DocumentStore
from sobremesa.club.families.preferences import FamilyRules, Weekly, is_zone
from sobremesa.club.families.push.subscription import Subscription
from sobremesa.club.families.push.weekly import plan
from sobremesa.club.names import folded, read_names
from sobremesa.club.nights.night import read_title
from sobremesa.core.errors import BadInput
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.errors import Forbidden
from sobremesa.tables.keys import hashed, new_key
from sobremesa.words import _

MOST_MEMBERS = 60
MOST_DEVICES = 20
"""The devices of one member. One more takes the place of her oldest."""

NoticeKind = Literal["link", "let-in", "replaced"]
FollowUpKind = Literal["shut-out", "remove", "forget"]


def new_link() -> str:
    return new_key()[:22]


def check_size(members: int) -> None:
    if not 0 < members <= MOST_MEMBERS:
        raise BadInput("bad-names", _("A family has 1 to {most} people.", most=MOST_MEMBERS))


def former_keys(keys: Iterable[str]) -> set[str]:
    """Return what a family's holders have for a device that is shut out. No client's token hashes to them."""
    return {hashed("former", key) for key in keys}


class Device(BaseModel):
    keys: list[str]
    """The hashes of its cookie's key and of the token that it was given."""
    at: float = Field(default_factory=time.time)
    subscription: Subscription | None = None
    """Where its notifications go, if she has turned them on there."""
    arrival: int = 0
    """The number of the notice that told of this device."""
    seen: int = 0
    """The number of the latest notice that was put away here. No device can do that for another."""
    last_notice: int | None = None
    """The number of the notice that told of its being shut out. It is sent no later one."""

    def has(self, keys: Collection[str]) -> bool:
        return any(key in keys for key in self.keys)

    def bare(self) -> "Device":
        """What is kept of a removed member's device: enough to tell it so."""
        return Device(keys=self.keys, at=self.at)


class Notice(BaseModel):
    number: int
    kind: NoticeKind
    by: int | None
    at: float = Field(default_factory=time.time)


class Knock(BaseModel):
    """A device that has asked to be let in as a member."""

    id: str = Field(default_factory=new_link)
    member: int
    browser: str
    token: str
    check: int
    """A number on both screens, by which whoever answers knows that it is the right device."""
    source: str
    """A hash of the network address that it came from."""
    at: float = Field(default_factory=time.time)

    def is_from(self, keys: Collection[str]) -> bool:
        return self.browser in keys or self.token in keys


class FollowUp(BaseModel):
    """What is still to be done at a member's tables."""

    follow_up: FollowUpKind
    member: int
    spellings: list[str]
    at: float = Field(default_factory=time.time)


class FamilyMember(Member):
    number: int
    """Stays hers through changes of name, and is never given to anybody else."""
    link: str = Field(default_factory=new_link)
    """The key in her private link. It is stored as it is, so that the organiser can send it again."""
    address: str | None = None
    """The server's address when she was last sent her link, or opened it."""
    devices: list[Device] = []
    shut_out: list[Device] = []
    """The devices that were hers until her link was replaced or she was removed."""
    notices: list[Notice] = []
    settings: Json = {}
    """Her face and settings, which each new device of hers takes on."""

    @property
    def subscriptions(self) -> list[Subscription]:
        return [device.subscription for device in self.devices if device.subscription and self.active]

    def is_on(self, keys: Collection[str]) -> bool:
        return self.device(keys) is not None

    def device(self, keys: Collection[str]) -> Device | None:
        return next((device for device in self.devices if device.has(keys)), None)

    def has_shut_out(self, keys: Collection[str]) -> bool:
        return any(device.has(keys) for device in self.shut_out)


class Family(DocumentBody):
    kind = "family"

    title: str
    members: list[FamilyMember] = []
    """Everybody who has ever belonged, at the place of her number."""
    organiser: int = 0
    knocks: list[Knock] = []
    follow_ups: list[FollowUp] = []
    people_at_table: list[int] = []
    """If it was made at a table, which person there each of its first members was."""
    rules: dict[str, FamilyRules] = {}
    """By game, with the one that was started last at the end."""
    zone: str | None = None
    """The time zone in which it was made, or in which its weekly time was last set."""
    weekly: Weekly | None = None
    weekly_changes: int = 0
    call: str | None = None
    """The link of its video call."""

    @classmethod
    def new(cls, title: str, names: Sequence[str], zone: str | None = None) -> Self:
        """Make a family whose organiser is the first name. A zone that is not known counts as none."""
        check_size(len(names))
        members = [FamilyMember(name=name, number=number) for number, name in enumerate(read_names(names))]
        return cls(title=read_title(title), members=members, zone=zone if zone and is_zone(zone) else None)

    @property
    def roster(self) -> list[FamilyMember]:
        return [member for member in self.members if member.active]

    def year_at(self, moment: float) -> int:
        """With no zone, a year lasts until it has ended everywhere, so no New Year's Eve is of the next."""
        return datetime.fromtimestamp(moment, ZoneInfo(self.zone or "Etc/GMT+12")).year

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

    def require_organiser(self, *asking: FamilyMember) -> None:
        if self.organiser not in (member.number for member in asking):
            raise Forbidden("not-organiser", _("Only the family's organizer can do that."))

    def remove(self, member: FamilyMember) -> None:
        """Keep her names, and nothing that could let her in or reach her."""
        kept = member.model_dump(include={"name", "also", "number"})
        self.members[member.number] = FamilyMember(
            **kept, active=False, shut_out=[device.bare() for device in member.devices]
        )
        self.follow_up(member, "remove")

    def follow_up(self, member: FamilyMember, what: FollowUpKind) -> None:
        self.follow_ups.append(
            FollowUp(follow_up=what, member=member.number, spellings=sorted(member.spellings))
        )

    def created_by(self, keys: Set[str]) -> None:
        self.members[self.organiser].devices = [Device(keys=sorted(keys))]

    def save(self, transaction: Transaction, document: Document) -> Document:
        super().save(transaction, document)
        keys = {key for member in self.roster for device in member.devices for key in device.keys}
        former = (key for member in self.members for device in member.shut_out for key in device.keys)
        transaction.set_holders(document.id, keys | former_keys(former))
        self.plan_reminders(transaction, document.id, time.time())
        return document

    def plan_reminders(self, transaction: Transaction, id: str, now: float) -> None:
        if self.weekly:
            plan(
                transaction, id, self.weekly, (each.number for each in self.roster if each.subscriptions), now
            )


@contextmanager
def editing(documents: DocumentStore, id: str) -> Iterator[tuple[Family, Transaction]]:
    """Give a family to change, whoever asks, and then store any change. One with nobody left is deleted."""
    with documents.writing() as transaction:
        transaction.lock(Family.document(transaction, id).id)
        family = Family.of(document := Family.document(transaction, id))
        yield family, transaction
        if not family.roster and not family.follow_ups:
            transaction.delete(id)
        elif family.model_dump(mode="json") != document.body:
            family.save(transaction, document)


def not_a_member() -> Forbidden:
    return Forbidden("not-a-member", _("Only somebody in this family can do that."))
