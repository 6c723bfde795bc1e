"""Reads an archive as a stranger's file: within limits, a member at a time, and never to disk."""

import io
import os
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Final

from adjudicator.engine.errors import InvalidInput
from adjudicator.record import archive, bundle, signed_notes
from adjudicator.record.archive import MAX_MEMBERS, MAX_RATIO

MAX_DIRECTORY_BYTES: Final = 16 << 20
# So many bytes may be unpacked whatever their ratio.
FREE_BYTES: Final = 8 << 20
_MAX_LZMA_MEMORY: Final = 128 << 20
_LZMA_END_MARKED: Final = 1 << 1
_METHODS: Final = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
_LIMITS: Final = {archive.CHECKPOINT: signed_notes.MAX_BYTES, archive.LOG: archive.MAX_LOG_BYTES}
# What Finder and Explorer add to a folder that is zipped again, and the entries for folders.
_CLUTTER: Final = re.compile(r"(.*/)?(\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)|.*/")
# `zipfile` raises all of these for damage.
_DAMAGE: Final = (
    *(zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError, EOFError, OSError),
    *(struct.error, zlib.error),
)


def is_zip(path: Path) -> bool:
    # A pipe can be read only once, and no ZIP file can be read from one.
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(2) == b"PK"


class _LimitedFile(io.BufferedReader):
    """`zipfile` reads the directory at one go, and then makes an object of each record in it."""

    reading_directory = True

    def read(self, size: int | None = -1, /) -> bytes:
        if not self.reading_directory:
            return super().read(size)
        if (size or 0) > MAX_DIRECTORY_BYTES or (
            (data := super().read(size)).count(b"PK\x01\x02") > MAX_MEMBERS
        ):
            raise InvalidInput(
                f"the archive lists more than {MAX_MEMBERS} members, "
                f"or takes more than {MAX_DIRECTORY_BYTES} bytes to list them"
            )
        return data


@contextmanager
def open_archive(path: Path) -> Iterator["ArchiveFile"]:
    """Raises `InvalidInput` for what is no archive, or is over a limit."""
    with _LimitedFile(io.FileIO(path)) as file:
        try:
            zipped = zipfile.ZipFile(file)
        except InvalidInput:
            raise
        except _DAMAGE:
            raise InvalidInput("the ZIP file is damaged or cut short; get it again") from None
        file.reading_directory = False
        with zipped:
            yield ArchiveFile(zipped, os.fstat(file.fileno()).st_size)


class ArchiveFile:
    def __init__(self, zipped: zipfile.ZipFile, size: int) -> None:
        self._zipped = zipped
        self._members: dict[str, zipfile.ZipInfo] = {}
        for name, member in _named_members(zipped):
            _check_member(name, member)
            if self._members.setdefault(name, member) is not member:
                raise InvalidInput(f"the archive has two members called {name!r}")
        if not self._members:
            raise InvalidInput("not an archive; `adjudicator tournament export` writes one")
        members = self._members.values()
        if sum(member.compress_size for member in members) > size:
            raise InvalidInput("the archive's members overlap, or claim more bytes than it has")
        _check_ratio("the archive", sum(member.file_size for member in members), size)
        named = map(archive.BUNDLE.fullmatch, self._members)
        self.match_ids = dict.fromkeys(name[1] for name in named if name)

    def read(self, name: str) -> bytes:
        if not (member := self._members.get(name)):
            return b""
        try:
            data = _unpack(member, self._packed(member))
        except ImportError as error:
            raise InvalidInput(
                f"this Python lacks the module {error.name}, which the member {name!r} needs; "
                "use the archive as it was exported"
            ) from None
        except _DAMAGE:
            return b""
        if len(data) > member.file_size:
            raise InvalidInput(f"the member {name!r} is larger than the archive says")
        return data

    def _packed(self, member: zipfile.ZipInfo) -> bytes:
        """`zipfile` would unpack bzip2 and LZMA without a limit, so it is asked only to copy."""
        as_stored = copy(member)
        as_stored.compress_type, as_stored.file_size = zipfile.ZIP_STORED, member.compress_size
        # It is of the unpacked bytes, all of which are signed anyway.
        del as_stored.CRC
        with self._zipped.open(as_stored) as packed:
            return packed.read()


def _named_members(zipped: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """Safari unpacks a download, and whoever zips that again puts one folder around it all."""
    # Not `filename`, which ends at a null character.
    members = [each for each in zipped.infolist() if not _CLUTTER.fullmatch(each.orig_filename)]
    tops = {"".join(each.orig_filename.partition("/")[:2]) for each in members}
    top = tops.pop() if len(tops) == 1 else ""
    folder = top if top.endswith("/") and top not in ("matches/", "/", "../") else ""
    return [(each.orig_filename.removeprefix(folder), each) for each in members]


def _check_member(name: str, member: zipfile.ZipInfo) -> None:
    if name not in _LIMITS and not archive.BUNDLE.fullmatch(name):
        advice = "; zip it with Explorer, as older PowerShell writes \\ for /" * ("\\" in name)
        raise InvalidInput(
            f"the ZIP file has a member {name[:100]!r}, but an archive has only "
            f"`checkpoint`, `log` and `matches/MATCH.bundle`{advice}"
        )
    if max(member.file_size, member.compress_size) > (limit := _LIMITS.get(name, bundle.MAX_BYTES)):
        raise InvalidInput(f"the member {name!r} is larger than the limit of {limit} bytes")
    if member.flag_bits & 1 or member.compress_type not in _METHODS:
        raise InvalidInput(
            f"the member {name!r} is encrypted, or packed with none of deflate, bzip2 and LZMA"
        )
    _check_ratio(f"the member {name!r}", member.file_size, member.compress_size)


def _check_ratio(what: str, unpacked: int, packed: int) -> None:
    if unpacked > max(FREE_BYTES, MAX_RATIO * packed):
        raise InvalidInput(f"{what} would unpack to more than {MAX_RATIO} times its size")


def _unpack(member: zipfile.ZipInfo, packed: bytes) -> bytes:
    """At most one byte more than the member claims to have."""
    most = member.file_size + 1
    match member.compress_type:
        case zipfile.ZIP_DEFLATED:
            return zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, most)
        case zipfile.ZIP_BZIP2:
            # Python may be built without this or `lzma`, and no export needs either.
            import bz2

            return bz2.BZ2Decompressor().decompress(packed, most)
        case zipfile.ZIP_LZMA:
            return _unpack_lzma(member, packed, most)
    return packed


def _unpack_lzma(member: zipfile.ZipInfo, packed: bytes, most: int) -> bytes:
    import lzma

    # Without a marker at its end, only the size says where the stream stops.
    size = -1 if member.flag_bits & _LZMA_END_MARKED else member.file_size
    # ZIP puts four bytes before the five of LZMA's settings, and no size after them.
    alone = packed[4:9] + struct.pack("<q", size) + packed[9:]
    try:
        return lzma.LZMADecompressor(lzma.FORMAT_ALONE, _MAX_LZMA_MEMORY).decompress(alone, most)
    except lzma.LZMAError:
        return b""
