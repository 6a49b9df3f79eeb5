"""The desk keeps the papers. Anybody who has a paper's id may read it, and its holders may change it."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import ClassVar, Self, TypeVar

from pydantic import BaseModel

from sobremesa.storage.database import Raced
from sobremesa.storage.papers import Drawer, Paper, Papers
from sobremesa.tables.errors import Forbidden, NotFound, TooMany, busy, id_reused
from sobremesa.tables.hall import Request
from sobremesa.tables.keys import new_key, table_id
from sobremesa.words import _

MOST_PAPERS = 200_000
REQUESTS_KEPT = 200


class Filed(BaseModel):
    """What a paper holds. A field may be added with a default, but never removed or given a new meaning."""

    kind: ClassVar[str]

    @classmethod
    def of(cls, paper: Paper) -> Self:
        return cls.model_validate(paper.body)

    @classmethod
    def paper(cls, drawer: Drawer, id: str) -> Paper:
        if (paper := find(drawer, id)).kind != cls.kind:
            raise no_such_paper()
        return paper

    def file(self, drawer: Drawer, parent: str | None, id: str | None = None) -> Paper:
        """As a new paper."""
        if drawer.count() >= MOST_PAPERS:
            raise TooMany("too-many-papers", _("This server has all the score pads that it can hold."))
        return self.write_on(drawer, Paper(id or table_id(new_key()), self.kind, parent, {}))

    def write_on(self, drawer: Drawer, paper: Paper) -> Paper:
        paper.body = self.model_dump(mode="json")
        drawer.put(paper)
        return paper


F = TypeVar("F", bound=Filed)


def no_such_paper() -> NotFound:
    return NotFound("not-found", _("There is nothing at this link. It may have been deleted."))


def find(drawer: Drawer, id: str) -> Paper:
    if re.fullmatch("[a-z2-7]{16}", id) and (paper := drawer.find(id)):
        return paper
    raise no_such_paper()


def take(drawer: Drawer, id: str, keys: Collection[str]) -> Paper:
    """A paper that is about to be changed."""
    drawer.lock(find(drawer, id).id)
    if not drawer.is_held(id, keys):
        raise Forbidden("only-follows", _("This link only follows along. It cannot change anything."))
    return find(drawer, id)


class Desk(Papers):
    def open(
        self,
        id: str,
        request: Request,
        keys: Collection[str],
        content: Filed,
        parent: str | None = None,
    ) -> None:
        """File a new paper for `keys`, one of which must hold its parent. A retry files nothing."""
        for _try in range(2):
            with suppress(Raced), self.writing() as drawer:
                if parent:
                    take(drawer, parent, keys)
                if not (paper := drawer.find(id)):
                    paper = content.file(drawer, parent, id)
                    drawer.hand_to(id, *keys)
                if _is_new(paper, request):
                    drawer.put(paper)
                return
        raise busy()

    def change(
        self,
        kind: type[F],
        id: str,
        keys: Collection[str],
        request: Request | None,
        edit: Callable[[F, Paper, Drawer], object],
    ) -> None:
        """Let `edit` change what the paper holds, unless this request has had its effect already."""
        with self.writing() as drawer:
            if (paper := take(drawer, id, keys)).kind != kind.kind:
                raise no_such_paper()
            if request is None or _is_new(paper, request):
                edit(content := kind.of(paper), paper, drawer)
                content.write_on(drawer, paper)


def _is_new(paper: Paper, request: Request) -> bool:
    """And if it is, the paper notes it."""
    for id, digest in paper.requests:
        if id == request.id:
            if digest != request.digest:
                raise id_reused()
            return False
    paper.requests = [*paper.requests[1 - REQUESTS_KEPT :], list(request)]
    return True
