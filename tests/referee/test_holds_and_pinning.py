"""Held matches, pinned definitions, the audit's verdicts and the limit on refusals."""

from dataclasses import replace

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator import v1 as pb
from adjudicator.audit.entries import audit
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import move
from adjudicator.engine.rulebook import Procedure, Rulebook
from adjudicator.engine.seats import JUDGE, SPECTATOR
from adjudicator.matches.errors import OverLimit
from adjudicator.record.crypto import Signer
from adjudicator.record.match_log import Link, MatchLog
from adjudicator.record.pinning import pin, unpin
from adjudicator.referee import views
from adjudicator.referee.rulebook_cache import RulebookCache
from tests.conformance.driver import KEYS, SIGNER, Driver, other_code, repeat

REGISTRY = GameRegistry()
HIGHLANDER = REGISTRY.get("highlander")
DEFINITIONS = HIGHLANDER.definitions
PASS, CONCEDE = move("pass"), move("concede")
STRANGER = Signer(Ed25519PrivateKey.from_private_bytes(bytes(32)))


def overriding(name: str, body, code=None) -> Rulebook:
    edition = HIGHLANDER.edition
    procedures = [*edition.procedures, Procedure(name, HIGHLANDER.procedures[name].rule, body)]
    return Rulebook(
        replace(edition, procedures=procedures), DEFINITIONS, code or other_code(HIGHLANDER)
    )


def raises(game):
    game.set("a.life", 1, "turn.end")
    raise KeyError("a hidden card")


def loops(game):
    game.set("a.life", game.table.values["a.life"] + 1, "turn.end")
    return HIGHLANDER.procedures["end_phase"]


def cites_no_rule(game):
    game.set("a.life", 1, "no.such.rule")
    return HIGHLANDER.procedures["draw_phase"]


def after_a_turn(rulebook: Rulebook) -> Driver:
    driver = Driver(rulebook, first="a")
    driver.submit("a", PASS)
    driver.submit("b", PASS)
    return driver


@pytest.fixture(scope="module")
def played() -> Driver:
    driver = Driver(HIGHLANDER)
    list(driver.play(1000))
    assert driver.match.match_log.standing.status == pb.STATUS_FINISHED
    return driver


@pytest.mark.parametrize("body", [raises, loops, cites_no_rule])
def test_a_broken_rulebook_holds_the_match_and_stores_none_of_the_move(body):
    driver = after_a_turn(overriding("end_phase", body))
    failed = driver.entries[-1]
    assert failed.submission.move == PASS and failed.outcome.fault and not failed.outcome.facts
    for name, (*_, before, after) in driver.sent.items():
        assert after.snapshot.status == pb.STATUS_HELD
        assert after.snapshot.table == before.snapshot.table
        assert bool(after.update.fault) == (name == "judge")
    assert driver.submit("b", PASS).entry_view.entry.outcome.refusal.rule == "match.held"
    assert driver.restored().snapshot(JUDGE) == driver.match.snapshot(JUDGE)

    driver.submit("a", CONCEDE)
    *_, last = views.replay(driver.match.match_log, DEFINITIONS, SPECTATOR)
    assert (last.status, last.result.winner) == (pb.STATUS_FINISHED, "b")
    assert last.table.values["a.life"].number == 10
    assert driver.audit().verdict == pb.VERDICT_SOUND


def test_a_restore_that_disagrees_with_the_log_holds_the_match():
    def asks_differently(game):
        game.set("a.life", 3, "turn.main")
        return (yield from HIGHLANDER.procedures["play_or_pass"].body(game))

    driver = after_a_turn(HIGHLANDER)
    match = driver.restored(rulebook=overriding("play_or_pass", asks_differently))
    assert match.match_log.standing.status == pb.STATUS_HELD
    assert match.match_log.stored[:-1] == driver.match.match_log.stored
    assert "step 5" in match.match_log.entry_at(6).outcome.fault
    assert match.snapshot(JUDGE).table == driver.match.snapshot(JUDGE).table


def test_a_changed_card_pool_does_not_alter_a_stored_match(played):
    harmless = {"attributes": {"effect": [{"do": "gain", "amount": 9}]}}
    cards = {id: card.model_copy(update=harmless) for id, card in DEFINITIONS.cards.items()}
    del cards["gun"]
    today = HIGHLANDER.with_definitions(DEFINITIONS.with_cards(cards))
    assert pin(today.definitions).hash != played.match.pinned.hash
    match = played.restored(3, today)
    assert [repeat(match, entry) for entry in played.entries[3:]] == played.entries[3:]
    assert played.audit(rulebook=today).verdict == pb.VERDICT_SOUND


@pytest.mark.parametrize("rulebook", REGISTRY.all(), ids=lambda rulebook: rulebook.definitions.id)
def test_pinned_definitions_read_back_whole_and_in_order(rulebook):
    pinned = pin(rulebook.definitions)
    again = unpin(pinned.data).definitions
    unpinned = {"move_cap", "other_ids"}
    assert again.model_dump(exclude=unpinned) == rulebook.definitions.model_dump(exclude=unpinned)
    for part in ("cards", "zones", "values", "marks", "moves", "options", "rules"):
        assert list(getattr(again, part)) == list(getattr(rulebook.definitions, part))
    assert pin(again).hash == pinned.hash


