"""The needs and fixed pairs on a club's roster are copied to its nights, where they can be changed."""

from contextlib import suppress

from sobremesa.club.club import Club, UsualNeeds
from sobremesa.club.documents import DocumentStore
from sobremesa.club.names import folded
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.needs import Needs
from sobremesa.club.nights.night import Night, PersonId
from sobremesa.tables.errors import NotFound


def spread_needs(documents: DocumentStore, club_id: str) -> None:
    """Bring the club's unfinished nights up to date, each in a transaction of its own."""
    with documents.reading() as transaction:
        club, outdated = Club.load(transaction, club_id), []
        for id in transaction.stamps_of_children(club_id):
            if not (night := Night.load(transaction, id)).finished:
                copy_needs(club, updated := Night.load_copy(transaction, id))
                outdated += [id] if updated != night else []
    for id in outdated:
        with suppress(NotFound), documents.writing() as transaction:
            transaction.lock(club_id)
            follow_roster(loaded := LoadedNight.to_change(transaction, id))
            loaded.save()


def follow_roster(loaded: LoadedNight) -> None:
    if loaded.document.parent and not loaded.night.finished:
        copy_needs(Club.load(loaded.transaction, loaded.document.parent), loaded.night)


def copy_needs(club: Club, night: Night) -> None:
    needs, partners = club.needs_by_member(), club.partners()
    named = {*needs, *partners, *(name for own in needs.values() for name in own.beside + own.apart)}
    here = _members_here(club, night, named) if named else {}
    names = {who: name for name, who in here.items()}
    for who, person in enumerate(night.people):
        person.member = names.get(who)
        own = needs.get(person.member or "") or UsualNeeds()
        beside, apart = (
            tuple(here[name] for name in each if name in here) for each in (own.beside, own.apart)
        )
        person.usual = Needs(table=own.table, beside=beside, apart=apart)
        person.absent_helpers = [name for name in own.beside if name not in here]
    if night.in_pairs:
        _copy_pairs(
            night, {here[one]: here[other] for one, other in partners.items() if {one, other} <= {*here}}
        )


def _members_here(club: Club, night: Night, named: set[str]) -> dict[str, PersonId]:
    """Find these members at a night. Somebody who was renamed there is still the member that they were."""
    members, here = club.by_spelling, dict[str, PersonId]()
    for names in [each.name for each in night.people], [each.member for each in night.people]:
        for who, name in enumerate(names):
            if (
                name
                and (member := members.get(folded(name)))
                and member.name in named
                and who not in here.values()
            ):
                here.setdefault(member.name, who)
    return here


def _copy_pairs(night: Night, usual: dict[PersonId, PersonId]) -> None:
    """A pair that has played stays one, as its place in the standings rests on that."""
    seated = {who for table in night.tables for who in table.people}
    kept = {who for who, partner in night.partners.items() if {who, partner} <= seated}
    free = {who for who, person in enumerate(night.people) if not person.partner_chosen} - kept
    for who in free:
        night.people[who].partner = usual[who] if usual.get(who) in free else None
