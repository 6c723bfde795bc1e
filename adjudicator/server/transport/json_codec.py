"""Messages to and from JSON. protobuf does that in Python, at some microseconds an item."""

import json
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, Final

from google.protobuf import json_format
from google.protobuf.message import Message

from adjudicator.engine.errors import InvalidInput
from adjudicator.server import limits

# Up to these sizes a message is converted on the event loop.
QUICK_REQUEST_BYTES: Final = 64 << 10
QUICK_REPLY_BYTES: Final = 16 << 10
REMEMBERED_REPLIES: Final = 64
MAX_REMEMBERED_BYTES: Final = 512 << 10


def count_items(data: bytes) -> int:
    """About how many values the JSON holds, without parsing it. Past the limit it stops early."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    # An item has two strings at most, its name and its value.
    pieces = unescaped.split(b'"', 4 * limits.MAX_ITEMS)
    outside_strings = b"".join(pieces[::2])
    return sum(map(outside_strings.count, (b",", b"{", b"[")))


def read(data: bytes, message_class: type[Message]) -> Message | Callable[[], Message]:
    """The message or, if it is wide, a function for a worker thread to parse it with."""
    limits.check_items(items := count_items(data))
    parse = partial(_parse, data, message_class)
    return parse if items > limits.QUICK_ITEMS or len(data) > QUICK_REQUEST_BYTES else parse()


def _parse(data: bytes, message_class: type[Message]) -> Message:
    """Unlike the Connect library's, it refuses a misspelt field."""
    try:
        text = data.decode()
        # protobuf would take `[]` or `""` for an empty request.
        if not text.lstrip().startswith("{"):
            raise ValueError("expected a JSON object")
        return json_format.Parse(text, message_class())
    except (ValueError, json_format.ParseError) as error:
        # The cause quotes the request, which may hold half of a surrogate pair.
        cause = str(error).encode(errors="replace").decode()
        raise InvalidInput(f"unreadable request: {cause}") from error


def write(data: bytes, message_class: Any) -> bytes:
    """An audience is sent the same message many times, and it is converted once."""
    return (_remembered if len(data) <= MAX_REMEMBERED_BYTES else _json)(data, message_class)


@lru_cache(maxsize=REMEMBERED_REPLIES)
def _remembered(data: bytes, message_class: Any) -> bytes:
    return _json(data, message_class)


def _json(data: bytes, message_class: Any) -> bytes:
    """Unlike the Connect library's, it leaves Japanese readable."""
    fields = json_format.MessageToDict(message_class.FromString(data))
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
