"""The routes that score pads, nights and clubs share: links, QR codes and deleting."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from sobremesa.club.documents import find, find_for_update, no_such_document
from sobremesa.club.families.family import Family
from sobremesa.club.pad import Pad, night_of
from sobremesa.storage.documents import Transaction
from sobremesa.tables.errors import Conflict, NotFound
from sobremesa.tables.keys import hashed
from sobremesa.web.documents import TheAccess
from sobremesa.web.qr import qr_code
from sobremesa.web.settings import Short
from sobremesa.words import _

router = APIRouter(prefix="/api/papers", tags=["papers"])


class Key(BaseModel):
    key: Short


class Links(Key):
    public: str
    private: str


def _refuse_a_family(transaction: Transaction, id: str) -> None:
    """A family's holders are its members' devices, which only its own routes may add to."""
    if find(transaction, id).kind == Family.kind:
        raise no_such_document()


@router.post("/{id}/link")
def link(id: str, access: TheAccess) -> Links:
    """Get the public link, which only reads, and the private one. The private link's key is also a token."""
    with access.documents.writing() as transaction:
        _refuse_a_family(transaction, id)
        key, document = access.link_key(id, transaction), find(transaction, id)
    return Links(key=key, public=access.link(document), private=access.link(document, key))


@router.post("/{id}/holders", status_code=204)
def hold(id: str, body: Key, access: TheAccess) -> None:
    """Let this browser change the pad, night or club, given the key of its private link."""
    with access.documents.writing() as transaction:
        _refuse_a_family(transaction, id)
        if not transaction.is_held(find(transaction, id).id, [hashed(body.key)]):
            raise NotFound("no-such-link", _("This link doesn't work here. Check that you copied all of it."))
        document = find(transaction, id)
        # A member's device holds her family's pads through the family, and must lose them with it.
        if not (document.body.get("in_family") and transaction.is_held(id, access.visitor.keys)):
            transaction.add_holders(id, access.visitor.key)


@router.get("/{id}/qr.svg", include_in_schema=False)
def qr(id: str, access: TheAccess, private: bool = False) -> Response:
    with access.documents.writing() if private else access.documents.reading() as transaction:
        _refuse_a_family(transaction, id)
        link = access.link(find(transaction, id), access.link_key(id, transaction) if private else None)
    return qr_code(link)


@router.delete("/{id}", status_code=204)
def delete(id: str, access: TheAccess) -> None:
    """Delete a pad, a night with its pads, or a club with its nights."""
    with access.documents.writing() as transaction:
        _refuse_a_family(transaction, id)
        document = find_for_update(transaction, id, access.keys)
        if document.kind == Pad.kind and night_of(document):
            raise Conflict(
                "part-of-a-night", _("This pad is part of a club night, and is deleted along with it.")
            )
        transaction.delete(id)
