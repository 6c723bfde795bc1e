"""The server's log: a line for each record, with no secret in it.

An exception's message can name a hidden card or quote a row, so it is never written. Neither are
the values in another library's record. A record's own fields come as `extra={"fields": {...}}`.
"""

import errno
import json
import logging
import re
import sys
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

from adjudicator.cli.shared.output import printable
from adjudicator.engine.errors import RulebookError

OURS: Final = "adjudicator"
log = logging.getLogger(__name__)


def start_logging(form: str, level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Lines(form))
    handler.setLevel(level.upper())
    # gRPC logs this as an error when a caller hangs up while its answer is being written.
    handler.addFilter(lambda record: not str(record.msg).startswith("ExecuteBatchError raised"))
    # Below a warning, libraries log what they send and receive.
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger(OURS).setLevel(level.upper())
    # Python's own reports would print messages and arguments.
    logging.raiseExceptions = False
    logging.captureWarnings(True)
    sys.excepthook = lambda _, error, __: log.error("the server failed", exc_info=error)
    sys.unraisablehook = lambda lost: log.error("a clean-up failed", exc_info=lost.exc_value)


class Lines(logging.Formatter):
    def __init__(self, form: str) -> None:
        super().__init__()
        self._form = form

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        time, message = time.replace("+00:00", "Z"), _message(record)
        fields = {k: v for k, v in getattr(record, "fields", {}).items() if v != ""}
        if record.exc_info and (error := record.exc_info[1]):
            # Operators search for "Traceback" to find the server's own faults, not a game's.
            label = "Frames" if isinstance(error, RulebookError) else "Traceback"
            fields["exception"] = "; from ".join(_with_frames(e, label) for e in _causes(error))
        if self._form == "json":
            head = {"time": time, "level": record.levelname.lower(), "logger": record.name}
            return json.dumps({**head, "message": message, **fields}, default=str)
        pairs = (f"{name}={_quoted(str(value))}" for name, value in fields.items())
        line = " ".join([time, record.levelname, f"{record.name}:", message, *pairs])
        return printable(line)


def _message(record: logging.LogRecord) -> str:
    ours = record.name.partition(".")[0] == OURS

    def safe(value: object) -> object:
        if isinstance(value, BaseException):
            return " from ".join(map(_kind, _causes(value)))
        return value if ours or isinstance(value, int | float) else "..."

    message = record.msg if isinstance(record.msg, str) else str(safe(record.msg))
    if record.args and isinstance(record.args, tuple):
        message %= tuple(map(safe, record.args))
    # asyncio writes a task's result, or a callback's arguments, into the message itself.
    return message if ours else re.split(r"[\n(<]", message)[0].strip()


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _kind(error: BaseException) -> str:
    """With the database's or the system's code, which tells a full disk from a lost connection."""
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None)
    if isinstance(error, OSError):
        code = errno.errorcode.get(error.errno or 0)
    return f"{type(error).__name__}[{code}]" if code else type(error).__name__


def _with_frames(error: BaseException, label: str) -> str:
    frames = [
        f"{Path(*Path(frame.f_code.co_filename).parts[-2:])}:{line} {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return f"{_kind(error)} ({label}: {' > '.join(frames[-30:])})"


def _quoted(value: str) -> str:
    return (
        value if re.fullmatch(r"[\w.:/@\[\]-]+", value) else json.dumps(value, ensure_ascii=False)
    )
