"""The one reader of users' files: any common encoding, then YAML or JSON, with line numbers."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, Final, NamedTuple

import yaml

from adjudicator.decklists.charset import decode
from adjudicator.engine.errors import InvalidInput, Place

MAX_BYTES: Final = 1 << 20
MAX_DEPTH: Final = 32
MAX_NODES: Final = 200_000
# In characters: of one text, and of them all.
MAX_TEXT: Final = 10_000
MAX_ALL_TEXT: Final = 2_000_000
MAX_MESSAGE: Final = 1_000
# Of a number written with a point or an exponent. A double, as in JSON, holds no more.
MAX_DIGITS: Final = 309

_WORDS: Final = {"": None, "~": None, "null": None, "true": True, "false": False}
_JSON_STRING: Final = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*+)(:?)')
_DECIMAL: Final = re.compile(r"[-+]?(\d++\.\d*+|\.\d++|\d++(?=[eE]))([eE][-+]?\d{1,3})?")
_HEX_OR_OCTAL: Final = re.compile(r"0x[0-9a-fA-F]{1,15}|0o[0-7]{1,20}")
# Under these keys `2.0` or `1E01` is a name or the like, and keeps its spelling.
_TEXT_KEYS: Final = frozenset(
    {"card", "clause", "en", "english", "id", "ja", "name", "numbers", "shuffle_key", "title"}
)


class UnreadableFile(Exception):
    """Its message names the file, the place and the cause."""

    def __init__(self, message: str) -> None:
        # It may quote any amount of the file. The place is at its start and the advice at its end.
        if len(message) > MAX_MESSAGE:
            message = f"{message[: MAX_MESSAGE // 2]} … {message[-MAX_MESSAGE // 2 :]}"
        super().__init__(message)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UnreadableFile(f"{path}: {error.strerror}") from None
    if len(data) > limit:
        raise UnreadableFile(f"{path}: larger than the limit of {limit} bytes")
    return data


@dataclass
class Document:
    path: Path
    data: Any
    lines: dict[Place, int]

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turn a complaint about the data into one that gives the file and the line."""
        try:
            yield
        except InvalidInput as error:
            place: Place = ()
            for part in error.place:
                # Validators add parts of their own, such as the name of a union's member.
                if (*place, part) in self.lines:
                    place = (*place, part)
            raise UnreadableFile(f"{self.path}:{self.lines.get(place, 1)}: {error}") from None


def read_document(path: Path) -> Document:
    try:
        text = decode(read_bytes(path))
    except InvalidInput as error:
        raise UnreadableFile(f"{path}: {error}") from None
    return parse_document(text, path)


