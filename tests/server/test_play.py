"""Whole matches, and what each caller may do and see."""

import asyncio
from random import Random

import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from adjudicator import v1 as pb
from adjudicator.client import AsyncClient, Client, Refused, move, random_move
from adjudicator.v1.rulebooks_service_pb2_grpc import RulebooksServiceStub
from tests.conftest import ROOT, TOKEN, finish
from tests.server.support import ILLEGAL, PASS, RawMatch, as_caller, channel_to, fails, run, seated


def test_two_short_bots_play_a_match(server, python):
    assert len((ROOT / "examples/bot.py").read_text().splitlines()) <= 15
    with Client(server.address, TOKEN) as organiser:
        created = organiser.create_match("highlander", options={"life": 2})
        bots = [
            python("examples/bot.py", server.address, created.match.id, token)
            for token in (created.token_a, created.token_b)
        ]
        results = [finish(bot) for bot in bots]
        view = organiser.get(created.match.id).view
    assert view.result.ending == pb.ENDING_RULE
    assert results == [(0, f"Winner: {view.result.winner}\n", "")] * 2


def test_the_demo_shows_a_refusal_a_replay_an_audit_and_a_tournament(python):
    demo = finish(python("examples/demo.py"))
    assert (demo.status, demo.err) == (0, "")
    for part in ("Refused:", "[play.from_hand]", " wins", "1 of 1 matches are sound."):
        assert part in demo.out
    assert "Round 4 is paired." in demo.out and " is closed." in demo.out


def test_the_async_client_keeps_its_view_equal_to_the_servers(server):
    async def play(organiser, seat):
        async for decision in seat.decisions():
            assert seat.view == (await organiser.get(seat.match.id, viewpoint=seat.name)).view
            await seat.submit(random_move(decision))
        assert seat.view == (await organiser.get(seat.match.id, viewpoint=seat.name)).view
        assert seat.view.result.ending == pb.ENDING_RULE

    async def main():
        key = (server.data / "public-key.pem").read_bytes()
        async with AsyncClient(server.address, TOKEN, public_key=key) as organiser:
            a, b = await seated(organiser, life=3)
            await asyncio.gather(play(organiser, a), play(organiser, b))
            steps = sorted(receipt.step for receipt in a.receipts + b.receipts)
            assert steps == list(range(2, a.view.step + 1))

    run(main())


def test_a_match_by_unary_calls_and_watch(server):
    match, dice = RawMatch(server, life=3), Random(1)
    watches = {seat: match.call("Watch", seat, after_step=2) for seat in "ab"}
    while (told := {s: next(w).update for s, w in watches.items()})["a"].HasField("decision"):
        seat = told["a"].decision.seat
        assert [s for s in "ab" if told[s].decision.options] == [seat]
        decision = told[seat].decision
        reply = match.submit(seat, random_move(decision, dice), decision=decision.id)
        assert reply.receipt.step == reply.update.step == told[seat].step + 1
    assert told["a"].result == told["b"].result == reply.update.result
    assert reply.update.result.ending == pb.ENDING_RULE
    assert match.submit("a", PASS).refusal.rule == "match.over"
    match.channel.close()


def test_health_and_reflection(server):
    services = {f"adjudicator.v1.{name}Service" for name in ("Rulebooks", "Matches", "Judging")}
    with channel_to(server) as channel:
        for service in ("", *services):
            request = health_pb2.HealthCheckRequest(service=service)
            health = health_pb2_grpc.HealthStub(channel).Check(request)
            assert health.status == health.SERVING
        reflected = ProtoReflectionDescriptorDatabase(channel)
        assert services < set(reflected.get_services())
        file = reflected.FindFileContainingSymbol("adjudicator.v1.MatchesService")
        assert "SubmitMove" in [method.name for method in file.service[0].method]


def test_rulebooks_need_no_token(server):
    with channel_to(server) as channel:
        stub = RulebooksServiceStub(channel)
        games = {game.id: game for game in stub.ListRulebooks(pb.ListRulebooksRequest()).games}
        name = f"highlander@{games['highlander'].editions[-1]}"
        rulebook = stub.GetRulebook(pb.GetRulebookRequest(rulebook=name)).rulebook
        assert len(rulebook.cards) == 25
        assert "play.from_hand" in [rule.id for rule in rulebook.rules]
        with fails("NOT_FOUND", "chess"):
            stub.GetRulebook(pb.GetRulebookRequest(rulebook="chess"))


