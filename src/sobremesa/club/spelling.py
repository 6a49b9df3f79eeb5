"""A name that a club corrects is written into its nights and their pads.

Each night keeps the name that was typed there. Seasons and ratings go by that, and so a merge can be undone.
"""

from collections import Counter
from contextlib import suppress

from sobremesa.club.club import Club, Member
from sobremesa.club.documents import DocumentStore
from sobremesa.club.names import folded
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import Night, PersonId
from sobremesa.club.nights.people import rename_on_pads
from sobremesa.club.nights.summary import written_names
from sobremesa.tables.errors import NotFound


def spread_spellings(documents: DocumentStore, club_id: str) -> None:
    """Give each corrected name to its member at all the club's nights. This can be repeated at any time.

    Each night has a transaction of its own, since every table's moves may wait for one.
    """
    with documents.reading() as transaction:
        members = Club.load(transaction, club_id).by_spelling
        nights = transaction.stamps_of_children(club_id)
        outdated = [id for id in nights if _correct_names(members, Night.load_copy(transaction, id))]
    for id in outdated:
        with suppress(NotFound), documents.writing() as transaction:
            transaction.lock(club_id)
            loaded = LoadedNight.to_change(transaction, id)
            for who in _correct_names(Club.load(transaction, club_id).by_spelling, loaded.night):
                rename_on_pads(loaded, who)
            loaded.save()


def _correct_names(members: dict[str, Member], night: Night) -> list[PersonId]:
    """Correct the names of a night's people, and return whose have changed.

    Two people at one night stay two, whatever the roster says.
    """
    written = written_names(night)
    right = [
        member.name if (member := members.get(folded(name))) and member.is_corrected else name
        for name in written
    ]
    wanted, changed = Counter(map(folded, right)), []
    for who, person in enumerate(night.people):
        if person.name == right[who] or wanted[folded(right[who])] > 1:
            continue
        if all(folded(other.name) != folded(right[who]) for other in night.people if other is not person):
            person.name, person.written = right[who], None if right[who] == written[who] else written[who]
            changed.append(who)
    return changed
