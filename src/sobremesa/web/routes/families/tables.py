"""Making a family of the people at a table, and calling off a family's game."""

from contextlib import suppress

from fastapi import APIRouter, Request

from sobremesa.club.families import devices, from_table
from sobremesa.club.families.family import Family
from sobremesa.core.validation import Json
from sobremesa.storage.database import WriteConflict
from sobremesa.tables import keys
from sobremesa.tables.errors import Conflict, no_such_table
from sobremesa.web.bodies import Command
from sobremesa.web.documents import TheAccess
from sobremesa.web.routes.families.family import Zone
from sobremesa.web.settings import Settings, to_share
from sobremesa.web.state import TheStore, limit_rate, origin_of, state_of
from sobremesa.web.visitor import TheCredentials
from sobremesa.words import _

router = APIRouter(tags=["families"])


class MakingFamily(Command):
    title: str | None = None
    zone: Zone = None


@router.post("/api/tables/{table}/family", status_code=201)
def make_a_family(
    table: str,
    body: MakingFamily,
    request: Request,
    access: TheAccess,
    credentials: TheCredentials,
    store: TheStore,
) -> dict[str, str]:
    """Make the people at a table a family, on the devices and tokens that they have. A table makes one."""
    limit_rate(request, "tables")
    voice = access.voice

    def settings_of(browser: str) -> Json:
        return to_share(Settings.model_validate(state_of(request).visitors.settings(browser)))

    with store.locked(table) as found:
        seat = found.seat_of(credentials)
        id = found.setup.family or keys.family_id(found.series)
        if not found.setup.family:
            from_table.check(access.documents, found)
            family = from_table.new_family(found, seat, body.title, body.zone, voice, settings_of)
            with suppress(WriteConflict), access.documents.writing() as transaction:
                if not transaction.find(id):  # somebody else may have pressed too
                    for member in family.members:
                        member.address = origin_of(request)  # she is in, and needs no link until it changes
                        devices.check_room(transaction, member.devices[0].keys, id)
                    family.create(transaction, None, id)
    from_table.adopt(store, table, id, access.documents.load(Family, id))
    return {"family": id}


@router.delete("/api/families/{id}/tables/{table}", status_code=204)
def call_off(id: str, table: str, access: TheAccess, store: TheStore) -> None:
    """Any member deletes a table of the family that has not been dealt."""
    access.documents.load(Family, id).asking(access.keys)
    with store.locked(table) as found:
        if found.setup.family != id:
            raise no_such_table()
        if found.started:
            raise Conflict("started", _("That can't be changed once the game has started."))
        store.logs.delete(table, at_version=found.version)
        store.refresh(table, chat_and_presence=False)
