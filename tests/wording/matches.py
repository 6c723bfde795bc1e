"""Random matches of every game, and those that release 1.0.0 stored, in every viewpoint's words."""

from functools import cache

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.engine.seats import VIEWPOINTS
from adjudicator.record import bundle
from adjudicator.wording.names import Names
from adjudicator.wording.narrator import Narrator, worded_replay
from tests.conformance.driver import Driver
from tests.conftest import ROOT

REGISTRY = GameRegistry()
EDITIONS = [f"{r.definitions.id}@{r.definitions.edition}" for r in REGISTRY.all()]
STORED = sorted(path.name for path in (ROOT / "tests/frozen/format_1").glob("*.bundle"))
MOVES = 150


@cache
def played(edition, number=0, moves=MOVES):
    """The log, its names, and the words for each decision as its seat was offered it."""
    rulebook = REGISTRY.get(edition)
    driver, names = Driver(rulebook, number, viewers="ab"), Names(rulebook.definitions)
    offered = []
    for decision in driver.play(moves):
        snapshot = driver.sent[decision.seat][-1].snapshot
        offered.append(Narrator(names, VIEWPOINTS[decision.seat]).word(snapshot))
    return driver.match.match_log, names, offered


@cache
def match(name):
    if name in EDITIONS:
        return played(name)
    match_log, pinned = bundle.read_log((ROOT / "tests/frozen/format_1" / name).read_bytes())
    return match_log, Names.of_match(pinned.definitions, REGISTRY.get), []


@cache
def told(name, viewpoint):
    match_log, names, _ = match(name)
    updates = worded_replay(match_log, names, VIEWPOINTS[viewpoint], min(match_log.step, MOVES))
    return [update for update in updates if not (update.HasField("refusal") or update.look)]


def texts(message):
    """Every Text in a message, however deep."""
    if isinstance(message, pb.Text):
        yield message
        return
    for field, value in message.ListFields():
        if field.message_type:
            is_map = field.message_type.GetOptions().map_entry
            for each in value.values() if is_map else value if field.is_repeated else [value]:
                yield from texts(each)
