"""Escaping text in a CSV file, where a spreadsheet would run "=1+1" and make a date of "1-2"."""

import re

_MONTH = "(?:jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic)[a-z]*"
_FORMULA = r"\s*[=+\-@＝＋－＠].*|[\t\r].*|#[A-Z/0]+[!?]?"
_VALUE = rf"(?=.*\d)(?:[\d\s.,:/%$€£()+\-e]|[ap]m\b|\b{_MONTH}\b)+|true|false|verdadero|falso"
_AT_RISK = re.compile(rf"'*(?:{_FORMULA}|{_VALUE})", re.IGNORECASE | re.DOTALL)


def escaped(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula or a value."""
    return f"'{text}" if _AT_RISK.fullmatch(text) else text


def unescaped(text: str) -> str:
    """Undo `escaped`, and also the formula with which other programs escape text, as in `="007"`."""
    if found := re.fullmatch(r'="([^"]*)"', text):
        return found[1]
    return text[1:] if text.startswith("'") and _AT_RISK.fullmatch(text) else text
