"""A family's score pads. The family is their parent, so its members' devices hold them."""

import secrets
import time
from collections.abc import Collection

from pydantic import Field

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families.family import Family, FamilyMember
from sobremesa.club.families.wins.result import Place, Result, match_names
from sobremesa.club.families.wins.totals import MOST_GAMES, Totals, find_result, store_result
from sobremesa.club.names import folded
from sobremesa.club.pad import InFamily, Pad
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.errors import TooMany
from sobremesa.words import _

MOST_LISTED = 10


def _key(family: str) -> str:
    """The key that holds a family's unfinished pads, by which they are found. No token can match it."""
    return f"unfinished:{family}"


def _issuer_key(family: str, member: int) -> str:
    """The key by which those pads are found that a member has had a token or a private link of."""
    return f"issued:{family}:{member}"


def note_issuer(transaction: Transaction, pad: Document, keys: Collection[str]) -> None:
    """Note that a client has been given a document's token or link, if that is a family's pad."""
    if pad.body.get("in_family") and (id := pad.parent):
        for member in Family.load(transaction, id).members_on(keys):
            transaction.add_holders(pad.id, _issuer_key(id, member.number))


def void_keys(transaction: Transaction, id: str, member: int) -> None:
    """Leave to the family's own devices each pad that a member has had a token or a link of."""
    transaction.lock(id)
    for document in transaction.held_by([_issuer_key(id, member)]):
        transaction.set_holders(document.id, [] if Pad.of(document).over else [_key(id)])


def unfinished(transaction: Transaction, families: Collection[str]) -> list[Document]:
    return transaction.held_by([_key(id) for id in families], Pad.kind, MOST_LISTED)


def with_families_pads(documents: DocumentStore, keys: Collection[str]) -> list[Document]:
    """The pads that `keys` hold, and their families' unfinished ones, the most recently changed first."""
    with documents.reading() as transaction:
        found = transaction.held_by(keys, Pad.kind)
        if families := transaction.ids_held_by(keys, Family.kind):
            found += unfinished(transaction, families)
    return sorted({each.id: each for each in found}.values(), key=lambda each: -each.changed_at)


class NewFamilyPad(Pad):
    """A pad that is about to be stored for a family. If it comes with all its scores, it counts at once."""

    asked_by: frozenset[str] = Field(frozenset(), exclude=True)

    def create(self, transaction: Transaction, parent: str | None, id: str | None = None) -> Document:
        assert parent
        if Totals.load(transaction, parent).is_full:
            why = _("This family has counted {most} games, which is as many as it can.", most=MOST_GAMES)
            raise TooMany("too-many-games", why)
        self.in_family = InFamily(result=secrets.token_hex(16))
        count_pad(transaction, document := super().create(transaction, parent, id), self)
        note_issuer(transaction, document, self.asked_by)
        return self.save(transaction, document)


def count_pad(transaction: Transaction, document: Document, pad: Pad) -> None:
    """Bring a family's result up to date with its pad, which must be locked, and saved afterwards."""
    if not (own := pad.in_family) or not (id := document.parent):
        return
    if pad.over:
        transaction.remove_holder(document.id, _key(id))
    else:
        transaction.add_holders(document.id, _key(id))
    before = find_result(transaction, id, own.result)
    family = Family.load(transaction, id)
    members = _members(family, pad, own, settled=bool(before))
    over = pad.over and pad.done > 0
    if not (over or before):
        return
    result = Result(
        id=own.result,
        source=document.id,
        on_pad=True,
        at=(now := time.time()),
        year=family.year_at(now),
        over=over,
        game=pad.game,
        rulebook=pad.rulebook,
        options=pad.options,
        rounds=pad.done,
        cut_short=not (over and pad.contending and pad.game_rules.is_over(pad.standing)),
        places=_places(pad, members) if over else [],
    )
    store_result(transaction, id, result.correcting(before), before)


def _members(family: Family, pad: Pad, own: InFamily, settled: bool) -> list[int | None]:
    """The member in each seat. A name stays with its member, and once `settled`, a guest's with the guest."""
    names = [folded(player.name) for player in pad.players]
    taken = [own.names.get(name) for name in names]
    new = {
        seat: name
        for seat, name in enumerate(names)
        if taken[seat] is None and not (settled and name in own.names)
    }
    found = match_names(family, new, taken)
    own.names |= {name: found.get(seat) for seat, name in new.items()}
    members = [own.names[name] for name in names]
    return [None if number in members[:seat] else number for seat, number in enumerate(members)]


def _places(pad: Pad, members: list[int | None]) -> list[Place]:
    places, totals, winners, done = pad.places, pad.totals, pad.winners, pad.done
    return [
        Place(
            seat=seat,
            side=side,
            member=members[seat],
            place=places[seat],
            total=totals[seat],
            won=seat in winners,
            scores=scores if len(scores) == done and not pad.players[seat].start else [],
        )
        for side, seats in enumerate(pad.sides)
        for seat in seats
        if (scores := pad.column(seat))  # or they played no round
    ]


def forget(transaction: Transaction, id: str, member: FamilyMember) -> None:
    """Take a member's name off the family's pads, also where it was a guest's. The family is locked."""
    number, spellings = member.number, member.spellings
    for document in transaction.children(id, Pad.kind):
        names: dict[str, int | None] = document.body["in_family"]["names"]
        if not (
            hers := {
                name for name, who in names.items() if who == number or (who is None and name in spellings)
            }
        ):
            continue
        pad = Pad.of(document)
        assert pad.in_family
        pad.in_family.names = {name: who for name, who in names.items() if name not in hers}
        pad.earlier = []  # an undo could bring the name back
        for seat, player in enumerate(pad.players):
            if (name := folded(player.name)) in hers:
                player.name = f"#{seat + 1}"
                pad.in_family.names[player.name] = names[name]
        pad.save(transaction, document)
