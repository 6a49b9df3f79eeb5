"""What a cell of a score sheet says, in English or Spanish."""

import re
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple

from sobremesa.club.names import folded
from sobremesa.core.tiles import HIGHEST

LabelKind = Literal["round", "total", "start", "corner", "ignored", "name", "other"]
CellScore = int | Literal["absent", "missing"]


class Label(NamedTuple):
    """What a cell would mean as the heading of a row or a column.

    A `corner` heads the other headings, as "Round" or "Player" does. An `ignored` one heads notes, places and
    the like.
    """

    kind: LabelKind
    number: int | None = None
    engine: bool = False
    """Whether `number` is that of a double, and not a count of rounds."""
    bare: bool = False
    """Whether the cell is only a number, and so could as well be a score."""


NUMBERS = {
    word: number
    for words in (
        "blank one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        "sixteen seventeen eighteen",
        "blanca uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
        "dieciseis diecisiete dieciocho",
        "zero",
        "cero",
        "blanco",
    )
    for number, word in enumerate(words.split())
}
_MONTHS = {
    month: number
    for months in (
        "jan feb mar apr may jun jul aug sep oct nov dec",
        "ene feb mar abr may jun jul ago sep oct nov dic",
    )
    for number, month in enumerate(months.split(), 1)
}

_DASHES = "-‐‑‒–—―−"
_NUMBER = rf"(\d{{1,3}}|{'|'.join(NUMBERS)})(?:e?s| s|th|st|nd|rd|[aoªº]|[rdtmvn]a)?"
_ROUND = "rounds?|rondas?|hands?|manos?|games?|juegos?|partidas?|vueltas?|rnd|rd"
_DOUBLE = "doubles?|dobles?|dbl|mulas?|engines?|maquinas?|locomotoras?"
_SCORE = "scores?|points?|pts|puntos|puntajes?|puntuacion|marcador"
_PERSON = "names?|nombres?|players?|jugador(?:a|es|as)?|teams?|equipos?|parejas?"
_CORNER = f"{_ROUND}|{_DOUBLE}|{_PERSON}|{_SCORE}|tiles?|fichas?|starting|first|full|s|del?|no|num|number"
_SUM = "(?:sub ?)?total(?:s|es)?|tot|sum|sumas?|acumulado|overall|final"
_BELOW_ZERO = re.compile(
    rf"(?:=?[{_DASHES}]|minus|menos) ?(\d.*)|\( ?[{_DASHES}]? ?(\d[\d.,]*) ?\)|(\d+)[-−]"
)
_KINDS: dict[LabelKind, str] = {
    "total": rf"(?:(?:grand?|running|{_SCORE}|{_ROUND}|{_SUM}) )?(?:{_SUM})(?: (?:del? |por )?"
    rf"(?:{_SCORE}|{_ROUND}|{_SUM}|general|so far))?",
    "start": "start|starts on|starting (?:score|total)|handicap|inicio|empieza con",
    "ignored": "notes?|notas?|comments?|comentarios?|observaciones|date|fecha|time|hora|winners?|"
    "ganador(?:a|es)?|gano|went out|salio|starter|starts|started|dealer|empieza|places?|rank|ranking|pos|"
    "position|lugar|posicion|average|avg|promedio|diff|difference|diferencia|table|mesa|seat|asiento",
    "corner": f"(?:{_CORNER})(?: (?:{_CORNER})){{0,3}}",
}


@lru_cache(maxsize=4096)
def label(text: str) -> Label:
    plain = folded(text[:100])
    if found := _date(plain):
        return found
    if isinstance(number := score(text), int) and re.fullmatch(r"\d{1,3}(?:[.,]0+)?", plain):
        return Label("round", number, bare=True)
    if isinstance(number, int) and number < 0:  # rounds are sometimes numbered as "(1)" or "1-"
        return (
            Label("round", -number, bare=True) if re.fullmatch(r"\(\d\d?\)|\d\d?-", plain) else Label("other")
        )
    if is_a_time(plain) or re.fullmatch(r"[$€£] ?[\d.,]+|[\d.,]+(?: ?[$€£%]|e[-+]\d+)", plain):
        return Label("other")
    if text.startswith("=") or not (words := words_of(text)):
        return Label("corner" if text in ("", "#") else "name" if score(text) is None else "other")
    if found := _round(words):
        return found
    for kind, pattern in _KINDS.items():
        if re.fullmatch(pattern, words):
            return Label(kind)
    return Label("name" if score(text) is None and re.search(r"[^\d\s]", words) else "other")


