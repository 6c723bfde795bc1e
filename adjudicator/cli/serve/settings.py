"""Reads each of the server's settings from its flag, or else from its environment variable."""

import argparse
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, NamedTuple

from adjudicator.cli.serve.logs import FORMATS, LEVELS
from adjudicator.cli.shared.data_folder import path, postgres_url
from adjudicator.cli.shared.output import CommandError, positive
from adjudicator.record import bundle
from adjudicator.server.settings import Settings
from adjudicator.server.transport.addresses import host_and_port


def _address(text: str) -> str:
    host_and_port(text)
    return text


def _origin(text: str) -> str:
    """As a browser spells it, since origins are compared letter by letter."""
    found = re.fullmatch(
        r"([a-z][a-z0-9+.-]*)://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[1-9][0-9]{0,4})?/?", text.lower()
    )
    if not found:
        raise ValueError(
            f"expected an origin such as http://localhost:3000, with no path, not {text!r}"
        )
    scheme, host, port = found.groups("")
    implied = (scheme, port) in (("http", ":80"), ("https", ":443"))
    return f"{scheme}://{host}{'' if implied else port}"


def _origins(text: str) -> list[str]:
    return [_origin(each.strip()) for each in text.split(",")]


def _one_of(choices: Sequence[str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(f"expected one of {', '.join(choices)}, not {text!r}")
        return text.lower()

    return read


def _entries(text: str) -> int:
    # The rest of a bundle's room is for judges, whose acts land past the limit.
    if (count := positive(text)) > bundle.MAX_ENTRIES // 2:
        raise ValueError(
            f"expected at most {bundle.MAX_ENTRIES // 2}, so that a bundle can hold them"
        )
    return count


def _switch(text: str) -> bool:
    return _one_of(("1", "true", "0", "false"))(text) in ("1", "true")


class Option(NamedTuple):
    # A field of `Settings`.
    name: str
    shape: str
    read: Callable[[str], object]
    purpose: str

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"

    @property
    def variable(self) -> str:
        return f"ADJUDICATOR_{self.name.upper()}"


OPTIONS: Final = [
    Option("data", "DIR", path, "where the keyring lives, and the SQLite store"),
    Option("database", "URL", postgres_url, "store matches at this postgresql:// URL instead"),
    Option("cards", "DIR", path, "add the card files under DIR to the pools"),
    Option("listen", "HOST:PORT", _address, "the gRPC port; port 0 picks a free one"),
    Option("web", "HOST:PORT", _address, "also serve the console, and the API for browsers"),
    Option("allow_origin", "URL", _origins, "let this origin's pages call --web; may be repeated"),
    Option("metrics", "HOST:PORT", _address, "serve /metrics and /healthz in plain HTTP"),
    Option("tls_cert", "FILE", path, "the PEM certificate chain for --listen and --web"),
    Option("tls_key", "FILE", path, "its PEM private key"),
    Option("insecure", "", _switch, "allow listening beyond loopback without TLS"),
    Option("log_format", "|".join(FORMATS), _one_of(FORMATS), "of the log on standard error"),
    Option("log_level", "LEVEL", _one_of(LEVELS), ", ".join(LEVELS)),
    Option("max_entries", "N", _entries, "entries in one match's log"),
    Option("max_call_rate", "N", positive, "calls a second for a seat; other roles get multiples"),
    Option("max_streams", "N", positive, "open streams for a seat; other roles get multiples"),
]
NEEDS: Final = {"allow_origin": "web", "tls_cert": "tls_key", "tls_key": "tls_cert"}


def add_flags(parser: argparse.ArgumentParser) -> None:
    for option in OPTIONS:
        default = getattr(Settings, option.name)
        shown = f"; default: {default}" if default else ""
        how: dict[str, Any] = {"metavar": option.shape}
        if option.read is _switch:
            how = {"action": "store_const", "const": "true"}
        elif option.read is _origins:
            how["action"] = "append"
        parser.add_argument(option.flag, help=f"{option.purpose}{shown} [{option.variable}]", **how)
    parser.epilog = (
        "A flag wins over the environment variable in brackets. ADJUDICATOR_TOKEN, if set, is the "
        "organiser's token."
    )


def read_settings(args: argparse.Namespace, environment: Mapping[str, str]) -> Settings:
    values: dict[str, Any] = {}
    sources = {}
    for option in OPTIONS:
        source, given = option.flag, getattr(args, option.name)
        if given is None:
            source, given = option.variable, environment.get(option.variable, "").strip() or None
        if given is not None:
            sources[option.name] = source
            try:
                values[option.name] = option.read(",".join(given) if type(given) is list else given)
            except (ValueError, argparse.ArgumentTypeError) as error:
                raise CommandError(f"{source}: {error}") from None
    for name, needed in NEEDS.items():
        if name in values and needed not in values:
            [other] = (option for option in OPTIONS if option.name == needed)
            raise CommandError(f"{sources[name]} needs {other.flag} or {other.variable}")
    token = environment.get("ADJUDICATOR_TOKEN", "").strip()
    if not (token.isascii() and token.isprintable()):
        raise CommandError("ADJUDICATOR_TOKEN must be printable ASCII")
    return Settings(**values, token=token)