def resigned(entries: list[pb.Entry], signer: Signer = SIGNER) -> list[bytes]:
    """What an operator who holds the key could store."""
    match_log = MatchLog(entries[0])
    for entry in entries:
        match_log.add(match_log.seal(entry, signer))
    return match_log.stored


def assert_altered(found, cause):
    assert found.verdict == pb.VERDICT_ALTERED
    assert cause in found.problems[-1]


def test_signing_the_same_entries_again_is_sound(played):
    assert played.audit(resigned(played.entries)).verdict == pb.VERDICT_SOUND


@pytest.mark.parametrize("index", [0, 1, 4, -1])
def test_any_changed_byte_is_found(played, index):
    stored = played.match.match_log.stored[:6]
    for place in range(len(stored[index])):
        changed = bytearray(stored[index])
        changed[place] ^= 1
        log = list(stored)
        log[index] = bytes(changed)
        assert played.audit(log).verdict == pb.VERDICT_ALTERED, place


def test_a_dropped_entry_is_found(played):
    stored = played.match.match_log.stored
    assert_altered(played.audit(stored[:4] + stored[5:]), "step 5: the hash chain is broken")
    assert_altered(played.audit(stored[1:]), "does not begin")
    assert_altered(played.audit([]), "empty")
    entries = played.entries
    assert_altered(played.audit(resigned(entries[:4] + entries[5:])), "step 5")


def test_a_wrong_key_is_found(played):
    assert_altered(played.audit(resigned(played.entries, STRANGER)), "unknown key")
    assert_altered(played.audit(keys={SIGNER.key_id: STRANGER.public_key}), "signature")


def test_swapped_definitions_are_found(played):
    other = pin(DEFINITIONS.with_cards({})).data
    match = played.match
    found = audit(
        match.id, match.match_log.stored, lambda _: other, KEYS, RulebookCache(REGISTRY.get)
    )
    assert_altered(found, "not those that the match pinned")


def facts_with(entry: pb.Entry, kind: str):
    return [getattr(each.fact, kind) for each in entry.outcome.facts if each.fact.HasField(kind)]


def stack_the_shuffle(entries):
    facts_with(entries[2], "shuffled")[0].order.reverse()


def fix_the_lot(entries):
    facts_with(entries[2], "lot_drawn")[0].result ^= 1


def swap_random_bytes(entries):
    entries[1].join.random = bytes(32)


def swap_a_move(entries):
    entries[4].submission.move.CopyFrom(CONCEDE)


def forge_the_winner(entries):
    result = entries[-1].outcome.standing.result
    result.winner = facts_with(entries[-1], "ended")[0].winner = "ab".replace(result.winner, "")


@pytest.mark.parametrize(
    ("forge", "cause"),
    [
        (stack_the_shuffle, "step 3: shuffle 0"),
        (fix_the_lot, "step 3: shuffle 1"),
        (swap_random_bytes, "step 2: the request logged for seat a"),
        (swap_a_move, "step 5: the request logged"),
        (forge_the_winner, "not what the rules give"),
    ],
)
def test_a_forged_log_is_found_although_it_is_signed(played, forge, cause):
    forge(entries := played.entries)
    assert_altered(played.audit(resigned(entries)), cause)


def test_a_difference_under_other_code_is_unverified_not_altered():
    def heals(game):
        game.set("a.life", 11, "turn.end")
        return HIGHLANDER.procedures["end_phase"].body(game)

    driver = after_a_turn(overriding("end_phase", heals))
    found = driver.audit(rulebook=HIGHLANDER)
    assert found.verdict == pb.VERDICT_UNVERIFIED
    version = Link.read(driver.match.match_log.stored[0]).entry.code.version
    assert "unverified from step 5" in found.problems[0] and version in found.problems[0]

    same_digest = after_a_turn(overriding("end_phase", heals, HIGHLANDER.code))
    assert_altered(same_digest.audit(rulebook=HIGHLANDER), "step 5")


def test_other_code_does_not_excuse_a_stacked_shuffle(played):
    stack_the_shuffle(entries := played.entries)
    entries[0].code.digest = b"other code"
    assert_altered(played.audit(resigned(entries)), "shuffle 0")


def test_only_twenty_refusals_are_logged_for_a_seat_and_a_decision():
    driver, illegal = Driver(HIGHLANDER, first="a"), move("choose")
    for _ in range(20):
        assert driver.submit("a", illegal).entry_view.entry.outcome.HasField("refusal")
    with pytest.raises(OverLimit):
        driver.submit("a", illegal)
    assert len(driver.entries) == 3 + 20
    driver.match = driver.restored()
    with pytest.raises(OverLimit):
        driver.submit("a", illegal)
    assert driver.submit("b", PASS).entry_view.entry.outcome.HasField("refusal")
    assert driver.submit("a", PASS).receipt.step == 4
    assert driver.submit("a", illegal).entry_view.entry.outcome.HasField("refusal")
