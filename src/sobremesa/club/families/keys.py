"""A member's seats are held by her key in the family, and not by a device's, so they follow her devices."""

from collections.abc import Iterator, Set
from functools import cached_property

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families.family import Family
from sobremesa.tables.keys import is_member_key, member_key


class KeysWithMembers(Set[str]):
    """A client's own keys, and those of the members that it is.

    The latter are read when first needed, so other tables' moves cost no query. Make one for each request.
    """

    def __init__(self, documents: DocumentStore, own: frozenset[str]) -> None:
        self._documents, self.own = documents, own

    @cached_property
    def members(self) -> frozenset[str]:
        with self._documents.reading() as transaction:
            return frozenset(
                member_key(id, member.number)
                for id in transaction.ids_held_by(self.own, Family.kind)
                for member in Family.load(transaction, id).members_on(self.own)
            )

    def __contains__(self, key: object) -> bool:
        return key in (self.members if is_member_key(key) else self.own)

    def __iter__(self) -> Iterator[str]:
        return iter(self.own | self.members)

    def __len__(self) -> int:
        return len(self.own | self.members)

    def __bool__(self) -> bool:
        return bool(self.own)

    _from_iterable = frozenset  # what `&` and `|` give
