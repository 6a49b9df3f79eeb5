"""What is going on in a family, its weekly time, and the page that lists and makes families."""

import time
from typing import Any

from fastapi import APIRouter, Request, Response

from sobremesa.club.families.calendar import calendar_file
from sobremesa.club.families.family import Family
from sobremesa.club.families.now import now
from sobremesa.web.documents import TheAccess
from sobremesa.web.rendering import page
from sobremesa.web.state import TheStore, origin_of

router = APIRouter(tags=["families"])


@router.get("/api/families/{id}/now")
def look_now(id: str, access: TheAccess, store: TheStore) -> dict[str, Any]:
    """Who is here, the games in play and whose turn it is. Asking counts as being here for 45 seconds."""
    return now(store, id, access.documents.load(Family, id), access.keys)


@router.get("/api/families/{id}/weekly.ics", response_class=Response)
def weekly_calendar(id: str, request: Request, access: TheAccess) -> Response:
    """The weekly time, as a calendar event that repeats."""
    family = access.documents.load(Family, id)
    family.asking(access.keys)
    made = calendar_file(family, id, f"{origin_of(request)}/family/{id}", access.voice, time.time())
    headers = {"content-disposition": 'attachment; filename="sobremesa.ics"'}
    return Response(made, headers=headers, media_type="text/calendar")


@router.get("/families", include_in_schema=False)
def families_page(request: Request, access: TheAccess) -> Response:
    families = access.documents.held(Family, access.keys)
    return page(request, access.visitor, "family/families.html", families=families)