def words_of(text: str) -> str:
    """A text without its case, accents and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", folded(text[:100])))


def heads(text: str) -> Literal["rounds", "players", "scores"] | None:
    """What a corner's words say is under it."""
    if label(text).kind != "corner":
        return None
    words = words_of(text).split()
    if any(re.fullmatch(_SCORE, word) for word in words):
        return "scores"
    rounds = any(re.fullmatch(f"{_ROUND}|{_DOUBLE}", word) for word in words)
    players = any(re.fullmatch(_PERSON, word) for word in words)
    return None if rounds == players else "rounds" if rounds else "players"


def is_a_time(text: str) -> bool:
    """Whether a cell begins with a date or a time of day, as a form's timestamp does."""
    return bool(re.match(r"\d{1,4}([-/.])\d\d?\1\d{2,4}|\d\d?:\d\d", text))


def _value(word: str) -> int:
    return int(word) if word.isdecimal() else NUMBERS[word]


def _round(words: str) -> Label | None:
    tile = rf"(?:(?:{_ROUND}|r) ?(?:\d+ )?|\d+ |(?:{_DOUBLE}) )?{_NUMBER}(?: ?x ?| ){_NUMBER}"
    if (found := re.fullmatch(tile, words)) and (number := _value(found[1])) == _value(found[2]) <= HIGHEST:
        return Label("round", number, engine=True)
    if found := re.fullmatch(rf"(?:(?:{_ROUND}|r)? ?\d+ )?(?:{_DOUBLE}|d) ?(?:del? )?{_NUMBER}", words):
        return Label("round", _value(found[1]), engine=True)
    if found := re.fullmatch(rf"(?:(?:{_ROUND}|r) ?(?:no |num )?)?{_NUMBER}(?: (?:{_ROUND}))?", words):
        return Label("round", _value(found[1]), bare=words in NUMBERS and _value(words) > 0)
    return None


def _date(text: str) -> Label | None:
    """Read a cell that holds a date or a time, or return None if it holds neither.

    A spreadsheet turns `12-12` into the 12th of December, December 2012, or twelve past twelve.
    """
    text = re.sub(r"[ t]0?0:00(?::00)?$| 12:00:00 am$", "", text)
    if re.fullmatch(r"4\d{4}", text):  # a date that has lost its format
        text = str(date(1899, 12, 30) + timedelta(int(text)))
    if found := re.fullmatch(r"(\d\d?):(\d\d)(?::00)?(?: [ap]m)?", text):
        parts = [int(found[1]), int(found[2])]
    elif re.fullmatch(r"\d{1,4}([-/.])\d\d?\1\d{1,4}", text):
        parts = [int(part) for part in re.findall(r"\d+", text)]
    elif re.fullmatch(
        r"(?:\d\d?[-/ ]+(?:de )?[a-z]{3,10}\.?|[a-z]{3,10}\.?[-/ ]+\d\d?)(?:[-/, ]+\d+)?", text
    ):
        words = re.findall(r"\d+|[a-z]{3,}", text)
        if not all(word.isdecimal() or word[:3] in _MONTHS for word in words) or re.match(_DOUBLE, text):
            return None
        parts = [int(word) if word.isdecimal() else _MONTHS[word[:3]] for word in words]
    else:
        return None
    year, (one, other) = (parts[0], parts[1:]) if parts[0] > 99 else (parts[-1], parts[:2])
    if one == other <= HIGHEST:
        return Label("round", one, engine=True)
    if min(one, other) == 1 and max(one, other) == year % 100 <= 12:
        return Label("round", year % 100, engine=True)
    return Label("other")


def is_a_dash(text: str) -> bool:
    return bool(re.fullmatch(f"'?[{_DASHES}]{{1,3}}", text))


@lru_cache(maxsize=4096)
def score(text: str) -> CellScore | None:
    """Read a cell as a score. Return None if it is not one, or could be read as two different ones."""
    plain = re.sub(r" ?(?:points?|puntos?|pts?\.?)$|^'", "", folded(text[:100]))
    if found := _BELOW_ZERO.fullmatch(plain):
        plain = f"-{found[1] or found[2] or found[3]}"
    if is_a_dash(text) or plain == "out":
        return 0
    if plain in ("absent", "ausente", "n/a", "×"):
        return "absent"
    if plain == "?":
        return "missing"
    if re.fullmatch(r"\d[.,]000", plain):
        return None
    if found := re.fullmatch(r"([-+]?\d{1,7})(?:[.,]0+)?", plain, re.ASCII):
        return int(found[1])
    if found := re.fullmatch(r"(-?[1-9]\d{0,2})[., '](\d{3})(?:[.,]00?)?", plain, re.ASCII):
        return int(found[1] + found[2])  # scores are whole, so these are thousands
    if re.fullmatch(r"=?\d{1,4}(?: ?\+ ?\d{1,4})*", plain, re.ASCII):
        return sum(map(int, re.findall(r"\d+", plain)))
    return None
