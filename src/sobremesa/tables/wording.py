"""A caller's own words: the call to win, and her names and verses for some cards. They change no rule."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from sobremesa.core.errors import BadInput, shown
from sobremesa.core.validation import Json, read_line, read_name
from sobremesa.games.loteria.rules.cards import CARDS
from sobremesa.tables.names import NewName
from sobremesa.words import Phrase, _

LONGEST_NAME = 24
LONGEST_VERSE = 100


def _verse(text: str) -> str:
    return text.strip() and read_line(text, _("A verse"), LONGEST_VERSE, "bad-verse")


class OwnCard(BaseModel):
    card: int = Field(ge=CARDS[0], le=CARDS[-1], strict=True)
    name: Annotated[NewName, AfterValidator(lambda name: read_name(name, LONGEST_NAME))]
    verse: Annotated[str, AfterValidator(_verse)] = ""


class Wording(BaseModel):
    shout: Literal["Lotería", "Buenas"] = "Lotería"
    cards: Annotated[
        list[OwnCard],
        Field(max_length=len(CARDS)),
        AfterValidator(lambda cards: list({each.card: each for each in cards}.values())),
    ] = []


def read(stored: object) -> Json:
    """Return the wording in a record, which may have none."""
    try:
        return Wording.model_validate(stored or {}).model_dump()
    except ValidationError as error:
        where = ".".join(["wording", *map(str, error.errors()[0]["loc"])])
        raise BadInput("bad-wording", _("{what} can't be read.", what=shown(where))) from None


def terms(wording: Json | None) -> dict[str, Phrase]:
    """Return a table's wording as the terms that a `Voice` uses in place of the usual ones."""
    if not wording:
        return {}
    words = {"shout": wording["shout"]} | {f"card {each['card']}": each["name"] for each in wording["cards"]}
    return {key: Phrase("{name}", {"name": name}) for key, name in words.items()}
