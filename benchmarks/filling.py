"""Stores that already hold matches, written as a server would but without the network."""

from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path

from adjudicator import v1 as pb
from adjudicator.auth.tokens import TokenIssuer
from adjudicator.matches.live import LiveMatch
from adjudicator.server.data_folder import for_serving
from benchmarks.in_process import seated
from benchmarks.load import Table


def fill(
    data: Path,
    creations: Iterable[pb.CreateMatchRequest],
    play: Callable[[LiveMatch, int], None],
) -> list[Table]:
    """`play` is given each match, with both seats joined, and its number."""
    tables, waiting = [], enumerate(creations)
    with for_serving(data) as (store, keyring):
        tokens = TokenIssuer(keyring.token_secret)
        while batch := list(islice(waiting, 500)):
            changes = []
            for number, creation in batch:
                play(match := seated(creation, number, keyring.signer), number)
                changes.append(match.take_change())
                tables.append(Table(match.id, {s: tokens.token(match.id, s) for s in "ab"}))
            store.commit(changes)
    return tables
