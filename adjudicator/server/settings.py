"""All that an operator can set about a server, each by a flag or an environment variable."""

import re
from pathlib import Path
from typing import Annotated, Any, Final, Literal, TypeAlias
from urllib.parse import unquote

from pydantic import AfterValidator, BeforeValidator, Field, field_validator
from pydantic_settings import BaseSettings, CliToggleFlag, NoDecode, SettingsConfigDict

from adjudicator.matches.service import MAX_ENTRIES
from adjudicator.record import bundle
from adjudicator.storage.locations import check_database_url, check_path

ENV_PREFIX: Final = "ADJUDICATOR_"


class CannotServe(Exception):
    pass


def host_and_port(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    if not host or not port.isdecimal() or len(port) > 5 or int(port) > 65535:
        raise ValueError(f"expected HOST:PORT, not {address!r}")
    return host.strip("[]"), int(port)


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


def _public_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", text, re.IGNORECASE):
        raise ValueError(f"expected a URL such as https://cup.example.org, not {text!r}")
    return text.rstrip("/")


def _items(given: str | list[str]) -> list[str]:
    joined = given if isinstance(given, str) else ",".join(given)
    return [each.strip() for each in joined.split(",")] if given else []


_LOWER: Final = BeforeValidator(str.lower)
Place: TypeAlias = Annotated[Path, BeforeValidator(lambda given: check_path(str(given)))]
Address: TypeAlias = Annotated[str, AfterValidator(_address)]
Origin: TypeAlias = Annotated[str, AfterValidator(_origin)]
Count: TypeAlias = Annotated[int, Field(ge=1, lt=10**9)]


def _flag(default: Any, shape: str, purpose: str, **more: Any) -> Any:
    return Field(default, title=shape, description=purpose, **more)


class Flags(BaseSettings):
    """The settings that have a flag. A field's title stands for its value in the help."""

    model_config = SettingsConfigDict(
        env_prefix=ENV_PREFIX, frozen=True, validate_default=False, hide_input_in_errors=True
    )

    data: Place = _flag(Path("data"), "DIR", "where the keyring lives, and the SQLite store")
    database: Annotated[str, AfterValidator(check_database_url)] = _flag(
        "", "URL", "store matches at this postgresql:// URL instead", repr=False
    )
    cards: Place | None = _flag(None, "DIR", "add the card files under DIR to the pools")
    game: Annotated[list[str], NoDecode, BeforeValidator(_items)] = _flag(
        [], "ID", "offer this game, in place of all that are installed; may be repeated"
    )
    listen: Address = _flag(
        "127.0.0.1:50051", "HOST:PORT", "the gRPC port; port 0 picks a free one"
    )
    web: Address = _flag("", "HOST:PORT", "also serve the console, and the API for browsers")
    allow_origin: Annotated[list[Origin], NoDecode, BeforeValidator(_items)] = _flag(
        [], "URL", "let this origin's pages call --web; may be repeated"
    )
    public_url: Annotated[str, AfterValidator(_public_url)] = _flag(
        "", "URL", "where players reach --web, for their links; by default its own address"
    )
    metrics: Address = _flag("", "HOST:PORT", "serve /metrics and /healthz in plain HTTP")
    tls_cert: Place | None = _flag(None, "FILE", "the PEM certificate chain for --listen and --web")
    tls_key: Place | None = _flag(None, "FILE", "its PEM private key")
    insecure: CliToggleFlag[bool] = _flag(False, "", "allow listening beyond loopback without TLS")
    log_format: Annotated[Literal["text", "json"], _LOWER] = _flag(
        "text", "text|json", "of the log on standard error"
    )
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _LOWER] = _flag(
        "warning", "LEVEL", "debug, info, warning or error"
    )
    # The rest of a bundle's room is for judges, whose acts land past the limit.
    max_entries: Annotated[int, Field(ge=1, le=bundle.MAX_ENTRIES // 2)] = _flag(
        MAX_ENTRIES, "N", "entries in one match's log"
    )
    max_call_rate: Count = _flag(1_000, "N", "calls a second for a seat; other roles get multiples")
    max_streams: Count = _flag(100, "N", "open streams for a seat; other roles get multiples")


class Settings(Flags):
    # The organiser's. It has no flag, which other users could read. If empty, the keyring has one.
    token: str = Field("", repr=False)

    @classmethod
    def settings_customise_sources(cls, _: Any, /, **sources: Any) -> tuple[Any, ...]:  # type: ignore[override]
        def environment() -> dict[str, str]:
            """A file of variables that was saved on Windows leaves white space after each."""
            given = sources["env_settings"]()
            return {name: value.strip() for name, value in given.items() if value.strip()}

        return sources["init_settings"], environment

    @field_validator("token")
    @classmethod
    def _fits_a_header(cls, token: str) -> str:
        if not (token.isascii() and token.isprintable()):
            raise ValueError("must be printable ASCII")
        return token

    @property
    def store_name(self) -> str:
        """Where the matches are, in words that are safe to print."""
        if not self.database:
            return str(self.data)
        return re.sub(r"://[^/]*@", "://", self.database).partition("?")[0]

    def without_password(self, text: str) -> str:
        """The database's driver quotes the URL in some of its errors."""
        passwords = re.findall(r"://[^:/]*:([^/]+)@", self.database)
        passwords += re.findall(r"password=([^&]+)", self.database)
        for password in sorted({*passwords, *map(unquote, passwords)}, key=len, reverse=True):
            text = text.replace(password, "***")
        return text
