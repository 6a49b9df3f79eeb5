"""What a person may say about how to read a sheet, and the refusal that asks them to."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, StringConstraints

from sobremesa.core.errors import BadInput
from sobremesa.core.validation import Json
from sobremesa.words import Phrase, _

Way = Literal["across", "down"]
Blank = Literal["zero", "absent", "later"]

_ROW, _COLUMN = "[1-9][0-9]{0,3}", "[A-Za-z]{1,2}"
_LINE = f"({_ROW}|{_COLUMN})"
Line = Annotated[str, StringConstraints(pattern=f"^{_LINE}$", to_upper=True)]
LineOrCell = Annotated[str, StringConstraints(pattern=f"^({_LINE}|{_COLUMN}{_ROW})$", to_upper=True)]
Lines = Annotated[str, StringConstraints(pattern=f"^{_LINE}([+ ]{_LINE}){{0,3}}$", to_upper=True)]


class Choices(BaseModel):
    """Rows are named by number and columns by letter, as a spreadsheet shows them."""

    worksheet: int | None = Field(default=None, ge=1, description="The worksheet to read, from 1.")
    players: Way | None = Field(
        default=None, description="Whether the names go across a row or down a column."
    )
    names: list[Lines] = Field(
        default=[],
        max_length=50,
        description="The row or column of the names. In a list, `A+B` joins two columns.",
    )
    skip: list[LineOrCell] = Field(
        default=[], max_length=500, description="Rows, columns and cells to leave out."
    )
    keep: list[Line] = Field(
        default=[], max_length=500, description="Rows and columns that count, however they look."
    )


class ScoreChoices(Choices):
    running_totals: bool | None = Field(default=None, description="Whether each cell is a total so far.")
    blanks: Blank | None = Field(default=None, description="What an empty cell in a played round means.")


class Answer(NamedTuple):
    label: Phrase
    choices: Json
    """The fields of `ScoreChoices` that say so."""


def leave_out(*lines: str) -> Answer:
    return Answer(_("Leave it out"), {"skip": list(lines)})


class Unreadable(BadInput):
    """A refusal that knows its cell, and the answers that would settle it if it is a question."""

    def __init__(self, code: str, phrase: Phrase, cell: str = "", answers: Sequence[Answer] = ()) -> None:
        super().__init__(code, phrase)
        self.cell, self.answers = cell, answers


def as_flag(name: str, value: object) -> str:
    flag = name.replace("_", "-")
    return f"--{'' if value else 'no-'}{flag}" if isinstance(value, bool) else f"--{flag} {value}"


def as_parameter(name: str, value: object) -> str:
    return f"{name}={str(value).lower() if isinstance(value, bool) else value}"


@contextmanager
def naming_answers(spell: Callable[[str, object], str], separator: str) -> Iterator[None]:
    """Add to a question how each answer is given: as a command's flags, or a route's parameters."""
    try:
        yield
    except Unreadable as error:
        said = error.phrase
        for label, choices in error.answers:
            how = separator.join(
                spell(name, each)
                for name, value in choices.items()
                for each in (value if isinstance(value, list) else [value])
            )
            said = _("{question} For “{answer}”, add {how}.", question=said, answer=label, how=how)
        raise BadInput(error.code, said) from None
