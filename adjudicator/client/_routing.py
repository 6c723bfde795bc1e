"""Which server a match is played on. Any would do, but two seats on one server cost the least."""

from collections import OrderedDict
from collections.abc import Collection, Sequence
from hashlib import sha256
from typing import Final

from adjudicator.client._addresses import Address
from adjudicator.client._server import Server

REMEMBERED_MATCHES: Final = 20_000


def score(address: Address, match_id: str) -> bytes:
    """Rendezvous hashing, as docs/clients.md specifies it. The lowest comes first."""
    return sha256(f"{address.target} {match_id}".encode()).digest()


class Router:
    def __init__(self, servers: Sequence[Server]) -> None:
        self.servers = servers
        self._homes: OrderedDict[str, Server] = OrderedDict()

    @property
    def reached(self) -> bool:
        return any(server.heard is not None for server in self.servers)

    def untried(self, tried: Collection[Server]) -> list[Server]:
        awake = [server for server in self.servers if not server.silent] or self.servers
        return [server for server in awake if server not in tried]

    def choose(self, match_id: str, tried: Collection[Server] = ()) -> Server:
        """Where the match already is, or else its first choice among those that work."""
        if len(self.servers) == 1:
            return self.servers[0]
        choices = self.untried(tried) or self.servers
        server = self._homes.get(match_id)
        if server is None or server not in choices:
            server = min(choices, key=lambda each: (each.failing, score(each.address, match_id)))
        self.place(match_id, server)
        return server

    def place(self, match_id: str, server: Server) -> None:
        self._homes[match_id] = server
        self._homes.move_to_end(match_id)
        if len(self._homes) > REMEMBERED_MATCHES:
            self._homes.popitem(last=False)

    def failed(self, match_id: str, server: Server) -> None:
        server.failed()
        # The other seat may have found it a new home already.
        if self._homes.get(match_id) is server:
            del self._homes[match_id]
