"""The addresses that a server listens on."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ipaddress import ip_address

from adjudicator.server.settings import CannotServe, host_and_port


def with_port(address: str, port: int) -> str:
    return f"{address.rpartition(':')[0]}:{port}"


def is_loopback(address: str) -> bool:
    with _explained(address):
        found = socket.getaddrinfo(*host_and_port(address))
        return all(ip_address(each[0]).is_loopback for *_, each in found)


def listening(address: str) -> socket.socket:
    with _explained(address), ExitStack() as on_failure:
        family, *_, resolved = socket.getaddrinfo(*host_and_port(address))[0]
        # asyncio turns off Nagle's delay only if the protocol is named.
        listener = socket.socket(family, proto=socket.IPPROTO_TCP)
        on_failure.enter_context(listener)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(resolved)
        listener.listen()
        on_failure.pop_all()
    return listener


@contextmanager
def _explained(address: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise CannotServe(f"can't listen on {address}: {cause}") from error
