"""Makes requests of a roster file and the deck files beside it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

import grpc

from adjudicator import v1 as pb
from adjudicator.client._errors import ServiceError
from adjudicator.decklists.reading import MAX_LIST_BYTES
from adjudicator.sheets.reading import MAX_BYTES, UnreadableSheet
from adjudicator.sheets.rosters import RosterRequest, read_roster, requested_rows

# Small enough for one request, and for the server to read its decks well within a call's time.
BATCH_BYTES: Final = 512 << 10
BATCH_ROWS: Final = 100


def read_roster_file(path: Path) -> RosterRequest:
    def find_file(name: str) -> bytes | None:
        file = path.parent / name.replace("\\", "/")
        try:
            return _start_of(file, MAX_LIST_BYTES) if file.is_file() else None
        except OSError:
            return None

    try:
        return requested_rows(read_roster(_start_of(path, MAX_BYTES)), find_file)
    except UnreadableSheet as error:
        words = pb.Text(en=error.message.en, ja=error.message.ja)
        detail = pb.ErrorDetail(reason=error.reason, message=words)
        raise ServiceError(grpc.StatusCode.INVALID_ARGUMENT, str(error), detail) from None


def in_batches(rows: Iterable[pb.RosterRow]) -> Iterator[list[pb.RosterRow]]:
    batch, size = list[pb.RosterRow](), 0
    for row in rows:
        if batch and (len(batch) == BATCH_ROWS or size + row.ByteSize() > BATCH_BYTES):
            yield batch
            batch, size = [], 0
        batch.append(row)
        size += row.ByteSize()
    if batch:
        yield batch


def _start_of(path: Path, limit: int) -> bytes:
    """One byte more than the limit, so that whoever reads the bytes can refuse them."""
    with path.open("rb") as file:
        return file.read(limit + 1)
