"""The search index finds what reading every match would find."""

from contextlib import closing
from random import Random

import pytest

from adjudicator import v1 as pb
from adjudicator.storage import index, search
from adjudicator.storage.connect import connect


@pytest.fixture
def opened(database, tmp_path):
    with closing(connect(tmp_path, database)) as opened:
        opened.create_tables()
        yield opened


def store(database, matches):
    rows = [index.Row(pb.MatchSummary(match=match), 0) for match in matches]
    database.insert_events([], **index.tables(rows))


def found(database, **filters):
    page = index.page(database, pb.ListMatchesRequest(**filters), 0, 500)
    return [summary.match.id for summary in page.matches]


@pytest.mark.parametrize("common", [3, index.COMMON], ids=["common words", "rare words"])
def test_any_part_of_any_length_is_found(opened, monkeypatch, common):
    monkeypatch.setattr(index, "COMMON", common)
    monkeypatch.setattr(search, "MATCHES_PER_COMMIT", 7)
    dice = Random(1)
    texts = [["".join(dice.choices("aaa桜🂡", k=30)) for _ in "ab"] for _ in range(40)]
    store(
        opened,
        [
            pb.MatchInfo(id=str(n), players={"a": name}, labels={"event": event})
            for n, (name, event) in enumerate(texts)
        ],
    )
    search.add_missing(opened)
    for length in range(1, 31):
        start = dice.randrange(31 - length)
        part = dice.choice(dice.choice(texts))[start : start + length]
        assert found(opened, player=part) == [str(n) for n, t in enumerate(texts) if part in t[0]]
        assert found(opened, search=part) == [
            str(n) for n, both in enumerate(texts) if any(part in text for text in both)
        ]


def test_a_damaged_row_and_a_match_with_no_names_stop_nothing(opened):
    names = {"damaged": {"a": "Ann"}, "sound": {"a": "Ann"}, "nameless": {}}
    store(opened, [pb.MatchInfo(id=id, players=players) for id, players in names.items()])
    opened.execute("UPDATE matches SET summary = ? WHERE id = 'damaged'", b"\xff\xff")
    search.add_missing(opened)
    assert found(opened, search="ann") == ["sound"]
    opened.insert_events = None  # The next start has nothing to write.
    search.add_missing(opened)
