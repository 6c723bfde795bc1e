"""All that an operator can set about a server."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from adjudicator.matches.service import MAX_ENTRIES


class CannotServe(Exception):
    pass


@dataclass(frozen=True)
class Settings:
    data: Path = Path("data")
    # A PostgreSQL URL, or empty for SQLite in `data`.
    database: str = field(default="", repr=False)
    cards: Path | None = None
    listen: str = "127.0.0.1:50051"
    web: str = ""
    allow_origin: Collection[str] = ()
    metrics: str = ""
    tls_cert: Path | None = None
    tls_key: Path | None = None
    insecure: bool = False
    log_format: str = "text"
    log_level: str = "warning"
    max_entries: int = MAX_ENTRIES
    max_call_rate: int = 1_000
    max_streams: int = 100
    # The organiser's. If it is empty, the keyring has one.
    token: str = field(default="", repr=False)

    @property
    def store_name(self) -> str:
        """Where the matches are, in words that are safe to print."""
        if not self.database:
            return str(self.data)
        return re.sub(r"://[^/]*@", "://", self.database).partition("?")[0]

    def without_password(self, text: str) -> str:
        """The database's driver quotes the URL in some of its errors."""
        passwords = re.findall(r"://[^:/]*:([^/]+)@", self.database)
        passwords += re.findall(r"password=([^&]+)", self.database)
        for password in sorted({*passwords, *map(unquote, passwords)}, key=len, reverse=True):
            text = text.replace(password, "***")
        return text
