"""Writes the API reference from the protos' comments: python tools/api_reference.py docs/api.md"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Final

from google.protobuf import descriptor_pb2 as d

PROTO: Final = Path(__file__).parent.parent / "proto"
PACKAGE: Final = ".adjudicator.v1."
INTRODUCTION: Final = """\
# API reference

Package `adjudicator.v1`. `make proto` writes this page from the comments in
[proto/](../proto/adjudicator/v1), so edit those. [The protocol](clients.md) says how the calls
fit together. In JSON, field names are in lowerCamelCase, bytes are base64, enums go by name, 64-bit
numbers are strings, and a field that has its default is left out.
"""

# Where a definition is in its file: field numbers of the descriptors, each with an index.
Place = tuple[int, ...]


def compile_protos() -> list[d.FileDescriptorProto]:
    """Afresh, because the generated code has no comments."""
    sources = sorted(path.relative_to(PROTO).as_posix() for path in PROTO.rglob("*.proto"))
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "descriptors")
        protoc = [sys.executable, "-m", "grpc_tools.protoc", "-I.", "--include_source_info"]
        subprocess.run([*protoc, f"-o{out}", *sources], cwd=PROTO, check=True)
        files = d.FileDescriptorSet.FromString(out.read_bytes()).file
    return sorted(files, key=lambda file: file.name)


def link(name: str) -> str:
    return f"[{name}](#{name.replace('.', '').lower()})"


def type_link(full_name: str) -> str:
    ours = full_name.startswith(PACKAGE)
    return link(full_name.removeprefix(PACKAGE)) if ours else full_name.lstrip(".")


def type_of(field: d.FieldDescriptorProto) -> str:
    scalar = d.FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()
    return type_link(field.type_name) if field.type_name else scalar


def shape_of(field: d.FieldDescriptorProto, message: d.DescriptorProto) -> str:
    for nested in message.nested_type:
        if nested.options.map_entry and field.type_name.endswith(f".{nested.name}"):
            return "map of {} to {}".format(*map(type_of, nested.field))
    if field.label == field.LABEL_REPEATED:
        return f"repeated {type_of(field)}"
    if field.proto3_optional:
        return f"optional {type_of(field)}"
    if field.HasField("oneof_index"):
        return f"{type_of(field)}, one of `{message.oneof_decl[field.oneof_index].name}`"
    return type_of(field)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows]
    head = ["| " + " | ".join(headings) + " |", "|---" * len(headings) + "|"]
    return "\n".join([*head, *lines]) if lines else ""


class File:
    """Yields one proto file's blocks of Markdown."""

    def __init__(self, file: d.FileDescriptorProto) -> None:
        self._file = file
        self._comments = {
            tuple(each.path): each.leading_comments for each in file.source_code_info.location
        }

    def services(self) -> Iterator[str]:
        for index, service in enumerate(self._file.service):
            place = (self._file.SERVICE_FIELD_NUMBER, index)
            yield f"## {service.name}"
            yield self._comment(place)
            rows = (
                (
                    f"`{method.name}`",
                    "stream of " * method.client_streaming + type_link(method.input_type),
                    "stream of " * method.server_streaming + type_link(method.output_type),
                    self._comment((*place, service.METHOD_FIELD_NUMBER, number)),
                )
                for number, method in enumerate(service.method)
            )
            yield table(("Call", "Takes", "Gives", "Does"), rows)

    def types(self) -> Iterator[str]:
        file = self._file
        yield f"## {Path(file.name).name}"
        yield self._comment((file.SYNTAX_FIELD_NUMBER,))
        for index, message in enumerate(file.message_type):
            yield from self._message(message, message.name, (file.MESSAGE_TYPE_FIELD_NUMBER, index))
        for index, enum in enumerate(file.enum_type):
            yield from self._enum(enum, enum.name, (file.ENUM_TYPE_FIELD_NUMBER, index))

    def _message(self, message: d.DescriptorProto, name: str, place: Place) -> Iterator[str]:
        yield f"### {name}"
        yield self._comment(place)
        rows = (
            (
                f"`{field.name}`",
                shape_of(field, message),
                self._comment((*place, message.FIELD_FIELD_NUMBER, index)),
            )
            for index, field in enumerate(message.field)
        )
        yield table(("Field", "Type", "Meaning"), rows)
        for index, oneof in enumerate(message.oneof_decl):
            if comment := self._comment((*place, message.ONEOF_DECL_FIELD_NUMBER, index)):
                yield f"`{oneof.name}`: {comment}"
        for index, nested in enumerate(message.nested_type):
            if not nested.options.map_entry:
                inner = (*place, message.NESTED_TYPE_FIELD_NUMBER, index)
                yield from self._message(nested, f"{name}.{nested.name}", inner)
        for index, enum in enumerate(message.enum_type):
            inner = (*place, message.ENUM_TYPE_FIELD_NUMBER, index)
            yield from self._enum(enum, f"{name}.{enum.name}", inner)

    def _enum(self, enum: d.EnumDescriptorProto, name: str, place: Place) -> Iterator[str]:
        yield f"### {name}"
        yield self._comment(place)
        rows = (
            (f"`{value.name}`", self._comment((*place, enum.VALUE_FIELD_NUMBER, index)))
            for index, value in enumerate(enum.value)
        )
        yield table(("Value", "Meaning"), rows)

    def _comment(self, place: Place) -> str:
        words = " ".join(self._comments.get(place, "").split())
        return re.sub(r"docs/([\w/-]+\.md)", r"[\1](\1)", words)


def reference() -> str:
    descriptors = compile_protos()
    files = [File(each) for each in descriptors]
    services = ", ".join(link(service.name) for each in descriptors for service in each.service)
    names = ", ".join(link(Path(each.name).name) for each in descriptors)
    blocks = [
        INTRODUCTION,
        f"- Services: {services}\n- Messages: {names}",
        *(block for file in files for block in file.services()),
        *(block for file in files for block in file.types()),
    ]
    return "\n\n".join(block.strip() for block in blocks if block) + "\n"


if __name__ == "__main__":
    page = Path(sys.argv[1])
    page.parent.mkdir(exist_ok=True)
    page.write_text(reference(), encoding="utf-8", newline="\n")
