"""Work that grows with a log, an audience or a request is done once, bounded, or off the loop."""

import asyncio
import json
import threading

import pytest

from adjudicator import v1 as pb
from adjudicator.matches import admission
from adjudicator.record import card_limits, match_log, table_copies
from adjudicator.referee import rewind, views
from adjudicator.server import limits
from adjudicator.server.services import judging
from adjudicator.server.transport import json_codec
from tests.conftest import ROOT, TIMEOUT
from tests.server.connect import post
from tests.server.operating import ANY_PORT
from tests.server.support import PASS, RawMatch, eventually, fails, in_process, run
from tests.tournaments.support import RawTournament

DECK = {"data": min((ROOT / "rulebooks/holobeat/decks").glob("*.txt")).read_bytes()}
LIFE = {"key": "a.life", "value": {"number": 3}}


@pytest.fixture
def beside(tmp_path):
    """Runs a test on a thread. The server's event loop has the main one."""

    async def main(test):
        async with in_process(tmp_path, web=ANY_PORT) as (server, _):
            await asyncio.to_thread(test, server)

    return lambda test: run(main(test))


@pytest.fixture
def calls_of(monkeypatch):
    """Gives a list that gains, at each call of a function, whether it ran on the event loop."""

    def spy(owner, name):
        calls, function = [], getattr(owner, name)

        def spying(*arguments, **keywords):
            calls.append(threading.current_thread() is threading.main_thread())
            return function(*arguments, **keywords)

        monkeypatch.setattr(owner, name, spying)
        return calls

    return spy


def holobeat(server, **creation):
    return RawMatch(server, joining="", creation={"rulebook": "holobeat", **creation})


SLOW_WORK = {
    "rewind": (rewind, "rewind", lambda s: RawMatch(s).act(rewind={"step": 3})),
    "correct": (rewind, "check_correction", lambda s: RawMatch(s).act(correct={"changes": [LIFE]})),
    "preview": (
        rewind,
        "sightings",
        lambda s: RawMatch(s).call("PreviewAct", "organiser", act={"rewind": {"step": 3}}),
    ),
    "what if": (judging, "what_if", lambda s: RawMatch(s).call("WhatIf", "organiser")),
    "replay": (views, "write_update", lambda s: RawMatch(s).replay("a")),
    "join": (admission, "read_list", lambda s: holobeat(s).call("JoinMatch", "a", deck=DECK)),
    "registered deck": (admission, "read_list", lambda s: holobeat(s, decks={"a": DECK})),
    "wide JSON": (
        json_codec,
        "_parse",
        lambda s: post(s, "SubmitMove", "", {"move": {"picks": [{}] * 2_000}}),
    ),
}


@pytest.mark.parametrize("name", SLOW_WORK)
def test_slow_work_stays_off_the_event_loop(beside, calls_of, name):
    owner, function, request = SLOW_WORK[name]
    on_the_loop = calls_of(owner, function)
    beside(request)
    assert set(on_the_loop) == {False}


def test_a_rewind_is_put_into_words_once_for_a_whole_audience(beside, calls_of):
    def test(server):
        match = RawMatch(server)
        streams = [match.call("Watch", "spectator") for _ in range(20)]
        assert {next(stream).update.step for stream in streams} == {3}
        on_the_loop = calls_of(views, "write_table")
        match.act(rewind={"step": 3})
        assert all(next(stream).update.HasField("table") for stream in streams)
        assert on_the_loop == [False]

    beside(test)


def test_reading_a_finished_match_or_an_old_rewind_folds_only_a_stretch(
    beside, calls_of, monkeypatch
):
    def test(server):
        match = RawMatch(server)
        for _ in range(60):
            match.act(note={})
        match.act(rewind={"step": 3})
        match.act(declare="a")
        server.match_service.cache.matches.pop(match.id)
        folded = calls_of(match_log, "facts_of")
        assert match.view().status == pb.STATUS_FINISHED
        assert next(match.call("Watch", "b", after_step=63)).update.HasField("table")
        # The whole log once, by a worker. Then at most a few steps for each of the two tables.
        assert (folded.count(False), folded.count(True) < 15) == (65, True)

    monkeypatch.setattr(table_copies, "SPACING_BYTES", 2_000)
    beside(test)


