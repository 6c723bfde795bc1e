"""A machine's proxy carries calls to other hosts, and never those to the machine itself."""

import socket

import pytest

from adjudicator.client._addresses import read_addresses
from tests.server.support import only_on


@only_on("sqlite")
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_loopback_is_reached_directly(cold_cli, server, host):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        url = f"http://127.0.0.1:{proxy.getsockname()[1]}"
        variables = dict.fromkeys(["grpc_proxy", "https_proxy", "http_proxy"], url)
        variables |= {"no_proxy": "", "no_grpc_proxy": ""}
        address = server.address.replace("127.0.0.1", host)
        assert cold_cli("create", "highlander", "--server", address, **variables).status == 0
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()


def test_which_hosts_are_this_machine():
    local = ["LocalHost", "localhost.", "a.localhost", "127.8.9.1", "[::1]", "[::ffff:127.0.0.1]"]
    local += ["0.0.0.0", "[::]"]
    others = ["referee.example", "localhost.example", "notlocalhost", "192.0.2.1", "[2001:db8::1]"]
    assert [host for host in local + others if read_addresses(f"{host}:1")[0].is_local] == local
