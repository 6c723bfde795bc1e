"""Finds matches by any part of a player's name or a label's value, without reading them all.

`search_texts` has each match's texts. `search_suffixes` has every suffix of each distinct text, so
the texts that hold a word are one range of its key. Both databases can do that with no extension.
"""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.engine.text import loosely
from adjudicator.storage.database import Database, Rows
from adjudicator.storage.index_check import read_summary

# A suffix is cut to so many characters. A longer word is looked up by each of its ends.
SUFFIX_LENGTH: Final = 12
MATCHES_PER_COMMIT: Final = 200
_KATAKANA: Final = {
    code: code + 0x60 for code in (*range(ord("ぁ"), ord("ゖ") + 1), *map(ord, "ゝゞ"))
}
_TEXT_OF_MATCH: Final = "SELECT 1 FROM search_texts WHERE match_id = id"


class Sql(NamedTuple):
    text: str
    parameters: tuple[object, ...]


class Filter(NamedTuple):
    # True of a row of `matches` that fits.
    condition: Sql
    # Each selects the ids of all the matches that fit, and maybe of others.
    lookups: list[Sql]


def exists(query: str, *parameters: object) -> Sql:
    """Not EXISTS, which PostgreSQL turns into a join that is slow while it lacks statistics."""
    return Sql(f"({query} LIMIT 1) IS NOT NULL", parameters)


def holding(database: Database, part: str, *, players_only: bool = False) -> Filter:
    """The matches with a text that holds this part, which is folded."""
    kind = " AND is_player = 1" if players_only else ""
    ends = sorted({part[:SUFFIX_LENGTH].encode(), part[-SUFFIX_LENGTH:].encode()})
    lookup = (
        "SELECT match_id FROM search_suffixes JOIN search_texts USING (digest) "
        "WHERE suffix >= ? AND suffix < ?"
    )
    return Filter(
        exists(f"{_TEXT_OF_MATCH}{kind} AND {database.text_contains}", part.encode()),
        # No UTF-8 has the byte FF.
        [Sql(lookup, (end, end + b"\xff")) for end in ends],
    )


def loosely_labelled(name: str, value: str) -> Filter:
    digest = _digest(name, folded(value))
    return Filter(
        exists(f"{_TEXT_OF_MATCH} AND digest = ?", digest),
        [Sql("SELECT match_id FROM search_texts WHERE digest = ?", (digest,))],
    )


def folded(text: str) -> str:
    """Without width, case and spacing, and with hiragana as katakana."""
    return loosely(text).translate(_KATAKANA)


def tables(matches: Iterable[pb.MatchInfo]) -> dict[str, Rows]:
    """What to write for new matches. Their names and labels never change."""
    texts, distinct = [], {}
    for match in matches:
        named = [*(("", player) for player in match.players.values()), *match.labels.items()]
        # Every match has a row, by which `add_missing` knows that it is done.
        for label, written in named or [("", "")]:
            text = folded(written)
            distinct[digest := _digest(label, text)] = text
            texts.append((match.id, digest, int(not label), text.encode()))
    suffixes = {
        (text[start : start + SUFFIX_LENGTH].encode(), digest)
        for digest, text in distinct.items()
        for start in range(len(text))
    }
    # In one order everywhere, so that two servers' commits can't deadlock.
    return {"search_texts": sorted(texts), "search_suffixes": sorted(suffixes)}


def add_missing(database: Database) -> None:
    """Index the matches of an older release. Every server does so before it serves.

    It goes in order and commits as it goes, so after a crash it carries on from the last one done.
    """
    with database.long_running():
        done = database.query(
            f"SELECT number FROM matches WHERE {exists(_TEXT_OF_MATCH).text} "
            "ORDER BY number DESC LIMIT 1"
        )
        after = done[0][0] if done else 0
        batch = "SELECT number, id, summary FROM matches WHERE number > ? ORDER BY number LIMIT ?"
        while rows := database.query(batch, after, MATCHES_PER_COMMIT):
            matches = [read_summary(id, summary).match for _, id, summary in rows]
            database.insert_events([], **tables(matches))
            after = rows[-1][0]


def _digest(label: str, text: str) -> bytes:
    """Stands for a folded text under its label, or under none for a player's name."""
    return blake2b(f"{label}\n{text}".encode(), digest_size=12).digest()
