"""What can be chosen about a game."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel

from sobremesa.api import find_game
from sobremesa.core import forms
from sobremesa.web.settings import OptionValues, Short
from sobremesa.web.visitor import language_of
from sobremesa.words import Voice

router = APIRouter(prefix="/api/games", tags=["games"])


class Wishes(BaseModel):
    seats: int
    rulebook: Short | None = None
    options: OptionValues = {}


@router.post("/{game}/form")
def form(game: str, body: Wishes, request: Request) -> dict[str, Any]:
    """The questions to ask about a table. `options` holds the wishes that suit its size."""
    rules = find_game(game).house_rules
    book = rules.rulebook(body.rulebook)
    return forms.form(rules, book, body.seats, body.options, Voice(language_of(request), terms=book.terms))
