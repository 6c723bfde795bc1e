"""Checks where an operator says that the data is."""

import re


def check_path(text: str) -> str:
    # An unset shell variable would otherwise mean the current folder.
    if not text:
        raise ValueError("expected a path")
    if "://" in text:
        raise ValueError("expected a path, not a URL")
    return text


def check_database_url(text: str) -> str:
    """The errors don't quote the URL, as it may hold a password."""
    if not text.startswith(("postgresql://", "postgres://")):
        raise ValueError("expected a URL such as postgresql://USER:PASSWORD@HOST/DATABASE")
    # The driver would take part of the password for the host or the database, and print it.
    if not re.fullmatch(r"\w+://([^@/]*@)?[^@]*", text):
        raise ValueError("in a password or parameter, write @ as %40 and / as %2F")
    return text
