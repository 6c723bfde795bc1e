"""A seat's copy of a bundle: what it withholds, and that withholding hides no forgery."""

import pytest

from adjudicator import v1 as pb
from adjudicator.audit.entries import audit
from adjudicator.engine.errors import InvalidInput
from adjudicator.record import crypto, private_parts
from adjudicator.record.bundle import read_log, write_bundle
from adjudicator.record.formats import FORMAT_1
from adjudicator.record.match_log import Link, MatchLog
from adjudicator.record.private_parts import copy_for
from tests.audit.test_verify import (
    CONCEDE,
    KEYS,
    MATCH,
    PASS,
    RULEBOOKS,
    SIGNER,
    Operator,
    assert_altered,
    checked,
)

COMPLAINT, REPLY = "I think that b is being coached", "a keeps looking at my screen"


def call(operator, seat, message, key):
    request = pb.CallJudgeRequest(idempotency_key=key, message=message)
    return operator.send(operator.match.call_judge, seat, request)


@pytest.fixture
def operator():
    """Seat a calls at step 4, and b at step 5."""
    operator = call(call(Operator(), "a", COMPLAINT, "the key of a"), "b", REPLY, "the key of b")
    return operator.submit("a", CONCEDE).act(release={})


def bundle_of(operator, entries):
    return write_bundle(operator.match_log, operator.match.pinned.data, SIGNER, entries)


def copy_of(operator, *seats):
    return bundle_of(operator, copy_for(seats, operator.match_log.stored))


def test_a_seats_copy_has_nothing_to_test_a_guess_with(operator):
    sealed, receipt = Link.read(operator.match_log.stored[3]).sealed, operator.receipts[2]
    salt = pb.PrivatePart.FromString(sealed.private_part).salt
    secrets = [COMPLAINT.encode(), b"the key of a", salt, receipt.request_digest, receipt.signature]
    assert len(salt) == 32
    assert [each for each in secrets if each not in copy_of(operator, "a")] == []
    assert [each for each in secrets if each in copy_of(operator, "b")] == []
    assert REPLY.encode() in copy_of(operator, "b")


def test_a_copy_does_not_show_how_long_a_message_is():
    short, long = (call(Operator(), "a", "?" * length, "key") for length in (1, 2_000))
    assert len(copy_of(short, "b")) == len(copy_of(long, "b"))


def test_the_same_words_get_a_new_salt_each_time():
    operator = call(call(Operator(), "a", COMPLAINT, "1"), "a", COMPLAINT, "2")
    parts = [Link.read(each).sealed.private_part for each in operator.match_log.stored[3:]]
    assert len({pb.PrivatePart.FromString(part).salt for part in parts}) == 2


@pytest.mark.parametrize(
    ("seats", "withheld", "read"),
    [
        ("ab", {}, [COMPLAINT, REPLY]),
        ("b", {"a": [4]}, ["", REPLY]),
        ("", {"a": [4], "b": [5]}, ["", ""]),
    ],
)
def test_every_copy_verifies_and_says_what_it_withholds(operator, seats, withheld, read):
    found = checked(data := copy_of(operator, *seats), *operator.receipts)
    assert (found.verdict, found.audit.withheld) == ("sound", withheld)
    assert found.receipts_found == len(operator.receipts)
    match_log, _ = read_log(data)
    assert match_log.head == operator.match_log.head
    assert [match_log.entry_at(step).call.message for step in (4, 5)] == read


def test_a_move_cannot_be_hidden_behind_the_opponents_call(operator):
    entry, sealed, _ = Link.read(operator.match_log.stored[3])
    parked = operator.match_log.receipt(entry, sealed)
    parked.request_digest = crypto.move_digest(MATCH, "b", "key", 3, PASS)
    parked.signature = SIGNER.sign(crypto.signed_part(parked))
    joined = operator.receipts[1]
    assert checked(copy_of(operator, "b"), joined, parked).verdict == "unproven"
    assert_altered(checked(copy_of(operator, *"ab"), joined, parked), "step 4")


def reword(sealed):
    sealed.private_part = sealed.private_part.replace(b"coached", b"helpful")


@pytest.mark.parametrize(
    ("place", "forge"),
    [
        (3, reword),
        (3, lambda sealed: sealed.ClearField("private_part")),
        (5, lambda sealed: setattr(sealed, "private_part", b"\x0a\x01?")),
    ],
)
def test_a_changed_dropped_or_added_private_part_is_found(operator, place, forge):
    entries = list(operator.match_log.stored)
    forge(sealed := pb.SealedEntry.FromString(entries[place]))
    entries[place] = sealed.SerializeToString()
    assert_altered(checked(data := bundle_of(operator, entries)), f"step {place + 1}", "private")
    with pytest.raises(InvalidInput, match="damaged"):
        read_log(data)


def test_only_a_private_entry_may_go_unsigned(operator):
    entries = list(operator.match_log.stored)
    entries[5] = private_parts.withhold(pb.SealedEntry.FromString(entries[5]))
    assert_altered(checked(bundle_of(operator, entries)), "step 6", "signature")


def test_the_store_may_withhold_nothing(operator):
    entries = list(copy_for("b", operator.match_log.stored))
    found = audit(MATCH, entries, lambda _: operator.match.pinned.data, KEYS, RULEBOOKS)
    assert found.verdict == pb.VERDICT_ALTERED and "step 4" in found.problems[0]


def test_format_1_hashes_the_message_itself_so_every_copy_is_whole():
    entries = list(call(Operator(), "a", COMPLAINT, "key").match_log.entries())
    match_log = MatchLog(entries[0], FORMAT_1)
    for entry in entries:
        entry.ClearField("commitment")
        match_log.add(match_log.seal(entry, SIGNER))
    assert COMPLAINT.encode() in Link.read(match_log.stored[3]).sealed.entry
    assert list(copy_for("b", match_log.stored)) == match_log.stored
