"""The tests in this folder run on both stores."""

from tests.both_stores import database, match, server, store

__all__ = ["database", "match", "server", "store"]
