"""Keeping text as text. In a CSV file, a spreadsheet would run "=1+1" and make a date of "1-2"."""

import re

_MONTH = "(?:jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic)[a-z]*"
_FORMULA = r"\s*[=+\-@＝＋－＠].*|[\t\r].*|#[A-Z/0]+[!?]?"
_VALUE = rf"(?=.*\d)(?:[\d\s.,:/%$€£()+\-e]|[ap]m\b|\b{_MONTH}\b)+|true|false|verdadero|falso"
_AT_RISK = re.compile(rf"'*(?:{_FORMULA}|{_VALUE})", re.IGNORECASE | re.DOTALL)


def guarded(text: str) -> str:
    """With the apostrophe that marks text, if it needs one."""
    return f"'{text}" if _AT_RISK.fullmatch(text) else text


def unguarded(text: str) -> str:
    """Other programs guard with a formula, `="007"`."""
    if found := re.fullmatch(r'="([^"]*)"', text):
        return found[1]
    return text[1:] if text.startswith("'") and _AT_RISK.fullmatch(text) else text