@pytest.mark.parametrize(("gun", "mirror"), [("gun", "mirror"), ("銃", "鏡")])
def test_rule_on_position(server, gun, mirror):
    moves = [move("play", card=gun), move("play", card=mirror, target=gun), PASS, PASS, ILLEGAL]
    request = pb.RuleOnPositionRequest(
        rulebook="highlander",
        position=pb.Table(
            zones={"a.hand": {"cards": [{"kind": gun}]}, "b.hand": {"cards": [{"kind": mirror}]}},
            values={"turn": {"word": "a"}, "a.life": {"number": 10}, "b.life": {"number": 4}},
        ),
        moves=[pb.SeatMove(seat=s, move=m) for s, m in zip("ababa", moves, strict=True)],
    )
    with channel_to(server) as channel:
        ruling = RulebooksServiceStub(channel).RuleOnPosition(request)
    assert (ruling.accepted, ruling.refusal.rule) == (4, "play.from_hand")
    assert [ruling.position.values[f"{seat}.life"].number for seat in "ab"] == [5, 4]
    assert [card.kind for card in ruling.position.zones["deck"].cards] == ["mirror", "gun"]


@pytest.mark.parametrize("field", ["id", "name"])
def test_a_card_goes_by_its_id_or_its_japanese_name(match, field):
    with Client(match.server.address, match.tokens["a"]) as client, client.join(match.id) as seat:
        cards = {card.id: card for card in client.rulebook("highlander").cards}
        kind = seat.view.table.zones["a.hand"].cards[0].kind
        # Playable on an empty chain, whatever it is.
        seat.submit(move("play", card=getattr(cards[kind], field)))
        assert [card.kind for card in seat.view.table.zones["chain"].cards] == [kind]


def test_check_says_what_submit_would_and_makes_no_entry(match):
    with Client(match.server.address, match.tokens["a"]) as client, client.join(match.id) as seat:
        before = match.log()
        assert seat.check(PASS) is None
        refusal = seat.check(ILLEGAL)
        assert match.log() == before
        with pytest.raises(Refused) as refused:
            seat.submit(ILLEGAL)
    assert (refused.value.rule, refused.value.message) == (refusal.rule, refusal.message)
    assert refusal.message.en and refusal.message.ja
    assert len(match.log()) == len(before) + 1


@pytest.mark.parametrize(
    ("role", "hands", "refusals"),
    [("a", "a", "a"), ("b", "b", ""), ("spectator", "", ""), ("organiser", "ab", "a")],
)
def test_replay_to_a_step_shows_what_the_viewer_saw(match, role, hands, refusals):
    match.submit("a", ILLEGAL)
    match.submit("a", PASS)
    then = match.view(role)
    match.submit("b", PASS)
    viewpoint = pb.VIEWPOINT_JUDGE if role == "organiser" else None
    updates = match.replay(role, viewpoint=viewpoint, to_step=then.step)
    assert [u.step for u in updates if not (u.HasField("refusal") or u.look)] == [1, 2, 3, 4]
    assert [u.step for u in updates if u.look] == [4] * (role == "organiser")
    assert "".join(u.seat for u in updates if u.HasField("refusal")) == refusals
    assert updates[-1].table == then.table != match.view(role).table
    faces = {name for name, zone in then.table.zones.items() if any(c.kind for c in zone.cards)}
    assert faces - {"deck"} == {f"{seat}.hand" for seat in hands}
    assert ("deck" in faces) == (role == "organiser")


def test_each_token_is_good_for_its_own_role_and_match_only(server, match):
    other, before = RawMatch(server), match.log()
    for role in ("spectator", "organiser"):
        with fails("PERMISSION_DENIED", "a seat's token"):
            match.submit(role, PASS)
    with fails("PERMISSION_DENIED", f"for match {other.id}"):
        match.submit(other.tokens["a"], PASS)
    for method in ("GetMatch", "Watch", "Replay"):
        for role, viewpoint in [("a", "B"), ("b", "JUDGE"), ("spectator", "A")]:
            with fails("PERMISSION_DENIED", "viewpoint"):
                next(match.call(method, role, viewpoint=f"VIEWPOINT_{viewpoint}"))
    judging = match.judging
    for method, request in [
        (match.stub.CreateMatch, match.creation),
        (judging.ListMatches, pb.ListMatchesRequest()),
        (judging.AuditMatch, pb.AuditMatchRequest(match_id=match.id)),
    ]:
        with fails("PERMISSION_DENIED", "organiser"):
            method(request, **as_caller(match.tokens["a"]))
    assert match.log() == before
    stored = b"".join(link.stored for link in before)
    assert not any(token.encode() in stored for token in match.tokens.values())
