"""A name that a club corrects is written into its nights and their pads.

Each night keeps the name that was typed there. Seasons and ratings go by that, and so a merge can be undone.
"""

from contextlib import suppress

from sobremesa.club.club import Club
from sobremesa.club.documents import DocumentStore
from sobremesa.club.names import folded
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import Night, PersonId
from sobremesa.club.nights.people import Rename
from sobremesa.club.nights.summary import written_names
from sobremesa.tables.errors import NotFound


def spread_spelling(documents: DocumentStore, club_id: str, name: str) -> None:
    """Give a member's name to them at each of the club's nights. This can be repeated after a failure.

    Each night has a transaction of its own, since every table's moves may wait for one.
    """
    with documents.reading() as transaction:
        club = Club.load(transaction, club_id)
        outdated = [
            id
            for id in transaction.stamps_of_children(club_id)
            if _correction(club, Night.load_copy(transaction, id), name)
        ]
    for id in outdated:
        with suppress(NotFound), documents.writing() as transaction:
            transaction.lock(club_id)
            night = Night.of(document := Night.document(transaction, id))
            if correction := _correction(Club.load(transaction, club_id), night, name):
                who, right = correction
                written = written_names(night)[who]
                Rename(person=who, name=right).apply(LoadedNight(night, document, transaction))
                night.people[who].written = None if written == right else written
                night.save(transaction, document)


def _correction(club: Club, night: Night, name: str) -> tuple[PersonId, str] | None:
    """Who the member is at this night, and their right name, if it shows another.

    Two people at one night stay two, whatever the roster says.
    """
    member = club.member(name)
    spellings = member.spellings
    found = [who for who, written in enumerate(written_names(night)) if folded(written) in spellings]
    others = {folded(person.name) for who, person in enumerate(night.people) if who not in found}
    if len(found) != 1 or night.people[found[0]].name == member.name or folded(member.name) in others:
        return None
    return found[0], member.name
