"""Decks over gRPC, and in the record."""

import asyncio
from random import Random

import pytest

from adjudicator import v1 as pb
from adjudicator.catalog.decks import shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import AsyncClient, Client, IllegalDeck, ServiceError, random_move
from adjudicator.engine.rulebook import Rulebook
from adjudicator.record.match_log import MatchLog
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from adjudicator.v1.rulebooks_service_pb2_grpc import RulebooksServiceStub
from tests.conformance.driver import SIGNER, Driver, other_code
from tests.conftest import TOKEN
from tests.server.support import as_caller, channel_to, fails, run, stored_links

REGISTRY = GameRegistry()
HOLOBEAT = REGISTRY.get("holobeat")
RED, GREEN = (
    shipped_decks(REGISTRY, "holobeat")[f"{colour}-starter"].read_text(encoding="utf-8")
    for colour in ("red", "green")
)


def test_the_starters_play_a_whole_match_that_audits_sound(own_server, cli):
    async def play(client, match_id, deck):
        dice = Random(0)
        async with await client.join(match_id, deck) as seat:
            async for decision in seat.decisions():
                await seat.submit(random_move(decision, dice))
            return seat.view.result.winner

    async def match():
        async with AsyncClient(own_server.address, TOKEN) as organiser:
            made = await organiser.create_match("holobeat")
            return await asyncio.gather(
                play(organiser.with_token(made.token_a), made.match.id, RED),
                play(organiser.with_token(made.token_b), made.match.id, GREEN.encode("utf-16")),
            )

    a, b = run(match())
    assert a == b and a in ("a", "b", "draw")
    assert cli("simulate", "holobeat", "--matches", 1, "--server", own_server.address).status == 0
    own_server.restart(cold=True)
    audited = cli("audit", "--server", own_server.address, "--json")
    assert [line["verdict"] for line in audited.lines] == ["sound", "sound"]


def test_a_bad_deck_changes_nothing_and_a_good_one_stays_secret(server):
    with Client(server.address, TOKEN) as organiser:
        made = organiser.create_match("holobeat")
        id, a = made.match.id, organiser.with_token(made.token_a)
        typo = RED.replace("レオまる", "レオまろ")
        for deck, rules in ((None, ["deck.missing"]), (typo, ["deck.unknown_card", "deck.size"])):
            with pytest.raises(IllegalDeck) as raised:
                a.join(id, deck)
            assert [problem.rule for problem in raised.value.problems] == rules
        assert raised.value.problems == list(a.check_deck("holobeat", typo).problems)
        assert len(stored_links(server, id)) == 1
        assert a.check_deck("holobeat", RED).legal

        a.join(id, RED).close()
        assert stored_links(server, id)[1].entry.join.deck_list == RED.encode()
        b = organiser.with_token(made.token_b)
        b.join(id, GREEN).close()
        cards = [
            HOLOBEAT.definitions.card_named(name) for name in a.check_deck("holobeat", RED).cards
        ]
        for viewer in (b, organiser.with_token(made.spectator_token)):
            told = b"".join(
                each.SerializeToString() for each in [viewer.get(id), *viewer.replay(id)]
            )
            assert not [c for c in cards if c.id.encode() in told or c.name.encode() in told]


def test_a_join_is_retried_in_either_form_but_not_with_another_list(server):
    with Client(server.address, TOKEN) as organiser, channel_to(server) as channel:
        made = organiser.create_match("holobeat")

        def join(**deck):
            request = pb.JoinMatchRequest(match_id=made.match.id, idempotency_key="k", deck=deck)
            return MatchesServiceStub(channel).JoinMatch(request, **as_caller(made.token_a))

        assert join(text=RED).receipt == join(data=RED.encode()).receipt != pb.Receipt()
        with fails("ALREADY_EXISTS", "different request"):
            join(text=GREEN)


def test_a_game_without_decks_takes_none(server):
    with Client(server.address, TOKEN) as organiser:
        made = organiser.create_match("highlander")
        with pytest.raises(ServiceError, match="without decks"):
            organiser.with_token(made.token_a).join(made.match.id, RED)
        with pytest.raises(ServiceError, match="without decks"):
            organiser.check_deck("highlander", RED)


def test_a_ruling_from_set_up_deals_shipped_decks(server):
    request = pb.RuleOnPositionRequest(rulebook="holobeat", decks={"b": {"cards": ["20 レオまる"]}})
    with channel_to(server) as channel:
        zones = RulebooksServiceStub(channel).RuleOnPosition(request).position.zones
    assert sum(zone.size for zone in zones.values()) == 70


@pytest.mark.parametrize(
    ("swapped", "code", "verdict"),
    [
        ("deck", HOLOBEAT.code, pb.VERDICT_ALTERED),
        ("deck", other_code(HOLOBEAT), pb.VERDICT_UNVERIFIED),
        ("deck_list", other_code(HOLOBEAT), pb.VERDICT_ALTERED),
    ],
    ids=["deck", "deck-under-other-code", "list"],
)
def test_the_audit_finds_a_swapped_deck(swapped, code, verdict):
    driver = Driver(HOLOBEAT)
    opening, a, b = driver.entries
    if swapped == "deck":
        a.join.deck.CopyFrom(b.join.deck)
    else:
        a.join.deck_list = b.join.deck_list
    match_log = MatchLog(opening)
    for entry in (opening, a):
        match_log.add(match_log.seal(entry, SIGNER))
    today = Rulebook(HOLOBEAT.edition, HOLOBEAT.definitions, code)
    assert driver.audit(match_log.stored, rulebook=today).verdict == verdict
