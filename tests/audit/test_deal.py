"""Each deck lies as docs/record.md says before its first shuffle. Only protobuf reads the log."""

from collections import defaultdict

import pytest

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.record.bundle import MAGIC, write_bundle
from tests.conformance.driver import SIGNER, Driver
from tests.conftest import ROOT

REGISTRY = GameRegistry()
# Those that are named for an edition of one of our games.
FROZEN = sorted((ROOT / "tests/frozen").glob("format_*/*@*.bundle"))


def check_deal(data):
    bundle = pb.Bundle.FromString(data[len(MAGIC) : -64])
    log = [pb.Entry.FromString(pb.SealedEntry.FromString(each).entry) for each in bundle.entries]
    joins = [entry for entry in log if entry.HasField("join")]
    brought = {entry.seat: entry.join for entry in joins} | dict(log[0].opening.decks)
    expected = {
        f"{seat}.deck": sorted(section.cards, key=str.encode)
        for seat, join in brought.items()
        for section in join.deck.sections
        if section.id == "main"
    } or {"deck": [card.id for card in pb.Rulebook.FromString(bundle.definitions).cards]}
    zones, before_shuffle = defaultdict(list), {}
    for fact in (stored.fact for stored in joins[-1].outcome.facts):
        if fact.HasField("created"):
            zones[fact.created.zone].insert(fact.created.index, fact.created.card.kind)
        elif fact.HasField("shuffled"):
            before_shuffle.setdefault(fact.shuffled.zone, list(zones[fact.shuffled.zone]))
        elif fact.HasField("moved"):
            assert fact.moved.origin in before_shuffle
    assert before_shuffle == expected


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_deal(path):
    check_deal(path.read_bytes())


@pytest.mark.parametrize("name", sorted({path.stem for path in FROZEN}))
def test_a_new_deal(name):
    match = Driver(REGISTRY.get(name), viewers=()).match
    check_deal(write_bundle(match.match_log, match.pinned.data, SIGNER))
