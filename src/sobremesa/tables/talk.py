"""Table talk. Everybody at the table reads all of it, so there is no private channel to cheat by."""

import time
from contextlib import suppress

from sobremesa.core.errors import BadInput, no_such_seat, shown
from sobremesa.core.validation import Json, read_line
from sobremesa.storage.company import BESIDE
from sobremesa.storage.database import WriteConflict
from sobremesa.tables.errors import Forbidden, busy, id_reused
from sobremesa.tables.keys import Asker, digest
from sobremesa.tables.store import TRIES, TableStore
from sobremesa.tables.table import Table
from sobremesa.words import _

LONGEST_MESSAGE = 300

PHRASES = {
    "hello": _("Hello, everybody!"),
    "well-played": _("Well played!"),
    "your-turn": _("It's your turn."),
    "moment": _("One moment, please."),
    "oh-no": _("Oh no!"),
    "lucky": _("What luck!"),
    "thanks": _("Thank you!"),
    "again": _("Shall we play again?"),
    "bye": _("I have to go. Until next time!"),
}


def say(store: TableStore, id: str, asker: Asker, said: Json, request_id: object) -> None:
    """`said` has a `phrase` or a `text`, and perhaps the seat that it is addressed `to`."""
    for _try in range(TRIES):
        with store.look(id) as table, suppress(WriteConflict):
            message = _message(table, table.seat_of(asker), said)
            table.company = None
            earlier = store.company(table).talk
            if request_id is not None:
                message.update(request=digest(message["person"], request_id), digest=digest(said))
                for other in earlier:
                    if other.get("request") == message["request"]:
                        if other["digest"] != message["digest"]:
                            raise id_reused()
                        return
            store.companies.say(id, {**message, "number": earlier[-1]["number"] + 1 if earlier else 1})
            store.hear(id + BESIDE)
            return
    raise busy()


def _message(table: Table, seat: int, said: Json) -> Json:
    phrase, text, to = said["phrase"], said["text"], said["to"]
    if table.setup["talk_off"]:
        raise Forbidden("talk-off", _("The host has turned talk off."))
    if (phrase is None) == (text is None):
        raise BadInput("bad-message", _("A message has either a phrase or a text."))
    if phrase is not None and phrase not in PHRASES:
        raise BadInput("bad-message", _("There is no phrase {name}.", name=shown(phrase)))
    if text is not None and table.setup["phrases_only"]:
        raise Forbidden("phrases-only", _("The host allows only the quick phrases."))
    if to is not None and to not in range(len(table.chairs)):
        raise no_such_seat(to)
    return {
        "at": time.time(),
        "person": table.chairs[seat].person,
        "name": table.names[seat],
        "phrase": phrase,
        "text": text if text is None else read_line(text, _("A message"), LONGEST_MESSAGE, "bad-message"),
        "to": None if to is None else {"person": table.chairs[to].person, "name": table.names[to]},
    }


def heard(talk: list[Json], after: int = 0) -> list[Json]:
    shown_keys = ("number", "at", "person", "name", "phrase", "text", "to")
    return [{key: message[key] for key in shown_keys} for message in talk if message["number"] > after]
