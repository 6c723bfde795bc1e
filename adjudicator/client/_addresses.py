"""How servers are named: HOST:PORT, or https://HOST:PORT for TLS."""

import re
from collections.abc import Sequence
from ipaddress import ip_address
from typing import Final, NamedTuple

SPELLING: Final = re.compile(r"(https://)?([\w.-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?/?", re.ASCII)


class Address(NamedTuple):
    host: str
    port: int
    tls: bool

    @property
    def target(self) -> str:
        return f"{self.host}:{self.port}"

    @property
    def is_local(self) -> bool:
        """Whether the host means "this machine", so that a proxy would take it to mean itself."""
        try:
            address = ip_address(self.host.strip("[]"))
        except ValueError:
            return f".{self.host}".removesuffix(".").endswith(".localhost")
        address = getattr(address, "ipv4_mapped", None) or address
        return address.is_loopback or address.is_unspecified

    def __str__(self) -> str:
        return f"https://{self.target}" if self.tls else self.target


def read_addresses(given: str | Sequence[str]) -> list[Address]:
    """Each address once. Raises ValueError."""
    text = given if isinstance(given, str) else ",".join(given)
    return list(dict.fromkeys(_read(each.strip()) for each in text.split(",")))


def _read(text: str) -> Address:
    if found := SPELLING.fullmatch(text.lower()):
        scheme, host, port = found.groups("")
        number = int(port or (443 if scheme else 0))
        if 0 < number < 65536:
            return Address(host, number, bool(scheme))
    raise ValueError(f"expected HOST:PORT, or https://HOST:PORT for TLS, not {text[:100]!r}")
