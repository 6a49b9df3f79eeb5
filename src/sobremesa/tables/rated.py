"""A rated table: what was agreed before the deal, and so what it refuses."""

from collections.abc import Iterable

from sobremesa.tables import daily
from sobremesa.tables.chairs import PERSON, Chair
from sobremesa.tables.errors import Conflict, Forbidden
from sobremesa.tables.table import Table
from sobremesa.words import Phrase, _

BOTS = {"easy", "steady", "master"}
SECONDS_TO_COME_BACK = 7 * 24 * 3600
"""How long a rated match waits for somebody. Then a bot plays, so that staying away dodges no loss."""


def share_a_device(chairs: Iterable[Chair]) -> bool:
    browsers = [chair.browser for chair in chairs if chair.browser]
    return len(set(browsers)) < len(browsers)


def check_devices(table: Table) -> None:
    """Refuse a rated table at which people share a device. A club night allows it, but unrated."""
    if table.setup.rated and share_a_device(table.chairs):
        raise Conflict("cannot-be-rated", _("In a rated game each person plays on their own device."))


def check(table: Table) -> None:
    """Refuse a rated table whose setup or seats are not allowed in a rated game."""
    if table.setup.rated and (why := _fault(table)):
        raise Conflict("cannot-be-rated", why)


def _fault(table: Table) -> Phrase | None:
    setup = table.setup
    if setup.family:
        return _("A family's games are never rated.")
    if not table.game.can_be_rated:
        return _("This game is pure luck, so it is never rated.")
    if setup.guided or setup.face_up:
        return _("A rated game can't be a lesson or be played with hands face up.")
    if setup.hints or not setup.phrases_only:
        return _("A rated game has no hints, and quick phrases only.")
    if any(chair.kind not in {PERSON, *BOTS} for chair in table.chairs):
        return _("In a rated game the computer plays as easy, steady or master.")
    if table.size < 2 and (table.started or not setup.friends):
        return _("A rated game needs an opponent.")
    return None


def require_agreement(table: Table) -> None:
    """Refuse to start a rated match until every guest is ready."""
    if table.setup.rated and not all(each.ready or each.person == table.host for each in table.people):
        raise Conflict("not-agreed", _("Everybody must agree to a rated game before it starts."))


def forbid(table: Table, why: Phrase) -> None:
    """Raise `why` if the table is rated."""
    if table.setup.rated:
        raise Forbidden("rated", why)


def forbid_hints(table: Table) -> None:
    forbid(table, _("A rated game has no hints."))
    daily.forbid(table)
