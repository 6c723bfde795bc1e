"""The server sends the same wording on every call that asks for it, and none on the others."""

from itertools import islice

import pytest

from adjudicator import v1 as pb
from tests.server.support import as_caller
from tests.web.support import dealt, play


@pytest.fixture(scope="module")
def match(server):
    match = dealt(server, "grid_battle")
    play(match, 25)
    return match


def watched(match, method, count, **fields):
    watch = pb.WatchRequest(match_id=match.id, **fields)
    token = match.tokens["a"]
    if method == "Watch":
        responses = match.stub.Watch(watch, **as_caller(token))
    elif method == "Play":
        responses = match.stub.Play(iter([pb.PlayRequest(watch=watch)]), **as_caller(token))
    else:
        with_tag = pb.TaggedRequest(tag=1, token=token, play=pb.PlayRequest(watch=watch))
        batches = match.stub.PlayMany(
            iter([pb.PlayManyRequest(requests=[with_tag])]), **as_caller(token)
        )
        responses = (each.play for batch in batches for each in batch.responses)
    return [response.update for response in islice(responses, count)]


@pytest.mark.parametrize("method", ["Watch", "Play", "PlayMany"])
def test_a_stream_that_resumes_reads_as_the_replay(match, method):
    replayed = match.replay("a", include_wording=True)[12:]
    streamed = watched(match, method, len(replayed), after_step=12, include_wording=True)
    for one, other in zip(streamed, replayed, strict=True):
        assert one.wording.heading.ja
        assert (one.wording.heading, one.wording.lines) == (
            other.wording.heading,
            other.wording.lines,
        )
    assert not watched(match, method, 1, after_step=12)[0].HasField("wording")


def test_the_words_for_marks_add_up_to_those_of_the_whole_table(match):
    *steps, last = match.replay("a", include_wording=True)
    assert not any(update.HasField("wording") for update in match.replay("a"))
    [whole] = watched(match, "Watch", 1, include_wording=True)
    kept = {}
    for update in (
        *steps,
        *watched(match, "Watch", 1, after_step=last.step - 1, include_wording=True),
    ):
        kept |= update.wording.cards
    on_table = [card.handle for zone in whole.table.zones.values() for card in zone.cards]
    marked = {handle: kept[handle] for handle in on_table if handle in kept and kept[handle].marks}
    assert marked == dict(whole.wording.cards) != {}


def test_a_spectator_is_sent_the_wording_of_a_step_as_it_is_made(server):
    match = dealt(server)
    stream = match.call("Watch", "spectator", include_wording=True)
    assert next(stream).update.wording.waiting.en == "Waiting for a: Play a card or pass"
    match.submit("a", pb.Move(kind="pass"))
    assert next(stream).update.wording.heading == pb.Text(en="a: Pass", ja="a:パス")
    stream.cancel()
