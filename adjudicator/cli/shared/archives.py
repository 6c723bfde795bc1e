"""What `verify` and `replay` need in order to read an archive."""

import argparse
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Final

from adjudicator.audit.tournament.matches import Claims, check_match
from adjudicator.audit.tournament.report import Report
from adjudicator.audit.tournament.verifying import TournamentAudit
from adjudicator.catalog.files import UnreadableFile, read_bytes
from adjudicator.catalog.registry import GameRegistry
from adjudicator.engine.errors import InvalidInput
from adjudicator.record import archive, bundle
from adjudicator.record.archive.reading import is_zip, open_archive
from adjudicator.referee.rulebook_cache import RulebookCache

# A process takes about as long to start as so many matches take to check.
MATCHES_PER_PROCESS: Final = 24
MAX_PROCESSES: Final = 8
# In bytes, of the bundles that have been read and not yet checked.
MAX_WAITING: Final = 32 << 20


def add_match_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--match", dest="picked", metavar="MATCH", help="the one match to take out of an archive"
    )


def read_bundle(path: Path, match_id: str | None) -> bytes:
    """A bundle that is a file of its own, or with `match_id` one in an archive."""
    if path.is_dir():
        raise UnreadableFile(f"{path}: a folder; if it is an unpacked archive, zip it again")
    if not is_zip(path):
        data = read_bytes(path, bundle.MAX_BYTES)
        if match_id is not None:
            raise UnreadableFile(f"{path}: not an archive, so leave out --match")
        return data
    try:
        with open_archive(path) as members:
            if match_id is None:
                raise InvalidInput("this is a tournament's archive; pick a match with --match")
            if match_id not in members.match_ids:
                raise InvalidInput(f"the archive has no match with the id {match_id[:64]!r}")
            data = members.read(archive.bundle_name(match_id))
            if (held := bundle.parse(data)) and held.match_id != match_id:
                raise InvalidInput("another match is under that name; verify the whole archive")
            return data
    except InvalidInput as error:
        raise UnreadableFile(f"{path}: {error}") from None


def checked_matches(
    audit: TournamentAudit, keys: Mapping[str, bytes], rulebook_cache: RulebookCache
) -> Generator[Report, None, None]:
    """In order, on every core that is worth it, and with only a few bundles in memory."""
    processes = min(os.cpu_count() or 1, MAX_PROCESSES, audit.match_count // MATCHES_PER_PROCESS)
    if processes < 2:
        for claims, data in audit.matches():
            yield check_match(claims, data, keys, rulebook_cache)
        return
    # Not forked, since the progress bar has a thread. Only this process heeds Ctrl-C.
    context, deaf = multiprocessing.get_context("spawn"), (signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(processes, context, signal.signal, deaf) as pool:
        waiting: deque[tuple[Future[Report], int]] = deque()
        for claims, data in audit.matches():
            waiting.append((pool.submit(_check_apart, claims, data, keys), len(data)))
            while len(waiting) > 3 * processes or sum(size for _, size in waiting) > MAX_WAITING:
                yield waiting.popleft()[0].result()
        for future, _ in waiting:
            yield future.result()


@cache
def _own_cache() -> RulebookCache:
    return RulebookCache(GameRegistry().get)


def _check_apart(claims: Claims, data: bytes, keys: Mapping[str, bytes]) -> Report:
    return check_match(claims, data, keys, _own_cache())
