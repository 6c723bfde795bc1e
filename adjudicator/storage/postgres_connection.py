"""One connection to PostgreSQL, which behaves the same however the database is configured."""

from contextlib import suppress
from typing import Any, Final, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.errors import Diagnostic
from psycopg.pq import TransactionStatus

from adjudicator.storage.errors import StoreUnavailable

T = TypeVar("T")
# The URL may override these. They find a database that has gone without a word.
DEFAULTS: Final = {
    "application_name": "adjudicator",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 15_000,
}
ANSWER_SECONDS: Final = 4
# For work that grows with the whole store.
LONG_ANSWER_SECONDS: Final = 3_600
CANCEL_SECONDS: Final = 0.5
# What a session sets outlasts a reload of the database's configuration.
SESSION: Final = {
    # PostgreSQL reports an unconfirmed commit only as a warning.
    "client_min_messages": "warning",
    # A stricter level would fail the heartbeats that two servers store at once.
    "default_transaction_isolation": "read committed",
    "idle_in_transaction_session_timeout": "0",
    "idle_session_timeout": "0",
    # To compile a search would take longer than to run it.
    "jit": "off",
    "lock_timeout": "5s",
    "statement_timeout": "0",
    "synchronous_commit": "on",
    "transaction_timeout": "0",
}
# The join leaves out the settings that an older PostgreSQL lacks.
SET_SESSION: Final = (
    "SELECT set_config(name, CASE setting WHEN 'remote_apply' THEN setting ELSE wanted END, false) "
    "FROM unnest(%s::text[], %s::text[]) AS session (name, wanted) JOIN pg_settings USING (name)",
    [list(SESSION), list(SESSION.values())],
)
# An empty message changes no table and takes no lock, but its commit waits for the standby.
WAIT_FOR_STANDBY: Final = (
    "SELECT pg_logical_emit_message(true, 'adjudicator', '') "
    "WHERE current_setting('synchronous_standby_names') <> ''"
)


class NoAnswer(psycopg.OperationalError):
    pass


class Connection(psycopg.Connection[Any]):
    """Fails a statement that gets no answer in time, or that the standby has not confirmed."""

    answer_seconds: float = ANSWER_SECONDS
    _unconfirmed = False

    def set_session(self) -> None:
        self.add_notice_handler(self._notice)
        self.execute(*SET_SESSION)

    def wait_for_standby(self) -> None:
        """Once this commits, the synchronous standby has all that was read before it.

        A commit whose wait for the standby is cut short can be read on the primary, though a
        failover would lose it. The standby receives commits in order, so a later one covers it.
        """
        self.execute(WAIT_FOR_STANDBY)

    def wait(self, gen: PQGen[T], *arguments: Any, **keywords: Any) -> T:
        """psycopg waits here for every answer. No limit on the database's side ends a stall."""
        self._unconfirmed = False
        try:
            answer = super().wait(gen, *arguments, **{"timeout": self.answer_seconds} | keywords)
        except psycopg.OperationalError as error:
            # Only after a time-out is the statement still running.
            if error.sqlstate or self.info.transaction_status != TransactionStatus.ACTIVE:
                raise
            # Or a session that waits for the standby would stay, until none could be opened.
            with suppress(psycopg.Error):
                self.cancel_safe(timeout=CANCEL_SECONDS)
            self.pgconn.finish()
            raise NoAnswer(
                f"PostgreSQL or its standby gave no answer in {self.answer_seconds} seconds"
            ) from error
        if self._unconfirmed:
            raise psycopg.OperationalError("PostgreSQL's standby has not confirmed the commit")
        return answer

    def _notice(self, notice: Diagnostic) -> None:
        # The warning has no code of its own, and its text may be translated.
        self._unconfirmed |= notice.source_function == "SyncRepWaitForLSN"


def conninfo_of(url: str, *, read_only: bool) -> str:
    # Of a list of hosts, a writer takes the primary.
    defaults = DEFAULTS if read_only else DEFAULTS | {"target_session_attrs": "read-write"}
    try:
        settings: dict[str, Any] = defaults | conninfo_to_dict(url)
    except (psycopg.Error, ValueError):
        # The driver's message would quote the URL, password and all.
        raise StoreUnavailable(
            "the database's URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME"
        ) from None
    # In the encoding of a database made with no locale, psycopg would return text as bytes.
    return make_conninfo(**settings | {"client_encoding": "UTF8"})


def refuse_shared_sessions(one: Connection, other: Connection) -> None:
    """Behind a transaction pooler, a connection changes sessions or shares one with another."""
    first, second = (
        {each.execute("SELECT pg_backend_pid()").fetchall()[0] for _ in range(3)}
        for each in (one, other)
    )
    if first == second or len(first) + len(second) > 2:
        raise StoreUnavailable(
            "the URL leads to a pooler in transaction or statement mode, which would lose the "
            "session's synchronous_commit and LISTEN; connect directly, or use session mode"
        )
