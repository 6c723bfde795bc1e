"""Definitions as a match pins them: serialised once, and named by their hash."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Final

from google.protobuf.json_format import MessageToDict, ParseDict
from google.protobuf.message import Message

from adjudicator import v1 as pb
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import SEATS
from adjudicator.engine.text import Text
from adjudicator.record.codec import read_value, write_value

# A bundle brings its own definitions, so they are bounded like any other file.
MAX_BYTES: Final = 8 << 20
# In all, and in any list but that of the cards.
MAX_ITEMS: Final = 1_000_000
MAX_LIST: Final = 2_000
# In characters. A transcript repeats the words for the table on every line.
MAX_TEXT: Final = 10_000
MAX_LABEL: Final = 500

_LABELLED: Final = ("zones", "values", "marks", "moves", "terms", "priority")
# Mappings in `Definitions` that are lists in protobuf, whose maps have no order.
_KEYED: Final = ("options", "zones", "values", "marks", "moves", "rules", "cards")
_HAVE_OWN_ID: Final = ("rules", "cards")
# Lists of lists in `Board`, which protobuf has only as lists of messages.
_ROWS: Final = ("middle", "side")
# Release 1.0.0 pinned none of these.
_SEAT_COUNTS: Final = ("fewest_seats", "most_seats", "seat_count")


@dataclass(frozen=True)
class Pinned:
    definitions: Definitions
    message: pb.Rulebook
    data: bytes
    hash: bytes


def pin(definitions: Definitions) -> Pinned:
    fields = _plain(definitions)
    # No match uses these.
    del fields["move_cap"], fields["other_ids"]
    fields["seat_count"] = len(definitions.seats)
    for name in _KEYED:
        fields[name] = [{"id": id, **spec} for id, spec in fields[name].items()]
    sections = fields["deck_sections"].items()
    fields["deck_sections"] = [{"id": id, "label": label} for id, label in sections]
    for name in _ROWS:
        fields["board"][name] = [{"zones": row} for row in fields["board"][name]]
    if priority := fields["priority"]:
        stops = priority["stops"].items()
        priority["stops"] = [{"id": id, "is_default": s.pop("default"), **s} for id, s in stops]
    defaults = [option.pop("default") for option in fields["options"]]
    message = ParseDict(fields, pb.Rulebook())
    for option, default in zip(message.options, defaults, strict=True):
        write_value(option.default_value, default)
    _check_size(message)
    data = message.SerializeToString(deterministic=True)
    if len(data) > MAX_BYTES:
        raise InvalidInput(
            f"the cards and rules of {definitions.id} take more than {MAX_BYTES} bytes"
        )
    return Pinned(definitions, message, data, sha256(data).digest())


def unpin(data: bytes) -> Pinned:
    message = pb.Rulebook.FromString(data)
    return Pinned(read_definitions(message), message, data, sha256(data).digest())


def read_definitions(message: pb.Rulebook) -> Definitions:
    _check_size(message)
    fields = MessageToDict(
        message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True
    )
    for name in _SEAT_COUNTS:
        fields[name] = fields[name] or len(SEATS)
    if fields["seat_count"] == fields["fewest_seats"]:
        del fields["seat_count"]
    fields["revision"] = fields["revision"] or 1
    for written, option in zip(fields["options"], message.options, strict=True):
        del written["default_value"]
        written["default"] = read_value(option.default_value)
    for name in _KEYED:
        fields[name] = {
            spec["id"] if name in _HAVE_OWN_ID else spec.pop("id"): spec for spec in fields[name]
        }
    fields["deck_sections"] = {each["id"]: each["label"] for each in fields["deck_sections"]}
    if board := fields.get("board"):
        board.update({name: [row["zones"] for row in board[name]] for name in _ROWS})
    if priority := fields.get("priority"):
        stops = priority["stops"]
        priority["stops"] = {s.pop("id"): {"default": s.pop("is_default"), **s} for s in stops}
    return Definitions.model_validate(_with_whole_numbers(fields))


def _check_size(rulebook: pb.Rulebook) -> None:
    """Both ways, so that no match pins what can't be read back."""
    waiting: list[tuple[object, int]] = [(rulebook, MAX_TEXT)]
    items = 0
    while waiting:
        item, longest = waiting.pop()
        if isinstance(item, str) and len(item) > longest:
            raise InvalidInput(f"the cards and rules hold a text of more than {longest} characters")
        for field, value in item.ListFields() if isinstance(item, Message) else ():
            part = field.name if item is rulebook else ""
            values = value if field.is_repeated else [value]
            if (items := items + len(values)) > MAX_ITEMS:
                raise InvalidInput(f"the cards and rules hold more than {MAX_ITEMS} items")
            if len(values) > MAX_LIST and part != "cards":
                raise InvalidInput(f"the cards and rules hold a list of more than {MAX_LIST} items")
            inner = [*values, *values.values()] if isinstance(values, Mapping) else values
            waiting += ((each, MAX_LABEL if part in _LABELLED else longest) for each in inner)


def _plain(data: object) -> Any:
    if isinstance(data, Text):
        return data._asdict()
    if names := getattr(type(data), "model_fields", None):
        return {name: _plain(getattr(data, name)) for name in names}
    if isinstance(data, dict):
        return {key: _plain(value) for key, value in data.items()}
    return [_plain(item) for item in data] if isinstance(data, list | tuple) else data


def _with_whole_numbers(data: object) -> Any:
    """A `Struct` holds every number as a double; card files hold only whole ones."""
    if isinstance(data, dict):
        return {key: _with_whole_numbers(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_whole_numbers(item) for item in data]
    return int(data) if isinstance(data, float) else data
