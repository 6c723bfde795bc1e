"""Users' bytes as text. It is part of the engine because an audit reads deck lists again."""

import codecs
import re
from typing import Final

from adjudicator.engine.errors import InvalidInput

_BYTE_ORDER_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """Text with Unix line ends, from UTF-8, UTF-16, UTF-32 or Shift_JIS."""
    encodings = [name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)][:1]
    # UTF-16 has a zero byte for every line end, so fewer than that are damage to other text.
    if not encodings and data.count(0) >= max(data.count(b"\n") // 2, 1):
        # Without a mark, the zero halves of ASCII characters give the byte order away.
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ("utf-8", "cp932"):
        try:
            text = data.decode(encoding).removesuffix("\x1a")
        except UnicodeDecodeError:
            continue
        if not re.search(r"[\x00-\x08\x0e-\x1f]", text):
            return re.sub(r"\r+\n?", lambda ends: "\n" * _line_count(ends[0]), text)
    raise InvalidInput("not text in UTF-8, UTF-16 or Shift_JIS")


def _line_count(ends: str) -> int:
    # CR CR LF is one line end, converted twice.
    return 1 if ends.endswith("\n") else len(ends)