def test_a_request_with_too_many_items_is_refused_unparsed(beside, calls_of):
    def test(server):
        parsed, picks = calls_of(json_codec, "_parse"), [{}] * (limits.MAX_ITEMS + 1)
        refused = post(server, "SubmitMove", "", json.dumps({"move": {"picks": picks}}).encode())
        assert "50000 fields and list elements" in refused["message"]
        assert not parsed
        with fails("INVALID_ARGUMENT", "50000 fields and list elements"):
            RawMatch(server).submit("a", pb.Move(picks=picks))

    beside(test)


def test_one_seats_deck_lists_are_rationed(beside, monkeypatch):
    go_on, read = threading.Event(), admission.read_list

    def test(server):
        match, other = holobeat(server), RawMatch(server)
        request = pb.JoinMatchRequest(match_id=match.id, idempotency_key="join", deck=DECK)
        metadata = [("authorization", f"Bearer {match.tokens['a']}")]
        most = limits.MAX_WAITING_DECK_LISTS
        try:
            joins = [match.stub.JoinMatch.future(request, metadata=metadata) for _ in range(most)]
            eventually(lambda: server.call_context.in_flight == most)
            with fails("RESOURCE_EXHAUSTED", "deck lists waiting"):
                match.call("JoinMatch", "a", deck=DECK)
            assert other.submit("a", PASS).receipt.step == 4
        finally:
            go_on.set()
        assert {join.result(TIMEOUT).receipt.step for join in joins} == {2}

    monkeypatch.setattr(admission, "read_list", lambda *given: go_on.wait(TIMEOUT) and read(*given))
    beside(test)


def test_a_players_deck_lists_are_rationed_and_keep_no_other_player_waiting(beside, monkeypatch):
    go_on, read = threading.Event(), card_limits.check_in_format
    long = {"data": DECK["data"] + b"\n" * 100}

    def slow_if_long(rulebook, deck_list, allowed):
        if deck_list == long["data"]:
            go_on.wait(10 * TIMEOUT)
        return read(rulebook, deck_list, allowed)

    def test(server):
        event, most = RawTournament(server, 2, rulebook="holobeat"), limits.MAX_WAITING_DECK_LISTS
        one, other = event.players
        request = pb.SetDeckRequest(tournament_id=event.id, idempotency_key="deck", deck=long)
        metadata = [("authorization", f"Bearer {event.tokens[one]}")]
        try:
            sent = [event.stubs[0].SetDeck.future(request, metadata=metadata) for _ in range(most)]
            eventually(lambda: server.call_context.in_flight == most)
            with fails("RESOURCE_EXHAUSTED", "deck lists waiting"):
                event.call("SetDeck", one, deck=DECK)
            assert not event.call("SetDeck", other, deck=DECK).problems
        finally:
            go_on.set()
        assert not any(each.result(TIMEOUT).problems for each in sent)

    monkeypatch.setattr(card_limits, "check_in_format", slow_if_long)
    beside(test)


def test_a_seat_joins_while_anothers_long_lists_are_being_read(beside, monkeypatch):
    go_on, read, held = threading.Event(), admission.read_list, []
    long = {"data": DECK["data"] + b"\n" * 100}

    def slow_if_long(rulebook, deck_list, allowed):
        if deck_list == long["data"]:
            held.append(deck_list)
            go_on.wait(10 * TIMEOUT)
        return read(rulebook, deck_list, allowed)

    def test(server):
        match, most = holobeat(server), limits.MAX_WAITING_DECK_LISTS
        request = pb.JoinMatchRequest(match_id=match.id, idempotency_key="join", deck=long)
        metadata = [("authorization", f"Bearer {match.tokens['a']}")]
        try:
            joins = [match.stub.JoinMatch.future(request, metadata=metadata) for _ in range(most)]
            eventually(lambda: held and server.call_context.in_flight == most)
            assert match.call("JoinMatch", "b", deck=DECK).receipt.step == 2
            assert len(held) == 1
        finally:
            go_on.set()
        assert {join.result(TIMEOUT).receipt.step for join in joins} == {3}

    monkeypatch.setattr(admission, "read_list", slow_if_long)
    beside(test)
