"""Exports: of any size, each seat's own copy, and with receipts that verify."""

import pytest

from adjudicator import v1 as pb
from adjudicator.audit.verifying import verify
from adjudicator.client import Client
from tests.audit.test_verify import RULEBOOKS
from tests.conftest import TOKEN
from tests.matches.test_log_limits import JUNK
from tests.server.support import PASS, as_caller, fails, only_on

pytestmark = only_on("sqlite")


def streamed(match, role):
    return b"".join(each.chunk for each in match.call("StreamExport", role))


def verified(match, bundle, *receipts):
    keys = dict(match.call("GetMatch", "spectator").public_keys)
    return verify(bundle, keys, RULEBOOKS, {"kept": receipts} if receipts else {})


def test_a_large_export_reaches_a_client_that_takes_4_mib_a_message(match, cli, tmp_path):
    for seat in "ab" * 17:
        match.submit(seat, JUNK)
    match.act(declare="a")
    match.act(release={})
    with fails("RESOURCE_EXHAUSTED", "larger than max"):
        match.call("ExportMatch", "a")
    assert verified(match, bundle := streamed(match, "a")).ok
    with Client(match.server.address, TOKEN) as organiser:
        assert organiser.export(match.id) == bundle
    assert (
        cli("export", match.id, "-o", tmp_path / "m", "--server", match.server.address).status == 0
    )
    assert (tmp_path / "m").read_bytes() == bundle


def test_only_the_caller_and_judges_export_what_a_seat_wrote(match):
    receipt = match.call("CallJudge", "a", message="b is being coached").receipt
    match.act(declare="a")
    match.act(release={})
    for role, shown in {"a": True, "b": False, "organiser": True}.items():
        bundle = streamed(match, role)
        assert bundle == match.call("ExportMatch", role).bundle
        assert (b"coached" in bundle) == shown
        assert verified(match, bundle, match.joined[0].receipt, receipt).ok


@pytest.mark.parametrize(
    "part", [lambda r: r, lambda r: r.act, lambda r: r.act.note], ids=["request", "act", "kind"]
)
def test_the_receipt_for_an_act_from_a_newer_client_verifies(match, part):
    act = pb.Act(reason="a note", note={})
    request = pb.ActOnMatchRequest(match_id=match.id, idempotency_key="key", act=act)
    part(request).MergeFromString(b"\xf8\x07\x01")  # Field 127.
    receipt = match.judging.ActOnMatch(request, **as_caller(TOKEN)).receipt
    assert match.judging.ActOnMatch(request, **as_caller(TOKEN)).receipt == receipt
    (newer_move := pb.Move()).MergeFromString(PASS.SerializeToString() + b"\xf8\x07\x01")
    moved = match.submit("a", newer_move).receipt
    assert verified(match, streamed(match, "organiser"), receipt, moved).ok
