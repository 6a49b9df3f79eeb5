"""What notifications say. They are seen on a locked screen, so they have only names and a title."""

from typing import NamedTuple

from sobremesa.club.families import notices
from sobremesa.club.families.family import Family, FamilyMember
from sobremesa.club.families.push import weekly
from sobremesa.storage.pushes import PendingPush
from sobremesa.tables.awaited import awaited
from sobremesa.tables.table import Table
from sobremesa.words import Phrase, _


class Message(NamedTuple):
    words: Phrase
    path: str
    """What a tap opens."""


def about_table(
    table: Table, push: PendingPush, member: FamilyMember, by: str | None = None
) -> Message | None:
    """Say what a table awaits of a member, if it still does. `by` is the name of somebody who reminds her."""
    what = next((each.what for each in awaited(table) if (each.key, each.topic) == push[:2]), None)
    if not what:
        return None
    phrases = {
        "invitation": _("{name}, there's a seat for you in a game of {game}."),
        "turn": _("{name}, it's your turn in {game}."),
        "ready": _("{name}, the next round of {game} is waiting for you."),
    }
    phrase = _("{name}, {other} is waiting for you in {game}.", other=by) if by else phrases[what]
    return Message(phrase.filled(name=member.name, game=table.game.title), f"/t/{table.id}")


def about_family(family: Family, push: PendingPush, member: FamilyMember) -> Message | None:
    path = f"/family/{push.paper_id}"
    if notice := notices.find(member, push):
        return Message(notices.wording(family, member, notice), path)
    phrase = _("{name}, it's time for this week's games.", name=member.name)
    return Message(phrase, path) if weekly.still_holds(push, family.weekly) else None
