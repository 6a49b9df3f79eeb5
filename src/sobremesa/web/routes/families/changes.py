"""Changing a family, leaving it and deleting it."""

from collections.abc import Callable

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, StrictInt

from sobremesa.club.families import leaving
from sobremesa.club.families.changes import Change
from sobremesa.club.families.family import Family, FamilyMember, editing, not_a_member
from sobremesa.club.families.follow_ups import follow_up
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.errors import Forbidden
from sobremesa.web.bodies import Guarded
from sobremesa.web.documents import DocumentAccess, TheAccess
from sobremesa.web.routes.families.family import look
from sobremesa.web.state import TheStore, state_of

router = APIRouter(prefix="/api/families", tags=["families"])


class FromMember(Guarded):
    member: StrictInt | None = Field(None, description="Which of a shared device's members is asking.")


class ChangingFamily(FromMember):
    change: Change


async def change_as_member(
    id: str,
    body: FromMember,
    access: DocumentAccess,
    edit: Callable[[Family, FamilyMember, Transaction], object],
) -> Response:
    """Let `edit` change a family as the member who asks, unless this is a retry, and answer with the view."""

    def apply(family: Family, document: Document, transaction: Transaction) -> None:
        edit(family, family.asking(access.keys, body.member), transaction)

    def store() -> None:
        try:
            access.change(Family, id, body, apply)
        except Forbidden as error:
            raise not_a_member() if error.code == "only-follows" else error from None
        follow_up(access.documents, state_of(access.request).store, id)

    await run_in_threadpool(store)
    return await look(id, access)


@router.post("/{id}/changes")
async def change_family(id: str, body: ChangingFamily, access: TheAccess) -> Response:
    """Make a change as a member. The answer is the family's view, once the change is stored."""
    return await change_as_member(id, body, access, lambda family, by, _: body.change.apply(family, by))


@router.delete("/{id}/members/{member}", status_code=204)
def leave_family(id: str, member: int, access: TheAccess, store: TheStore) -> None:
    """Leave the family, and delete one's own name from it. A family that nobody is left in is deleted."""
    with editing(access.documents, id) as (family, transaction):
        leaving.forget(transaction, id, family, family.asking(access.keys, member))
    follow_up(access.documents, store, id)


@router.delete("/{id}", status_code=204)
def delete_family(id: str, access: TheAccess, store: TheStore) -> None:
    """As the organiser, delete the family with its games, finished or not, and its results."""
    with editing(access.documents, id) as (family, _transaction):
        family.require_organiser(*family.members_on(access.keys))
        for member in family.roster:
            family.remove(member)
    follow_up(access.documents, store, id)
