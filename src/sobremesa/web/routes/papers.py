"""What a score pad, a night and a club have alike: links, QR codes and deleting."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from sobremesa.club.desk import find, take
from sobremesa.tables.errors import Conflict, NotFound
from sobremesa.tables.keys import hashed
from sobremesa.web.codes import qr_code
from sobremesa.web.papers import TheClerk
from sobremesa.web.settings import Short
from sobremesa.words import _

router = APIRouter(prefix="/api/papers", tags=["papers"])


class Key(BaseModel):
    key: Short


class Links(Key):
    public: str
    private: str


@router.post("/{id}/link")
def link(id: str, clerk: TheClerk) -> Links:
    """The link that follows, and the one that can change it. The key is also good as a token."""
    with clerk.desk.writing() as drawer:
        key, paper = clerk.key_to(id, drawer), find(drawer, id)
    return Links(key=key, public=clerk.link(paper), private=clerk.link(paper, key))


@router.post("/{id}/holders", status_code=204)
def hold(id: str, body: Key, clerk: TheClerk) -> None:
    """This browser holds it from now on."""
    with clerk.desk.writing() as drawer:
        if not drawer.is_held(find(drawer, id).id, [hashed(body.key)]):
            raise NotFound("no-such-link", _("This link is not known here. Check that all of it was copied."))
        drawer.hand_to(id, clerk.visitor.key)


@router.get("/{id}/qr.svg", include_in_schema=False)
def qr(id: str, clerk: TheClerk, private: bool = False) -> Response:
    with clerk.desk.writing() if private else clerk.desk.reading() as drawer:
        link = clerk.link(find(drawer, id), clerk.key_to(id, drawer) if private else None)
    return qr_code(link)


@router.delete("/{id}", status_code=204)
def delete(id: str, clerk: TheClerk) -> None:
    """With all that is filed under it."""
    with clerk.desk.writing() as drawer:
        paper = take(drawer, id, clerk.keys)
        if paper.parent and paper.kind == "pad":
            raise Conflict("part-of-a-night", _("This pad is part of a club night, and goes when that does."))
        drawer.delete(id)
