"""How many copies a line or cell of a deck list asks for."""

import re
from collections.abc import Iterator
from typing import Final

MAX_LINE: Final = 300

_KANJI: Final = "〇一二三四五六七八九十"
_TIMES: Final = r"[x×✕✖*]"
_UNIT: Final = r"(?:枚|まい|(?:cards?|copies|copy|pcs)\b)"
_NUMBER: Final = rf"(?P<count>\d+|[{_KANJI}](?=枚))"
_COUNT: Final = re.compile(rf"(?i){_TIMES}? ?{_NUMBER}(?:\.0+)?(?:e\+0+)? ?(?:{_TIMES}|{_UNIT})?")
_BEFORE: Final = (
    rf"{_TIMES}? ?{_NUMBER} ?{_UNIT}? ?(?:{_TIMES}|:|- )?(?P<name>\D.*| .+)",
    # For a name that itself starts with an x or a digit.
    r"(?P<count>\d+) (?P<name>.+)",
    rf"(?P<count>\d+) ?(?:{_TIMES}|{_UNIT})(?P<name>.+)",
    r"(?P<count>\d)(?P<name>\d\D.*)",
)
_AFTER: Final = (
    rf"(?P<name>.+?) ?[(\[]{_TIMES}? ?{_NUMBER} ?{_UNIT}?[)\]]",
    rf"(?P<name>.+?) ?(?:{_TIMES}|[:=/]|- |\.\.\.) ?{_NUMBER} ?{_UNIT}?",
    rf"(?P<name>.+?) {_NUMBER} ?(?:{_TIMES}|{_UNIT})?",
    # With no gap, digits after a letter or a dash are more likely part of a printed number.
    rf"(?P<name>.*[^\da-z./ -]){_NUMBER} ?{_UNIT}?",
    rf"(?P<name>.*\D){_NUMBER}枚",
)
_FORMS: Final = [re.compile(form, re.IGNORECASE) for form in (*_BEFORE, *_AFTER)]


def count_in(cell: str) -> int | None:
    """The count in text that holds nothing else."""
    found = _COUNT.fullmatch(cell) if len(cell) <= MAX_LINE else None
    return _value(found["count"]) if found else None


def _value(count: str) -> int:
    return _KANJI.index(count) if count in _KANJI else int(count)


def splits(text: str) -> Iterator[tuple[str, int]]:
    """Each way of reading the text as a name and a count."""
    for form in _FORMS if len(text) <= MAX_LINE else ():
        if found := form.fullmatch(text):
            yield found["name"].strip(), _value(found["count"])
