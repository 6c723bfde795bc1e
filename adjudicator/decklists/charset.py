"""Users' bytes as text, for deck lists and every other file."""

import re
from math import inf
from typing import Final

from charset_normalizer import CharsetMatch, from_bytes

from adjudicator.engine.errors import InvalidInput

_ENCODINGS: Final = ["utf_8", "utf_16", "utf_32", "cp932", "utf_16_le", "utf_16_be"]


def decode(data: bytes) -> str:
    """Text with Unix line ends, from UTF-8, UTF-16, UTF-32 or Shift_JIS."""
    matches = from_bytes(data, threshold=inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    # By the library's scores alone, UTF-8 with a few kanji may lose to Shift_JIS.
    for match in sorted(matches, key=lambda match: match.encoding != "utf_8"):
        # Old Windows programs end a file with Ctrl-Z.
        if _is_text(text := str(match).removesuffix("\x1a"), match):
            return re.sub(r"(?<!\r)\r++\n|\r", "\n", text)
    raise InvalidInput("not text in UTF-8, UTF-16 or Shift_JIS").because("not_text")


def _is_text(text: str, match: CharsetMatch) -> bool:
    # Nearly any bytes are UTF-16 without its mark, but those have no space or line end.
    garbled = match.encoding.startswith("utf_16_") and not re.search("[ \r\n]", text)
    return not garbled and not re.search(r"[\x00-\x08\x0e-\x1f]", text)
