"""Judges, their acts and looks, and what the seats are told of them."""

import pytest

from adjudicator import v1 as pb
from adjudicator.auth.tokens import TokenIssuer
from tests.server.support import PASS, RawMatch, fails, fresh

JUDGE = pb.VIEWPOINT_JUDGE
CORRECTION = {"changes": [{"key": "b.life", "value": {"number": 7}}]}


def test_judges_are_added_revoked_and_added_again_across_a_restart(own_server):
    match = RawMatch(own_server)

    def add(name, key):
        return match.call("AddJudge", "organiser", name=name, idempotency_key=key).token

    def revoke(name, key):
        match.call("RevokeJudge", "organiser", name=name, idempotency_key=key)

    first, other = add("Aoi", "1"), add("蓮", "2")
    revoke("Aoi", "3")
    second = add("Aoi", "4")
    for restart in (False, True):
        if restart:
            own_server.restart()
            match.connect()
        # Retries, of which none undoes what came after it.
        assert [add("Aoi", "1"), add("蓮", "2"), add("Aoi", "4")] == [first, other, second]
        revoke("Aoi", "3")
        assert match.call("ListJudges", "organiser").names == ["蓮", "Aoi"]
        with fails("UNAUTHENTICATED", "revoked"):
            match.act(first, note={})
        assert [match.act(token, note={}).update.judge for token in (second, other)] == [
            "Aoi",
            "蓮",
        ]
    with fails("ALREADY_EXISTS", "already used"):
        add("Ren", "2")
    with fails("FAILED_PRECONDITION", "already a judge"):
        add("ＡＯＩ", "5")
    with fails("FAILED_PRECONDITION", "no judge"):
        revoke("Ren", "5")
    for name in (" ", "Organiser"):
        with fails("INVALID_ARGUMENT", "needs a name"):
            add(name, "5")
    stored = repr(own_server.sql("SELECT * FROM judges"))
    assert "Aoi" in stored and not any(token in stored for token in (first, other, second))


def test_a_judge_whom_a_restore_has_lost_gets_no_later_judges_token(own_server):
    match = RawMatch(own_server)
    lost = match.tokens[match.add_judge()]
    secret = (own_server.data / "token-secret").read_bytes().strip()
    lost_by_release_1_0 = TokenIssuer(secret).token("", "judge", 1)
    own_server.sql("DELETE FROM judges")
    own_server.restart()
    match.connect()
    name = match.add_judge()
    assert match.call("GetCaller", name).name == name
    for token in (lost, lost_by_release_1_0):
        with fails("UNAUTHENTICATED", "revoked"):
            match.call("GetCaller", token)


def test_revoking_a_judge_ends_their_streams(match):
    judge = match.add_judge()
    watch = match.call("Watch", judge, viewpoint=JUDGE)
    next(watch)
    match.call("RevokeJudge", "organiser", name=judge)
    with fails("UNAUTHENTICATED", "revoked"):
        next(watch)


def test_reissuing_a_token_ends_that_seats_streams_only(match):
    with match.playing("a") as play, match.playing("b") as others:
        streams = [play, match.call("Watch", "a")]
        for stream in (*streams, others):
            next(stream)
        token = match.act(reissue_token="a").token
        for stream in streams:
            with fails("UNAUTHENTICATED", "reissued"):
                next(stream)
        assert next(others).update.act.reissue_token == "a"
    assert not match.submit(token, PASS).HasField("refusal")


def test_a_retried_reissue_returns_its_own_token_and_no_later_one(match):
    first, second = (match.act(key=key, reissue_token="a") for key in "12")
    assert first.token != second.token
    assert [match.act(key=key, reissue_token="a") for key in "12"] == [first, second]
    with fails("UNAUTHENTICATED", "reissued"):
        match.view(first.token)
    assert match.call("GetMatch", second.token).seat == "a"


def test_a_retried_create_returns_the_reissued_token(match):
    token = match.act(reissue_token="a").token
    assert match.create().token_a == token


def test_a_correction_that_is_turned_down_counts_as_a_look(match):
    with fails("INVALID_ARGUMENT", "no card on the table"):
        match.act(correct={"changes": [{"card": "銃@removed", "zone": "deck"}]})
    assert [entry.look for entry in match.entries("look")] == ["ActOnMatch"]


def test_an_act_that_is_turned_down_is_not_logged(match):
    log = match.log()
    for reason in ("", " \n\u3000"):
        with fails("INVALID_ARGUMENT", "reason is required"):
            match.act(reason=reason, note={})
        with fails("INVALID_ARGUMENT", "reason is required"):
            act = pb.Act(reason=reason, pause={})
            match.call("ActOnMatches", "organiser", labels={"a": "b"}, act=act)
    with fails("INVALID_ARGUMENT", "no kind"):
        match.act()
    with fails("INVALID_ARGUMENT", "seat"):
        match.act(reissue_token="spectator")
    with fails("FAILED_PRECONDITION", "not finished"):
        match.act(release={})
    with fails("FAILED_PRECONDITION", "step 3"):
        act = pb.Act(reason="because", declare="a")
        match.call("ActOnMatch", "organiser", act=act, expected_step=2)
    assert match.log() == log
    assert not match.submit("a", PASS).HasField("refusal")


