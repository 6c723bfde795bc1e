"""After a restore from backup, a client that had gone further is told, and can start again."""

from uuid import UUID

import pytest

from adjudicator import v1 as pb
from adjudicator.client import Client, ServiceError, move
from tests.server.support import PASS, RawMatch, only_on

pytestmark = only_on("sqlite")


def restore_to_step_3(server, match):
    server.stop()
    hex_id = UUID(match.id).hex
    server.sql(
        "DELETE FROM stored_events WHERE originator_id = ? AND originator_version > 3", hex_id
    )
    server.sql("DELETE FROM matches")
    server.start()
    match.connect()


# The restart is step 4, so the restored match is behind the client, level with it, or ahead.
@pytest.mark.parametrize(("lost", "new"), [(2, 0), (1, 0), (1, 2)])
def test_a_client_that_is_ahead_of_the_backup_is_told(own_server, lost, new):
    match = RawMatch(own_server)
    with Client(own_server.address, match.tokens["a"]) as client:
        for _ in range(lost - 1):
            match.act(note={})
        match.submit("a", PASS)
        deciding, moving = client.join(match.id), client.join(match.id)
        restore_to_step_3(own_server, match)
        for _ in range(new):
            match.act(note={})
        for go_on in (lambda: next(deciding.decisions()), lambda: moving.submit(move("concede"))):
            with pytest.raises(ServiceError, match="restore from backup"):
                go_on()
        assert match.view().status == pb.STATUS_RUNNING
        assert next(client.join(match.id).decisions()).id == 3


def test_a_watcher_that_is_ahead_of_the_backup_is_told(own_server):
    match = RawMatch(own_server)
    match.submit("a", PASS)
    with Client(own_server.address, match.tokens["spectator"]) as client:
        next(updates := client.watch(match.id))
        restore_to_step_3(own_server, match)
        with pytest.raises(ServiceError, match="another step under that number"):
            next(updates)
