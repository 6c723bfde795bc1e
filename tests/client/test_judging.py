"""The judging calls of the Python client."""

import uuid

import grpc
import pytest

from adjudicator import v1 as pb
from adjudicator.client import Act, Client, ServiceError, Status, move
from tests.conftest import TOKEN


def test_a_judge_finds_previews_acts_and_audits(server):
    name = uuid.uuid4().hex
    with Client(server.address, TOKEN) as organiser:
        created = organiser.create_match("highlander", options={"first": "a"}, labels={"of": name})
        match = created.match.id
        for token in created.tokens.values():
            organiser.with_token(token).join(match).close()
        judge = organiser.with_token(organiser.judging.add_judge(name)).judging
        assert name in organiser.judging.judges()

        assert judge.what_if(match, [("b", move("pass"))]).ruling.HasField("refusal")
        assert judge.act_on_all({"of": name}, Act(reason="Lunch", pause={})).done == [match]
        [found] = judge.matches(labels={"of": name}, statuses=[Status.STATUS_PAUSED])
        assert found.match.id == match
        declare = Act(reason="Agreed", declare="b")
        step = judge.preview(match, declare).step
        assert judge.act(match, declare, expected_step=step).update.result.winner == "b"
        assert judge.audit(match).verdict == pb.VERDICT_SOUND

        organiser.judging.revoke_judge(name)
        with pytest.raises(ServiceError) as raised:
            judge.audit(match)
        assert raised.value.code == grpc.StatusCode.UNAUTHENTICATED
