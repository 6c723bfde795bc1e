"""What players meet when the signing key is rotated."""

import pytest

from adjudicator.auth.keyring import rotate
from adjudicator.client import BadReceipt, Client
from tests.server.support import PASS, RawMatch


def test_a_seat_plays_on_unless_it_pinned_the_old_key(own_server):
    match, old = RawMatch(own_server), (own_server.data / "public-key.pem").read_bytes()
    with (
        Client(own_server.address, match.tokens["a"]) as trusting,
        Client(own_server.address, match.tokens["b"], public_key=old) as pinning,
    ):
        a, b = trusting.join(match.id), pinning.join(match.id)
        new, _ = rotate(own_server.data)
        own_server.restart()
        assert a.submit(PASS).key_id == new
        with pytest.raises(BadReceipt, match="may have been rotated"):
            b.concede()
