"""Voiding and reopening a match with the `judge` command, as seats and listings then find it."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

from adjudicator import v1 as pb
from tests.cli.test_judging_commands import desk  # noqa: F401
from tests.conftest import TIMEOUT
from tests.server.support import eventually, fresh


def test_a_void_ends_a_seats_loop_and_is_listed_with_no_winner(desk, organiser):  # noqa: F811
    event = fresh()
    created = organiser.create_match("highlander", options={"first": "a"}, labels={"event": event})
    match, listing = created.match.id, ("matches", "--label", f"event={event}")
    _, b = (organiser.with_token(t).join(match) for t in (created.token_a, created.token_b))
    with ThreadPoolExecutor() as threads:
        loop = threads.submit(list, b.decisions())
        done = desk("judge", "void", match, "--reason", "Wrong pairing")
        assert loop.result(TIMEOUT) == []
    assert "Now: void." in done.out
    [line] = desk(*listing, "--json").lines
    assert (line["state"], line["winner"], line["ending"]) == ("finished", None, "void")
    [row] = csv.DictReader(io.StringIO(desk(*listing, "--csv").out))
    assert (row["winner"], row["ending"]) == ("", "void")
    assert "無効試合" in desk(*listing, "--lang", "ja").out
    replay = desk("replay", match).out
    assert "voids the match" in replay and "Result: void" in replay


def test_a_player_who_turns_up_after_a_no_show_plays(desk, organiser):  # noqa: F811
    created = organiser.create_match("highlander", clocks={"join_seconds": 1})
    match = created.match.id
    eventually(lambda: organiser.replay(match)[-1].result.ending == pb.ENDING_NO_SHOW)
    assert (
        "Now: waiting for players."
        in desk("judge", "reopen", match, "--reason", "Train was late").out
    )
    # The deadline is as short as before, so on a slow machine it may pass again.
    while desk("judge", "extend", match, "--seconds", 600, "--reason", "On the way").status:
        assert desk("judge", "reopen", match, "--reason", "Again").status == 0
    _, b = (organiser.with_token(t).join(match) for t in (created.token_a, created.token_b))
    assert b.view.status == pb.STATUS_RUNNING