def parse_document(text: str, path: Path) -> Document:
    """`path` is what a complaint calls the text."""
    try:
        builder = _Builder(_as_yaml(text))
        return Document(path, builder.document(), builder.lines)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = _hint(text, line)
        raise UnreadableFile(f"{path}:{line}: not valid YAML: {error.problem}{hint}") from None
    except yaml.YAMLError as error:
        raise UnreadableFile(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None


def _as_yaml(text: str) -> str:
    """Rewrites the JSON that YAML would refuse or misread, and leaves all else as it is.

    In place, so that lines keep their numbers and a repeated key is still seen.
    """
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return text
    return _JSON_STRING.sub(_yaml_string, text).replace("\t", " ")


def _yaml_string(found: re.Match[str]) -> str:
    # YAML has no surrogate pairs, and takes some letters for line ends or refuses them unescaped.
    string, space, colon = found.groups()
    escaped = json.loads(string).encode("unicode_escape").decode().replace('"', '\\"')
    # It also wants a key's colon on the key's own line.
    return f'"{escaped}"{colon}{space}'


def _hint(text: str, line: int) -> str:
    written = "".join(text.split("\n")[line - 1 : line])
    if re.match(r" *\t", written):
        return " (indent with spaces, not tabs)"
    if re.match(r" *[\u3000\xa0]", written):
        return " (the indent holds a full-width or no-break space)"
    if written.startswith("```"):
        return " (remove the Markdown fence)"
    if any(re.match(r"\s*/[/*]", each) for each in text.split("\n")[:line]):
        return " (remove the // or /* comment here or above; only # starts one)"
    # Such a line reads as the start of a long text, so YAML stumbles only on the next.
    if re.search(r":[\u3000\xa0]", "\n".join(text.split("\n")[max(line - 2, 0) : line])):
        return " (a colon here or just above has a full-width or no-break space after it)"
    return ""


class _Anchored(NamedTuple):
    data: object
    nodes: int
    letters: int
    height: int


class _Builder:
    """Builds plain data from YAML's events, so no tag can run code and no alias can explode.

    Scalars follow YAML 1.2: `on`, `no` and dates stay text.
    """

    def __init__(self, text: str) -> None:
        self.events = yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.lines: dict[Place, int] = {}
        self.anchors: dict[str, _Anchored] = {}
        self.nodes = 0
        self.letters = 0
        # Within the node that is being built.
        self.deepest = 0

    def document(self) -> object:
        documents: list[object] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if documents:
                    raise _problem("the file holds more than one document", event)
                if (data := self._node(event, ())) is not None:
                    documents.append(data)
        return documents[0] if documents else None

    def _node(self, event: yaml.NodeEvent, place: Place) -> object:
        self.lines.setdefault(place, event.start_mark.line + 1 if event.start_mark else 1)
        nodes_before, letters_before, deepest_before = self.nodes, self.letters, self.deepest
        depth, data, size, letters, height = len(place), None, 1, _length(event), 0
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _problem(f"no anchor is called {event.anchor}", event)
            data, size, letters, height = self.anchors[event.anchor]
        self.nodes += size
        self.letters += letters
        self.deepest = depth + height
        if self.deepest > MAX_DEPTH:
            raise _problem(f"nested more than {MAX_DEPTH} deep", event)
        if self.nodes > MAX_NODES:
            raise _problem(f"more than {MAX_NODES} items, counting what aliases repeat", event)
        if self.letters > MAX_ALL_TEXT:
            cause = f"more than {MAX_ALL_TEXT} characters, counting what aliases repeat"
            raise _problem(cause, event)
        if tag := getattr(event, "tag", None):
            raise _problem(f"tags such as {tag} are not allowed", event)
        if isinstance(event, yaml.ScalarEvent):
            data = _scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            data = [self._node(item, (*place, n)) for n, item in enumerate(self._children())]
        elif isinstance(event, yaml.MappingStartEvent):
            data = self._mapping(place)
        if event.anchor:
            bulk = self.nodes - nodes_before, self.letters - letters_before, self.deepest - depth
            self.anchors[event.anchor] = _Anchored(data, *bulk)
        self.deepest = max(self.deepest, deepest_before)
        return data

    def _children(self) -> Iterator[yaml.NodeEvent]:
        while isinstance(event := next(self.events), yaml.NodeEvent):
            yield event

    def _mapping(self, place: Place) -> dict[str, object]:
        mapping: dict[str, object] = {}
        for key in self._children():
            if not isinstance(key, yaml.ScalarEvent):
                raise _problem("a key must be plain text", key)
            self.letters += _length(key)
            if key.value in mapping:
                raise _problem(f"the key {key.value} appears twice", key)
            self.lines[(*place, key.value)] = key.start_mark.line + 1 if key.start_mark else 1
            mapping[key.value] = self._node(next(self._children()), (*place, key.value))
        return mapping


def _length(event: yaml.NodeEvent) -> int:
    length = len(event.value) if isinstance(event, yaml.ScalarEvent) else 0
    if length > MAX_TEXT:
        raise _problem(f"a text of more than {MAX_TEXT} characters", event)
    return length


def _scalar(event: yaml.ScalarEvent, place: Place) -> object:
    if event.style:
        return event.value
    if re.fullmatch(r"[-+]?\d{1,18}", event.value):
        return int(event.value)
    if (number := _whole_number(event.value)) is not None:
        key = next((part for part in reversed(place) if isinstance(part, str)), "")
        return event.value if key in _TEXT_KEYS else number
    return _WORDS.get(event.value.lower(), event.value)


def _whole_number(written: str) -> int | None:
    """To JSON Schema, `1.0`, `1e3` and YAML's `0x10` are integers too."""
    if _HEX_OR_OCTAL.fullmatch(written):
        return int(written, 0)
    if _DECIMAL.fullmatch(written):
        number = Decimal(written)
        if number.adjusted() < MAX_DIGITS and number == number.to_integral_value():
            return int(number)
    return None


def _problem(cause: str, event: yaml.Event) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=cause, problem_mark=event.start_mark)  # type: ignore[arg-type]
