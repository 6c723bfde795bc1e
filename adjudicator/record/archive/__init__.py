"""A tournament's archive: the names of its members, the member `log`, and how it is written."""

import io
import re
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator
from typing import Final, NamedTuple, Protocol

from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.shuffling import framed
from adjudicator.record import crypto

CHECKPOINT: Final = "checkpoint"
LOG: Final = "log"
BUNDLE: Final = re.compile(r"matches/([0-9A-Za-z_-]{1,64})\.bundle")
MAX_MEMBERS: Final = 100_000
# Hashes and signatures don't compress, so a usual archive shrinks about ten times at most.
MAX_RATIO: Final = 100
MAX_LOG_BYTES: Final = 256 << 20
MAX_ENTRIES: Final = 1_000_000
# A closing that seals 100,000 matches fits.
MAX_ENTRY_BYTES: Final = 10 << 20
_LOG_MAGIC: Final = b"adjudicator.tournament.log"


class Members(Protocol):
    """What an archive holds, in a file or still in a server's store."""

    @property
    def match_ids(self) -> Collection[str]: ...

    def read(self, name: str) -> bytes:
        """Empty if the member is missing, or its bytes can't be recovered."""


def bundle_name(match_id: str) -> str:
    return f"matches/{match_id}.bundle"


def write_log(tournament_id: str, stored: Iterable[bytes], signer: crypto.Signer) -> bytes:
    signed = framed(_LOG_MAGIC, tournament_id, *stored)
    return signed + signer.sign(signed)


class LogFile(NamedTuple):
    """The member `log`, as far as it can be read. No signature has been checked."""

    tournament_id: str
    entries: list[bytes]
    # Whether it has its first part, and its last part ends where the signature begins.
    whole: bool

    @classmethod
    def read(cls, data: bytes) -> "LogFile":
        """Raises `InvalidInput` if it is over a limit."""
        start, last = 0, len(data) - crypto.SIGNATURE_BYTES
        parts: list[bytes] = []
        while (end := start + 4 + int.from_bytes(data[start : start + 4])) <= last:
            if end - start - 4 > MAX_ENTRY_BYTES:
                raise InvalidInput(f"the log has an entry of more than {MAX_ENTRY_BYTES} bytes")
            if len(parts) - 2 == MAX_ENTRIES:
                raise InvalidInput(f"the log has more than {MAX_ENTRIES} entries")
            parts.append(data[start + 4 : end])
            start = end
        if len(parts) < 2 or parts[0] != _LOG_MAGIC:
            return cls("", [], whole=False)
        return cls(parts[1][:64].decode(errors="replace"), parts[2:], whole=start == last)


class _Pipe(io.RawIOBase):
    """It can't seek, so `zipfile` never goes back to bytes that have been sent."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._parts.append(bytes(data))
        return len(data)

    def take(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)


def write_archive(members: Members) -> Iterator[tuple[bytes, int]]:
    """The ZIP file's next bytes, and how many matches are in it by then."""
    pipe, done = _Pipe(), 0
    with zipfile.ZipFile(pipe, "w", zipfile.ZIP_DEFLATED) as file:
        for name in (CHECKPOINT, LOG, *map(bundle_name, members.match_ids)):
            # A match that the store has lost is left out, which is what `verify` then reports.
            if data := members.read(name):
                file.writestr(name, data, _method_for(data))
            done += name not in (CHECKPOINT, LOG)
            yield pipe.take(), done
    yield pipe.take(), done


def _method_for(data: bytes) -> int:
    """Players can pad their deck lists, and a reader refuses what has shrunk too far."""
    shrinks_too_far = len(data) > MAX_RATIO * len(zlib.compress(data, wbits=-zlib.MAX_WBITS))
    return zipfile.ZIP_STORED if shrinks_too_far else zipfile.ZIP_DEFLATED