def test_acts_are_logged_by_name_and_done_once_across_a_restart(own_server):
    match = RawMatch(own_server)
    judge = match.add_judge()
    match.submit("a", PASS)
    kinds = [{"rewind": {"step": 3}}, {"extend": {"seconds": 5}}, {"declare": "b"}]

    def acts():
        return [match.act(judge, f"key {n}", f"why {n}", **kind) for n, kind in enumerate(kinds)]

    first, log = acts(), match.log()
    own_server.restart()
    match.connect()
    assert acts() == first
    with fails("ALREADY_EXISTS", "already used"):
        match.act(judge, "key 0", note={})
    assert match.log() == log
    # Keys are each caller's own.
    match.act("organiser", "key 0", "mine", note={})
    expected = [*((judge, f"why {n}") for n in range(3)), ("organiser", "mine")]
    assert [(entry.judge, entry.act.reason) for entry in match.entries("act")] == expected
    audit = match.call("AuditMatch", judge)
    assert audit.verdict == pb.VERDICT_SOUND
    assert [(act.judge, act.reason) for act in audit.acts] == expected


def test_looks_at_hidden_cards_are_logged_and_shown_to_judges_only(match):
    judge, views = match.add_judge(), [match.view(role) for role in ("a", "b", "spectator")]
    watch = match.call("Watch", "a", after_step=3)
    for method in ("GetMatch", "Watch", "Replay"):
        for role, eyes in [(judge, "SPECTATOR"), (judge, "UNSPECIFIED"), ("a", "A"), (judge, "B")]:
            reply = match.call(method, role, viewpoint=f"VIEWPOINT_{eyes}")
            if method != "GetMatch":
                next(reply)
    match.call("PreviewAct", judge, act={"rewind": {"step": 3}})
    for method in ("WhatIf", "ExportMatch", "AuditMatch"):
        match.call(method, judge)
    looks = ["GetMatch", "Watch", "Replay", "PreviewAct", "WhatIf", "ExportMatch"]
    assert [match.view(role) for role in ("a", "b", "spectator")] == views
    match.act(declare="a")
    assert next(watch).update.act.declare == "a"
    told = [(u.judge, u.look) for u in match.replay(judge, viewpoint=JUDGE) if u.look]
    assert told == [(judge, look) for look in (*looks, "Replay")]
    for role in ("a", "b", "spectator"):
        assert [update.step for update in match.replay(role)] == [1, 2, 3, 4]


def test_looks_at_a_finished_match_are_logged_until_it_is_released(match):
    def look():
        next(match.call("Watch", "organiser", viewpoint=JUDGE))
        next(match.call("StreamExport", "organiser"))
        match.view("organiser")
        return [entry.look for entry in match.entries("look")]

    match.act(declare="a")
    assert look() == ["Watch", "StreamExport", "GetMatch"]
    match.act(release={})
    assert look() == ["Watch", "StreamExport", "GetMatch"]


def test_both_seats_are_told_of_acts_that_keep_the_decision(match):
    judge, decision = match.add_judge(), match.view().decision.id
    kinds = {"note": {}, "pause": {}, "extend": {"seconds": 9}, "resume": {}}
    with match.playing("a", after_step=3) as a, match.playing("b", after_step=3) as b:
        spectator = match.call("Watch", "spectator", after_step=3)
        for kind, content in {**kinds, "penalty": {"seat": "b"}}.items():
            match.act(judge, reason=(reason := fresh()), **{kind: content})
            for stream, shown in ((a, reason), (b, reason), (spectator, "")):
                update = next(stream).update
                assert (update.judge, update.decision.id) == (judge, decision)
                assert update.act == pb.Act(reason=shown, **{kind: content})
                assert bool(update.decision.options) == (stream is a)
    assert not match.submit("a", PASS, decision=decision).HasField("refusal")


@pytest.mark.parametrize("kind", [{"rewind": {"step": 3}}, {"correct": CORRECTION}], ids=str)
def test_a_rewind_or_correction_brings_a_whole_table_and_a_new_decision(match, kind):
    old = match.submit("a", PASS).update.decision.id
    with match.playing("a", after_step=4) as a, match.playing("b", after_step=4) as b:
        match.act(**kind)
        told = {"a": next(a).update, "b": next(b).update}
    for seat, update in told.items():
        view = match.view(seat)
        assert (update.table, update.decision) == (view.table, view.decision)
        faces = {name for name, z in update.table.zones.items() if any(c.kind for c in z.cards)}
        assert faces == {f"{seat}.hand"}
        assert update.table.values["b.life"].number == (7 if "correct" in kind else 10)
        assert next(match.call("Watch", seat, after_step=4)).update == update
    asked = told["a"].decision
    assert asked.id > old and told[asked.seat].decision.options
    assert match.submit(asked.seat, PASS, decision=old).refusal.rule == "match.stale_decision"
    assert not match.submit(asked.seat, PASS, decision=asked.id).HasField("refusal")
    for seat, update in told.items():
        resumed = match.call("Watch", seat, after_step=3)
        updates = [next(resumed).update for _ in range(3)]
        assert [(u.step, u.HasField("table")) for u in updates] == [(n, n == 5) for n in (4, 5, 6)]
        assert (updates[1].table, updates[1].decision.id) == (update.table, asked.id)


def test_a_call_is_answered_once_and_its_message_is_not_the_other_seats(match):
    def call():
        return match.call("CallJudge", "b", idempotency_key="key", message="I hold 鏡")

    assert call() == call()
    told = {role: match.replay(role)[3:] for role in ("a", "b", "spectator")}
    assert {role: (u.calling, u.call.message) for role, [u] in told.items()} == {
        "a": (["b"], ""),
        "b": (["b"], "I hold 鏡"),
        "spectator": (["b"], ""),
    }
    assert not match.view().clock.running
    match.act(answer_call={})
    assert match.view().clock.running
