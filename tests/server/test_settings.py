"""Flags, environment variables, and a database's password."""

import argparse
import os
from pathlib import Path
from unittest import mock

import pytest

from adjudicator.cli.serve.settings import add_flags, flag_of, read_settings, variable_of
from adjudicator.cli.shared.output import CommandError
from adjudicator.server import lifecycle
from adjudicator.server.settings import CannotServe, Flags, Settings
from adjudicator.storage.errors import StoreUnavailable
from tests.conftest import ROOT, finish
from tests.ports import reserve_port
from tests.server.operating import ANY_PORT
from tests.server.support import in_process, run

PARSER = argparse.ArgumentParser()
add_flags(PARSER)


def read(flags="", **variables):
    environment = {f"ADJUDICATOR_{name}": value for name, value in variables.items()}
    with mock.patch.dict(os.environ, environment, clear=True):
        return read_settings(PARSER.parse_args(flags.split()))


def test_a_flag_wins_over_its_variable_and_an_empty_variable_is_unset():
    assert read(DATA="", INSECURE="false") == Settings()
    assert read("--max-entries 7", MAX_ENTRIES="unread", DATA="there", INSECURE="1") == Settings(
        data=Path("there"), max_entries=7, insecure=True
    )
    origins = {"WEB": ANY_PORT, "ALLOW_ORIGIN": "http://a, https://B:443"}
    assert read(**origins).allow_origin == ["http://a", "https://b"]
    assert read("--allow-origin http://c", **origins).allow_origin == ["http://c"]


def test_every_setting_is_in_the_help_and_the_manual():
    assert Flags.model_fields.keys() == Settings.model_fields.keys() - {"token"}
    manual = (ROOT / "docs/operations.md").read_text()
    for name in Flags.model_fields:
        assert variable_of(name) in PARSER.format_help()
        assert f"`{flag_of(name)}" in manual and f"`{variable_of(name)}`" in manual


def test_values_are_read_as_people_write_them():
    twice = "--web [::1]:80 --allow-origin http://[::1]:3000 --allow-origin http://a,http://b"
    assert read(twice).allow_origin == ["http://[::1]:3000", "http://a", "http://b"]
    assert read("--data null --cards None --insecure").model_dump(exclude_defaults=True) == {
        "data": Path("null"),
        "cards": Path("None"),
        "insecure": True,
    }
    from_windows = read(LOG_LEVEL="Info\r", DATA="there \r", WEB="\r", TOKEN="secret\r")
    assert from_windows == Settings(log_level="info", data=Path("there"), token="secret")


@pytest.mark.parametrize(
    ("flags", "variables", "cause"),
    [
        ("--max-entries 0", {}, "--max-entries: 0 is below the minimum of 1"),
        ("", {"MAX_STREAMS": "many"}, "ADJUDICATOR_MAX_STREAMS: expected a whole number"),
        ("", {"LISTEN": "50051"}, "ADJUDICATOR_LISTEN: expected HOST:PORT"),
        ("", {"LOG_LEVEL": "loud"}, "ADJUDICATOR_LOG_LEVEL: expected debug, info"),
        ("", {"INSECURE": "perhaps"}, "ADJUDICATOR_INSECURE: expected true or false"),
        ("", {"TLS_CERT": "cert.pem"}, "ADJUDICATOR_TLS_CERT needs --tls-key"),
        ("--tls-key key.pem", {}, "--tls-key needs --tls-cert"),
        ("--data=", {}, "--data: expected a path"),
        ("--data postgresql://me:hunter2@db/x", {}, "--data: expected a path, not a URL"),
        ("--database mysql://me:hunter2@db/x", {}, "--database: expected a URL"),
        ("--database postgresql://me:a@hunter2@db/x", {}, "write @ as %40"),
        ("--database postgresql://me:a/hunter2@db/x", {}, "/ as %2F"),
    ],
)
def test_a_bad_value_names_its_source(flags, variables, cause):
    with pytest.raises(CommandError, match=cause) as raised:
        read(flags, **variables)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    "url", ["postgresql://me:hunter%32@db/event", "postgresql://db/event?password=hunter%32&a=b"]
)
def test_a_failure_to_open_the_database_leaves_out_its_password(tmp_path, monkeypatch, url):
    def refuse(data, database):
        raise StoreUnavailable(f"can't reach {database} with hunter2")

    async def main():
        async with in_process(tmp_path, database=url):
            pass

    monkeypatch.setattr(lifecycle, "for_serving", refuse)
    with pytest.raises(CannotServe, match="in postgresql://db/event: can't reach") as raised:
        run(main())
    assert "hunter" not in f"{raised.value} {Settings(database=url, token='hunter')}"


@pytest.mark.parametrize("password", ["hunter2", "hunter%zz", "hunter 2"])
def test_the_drivers_own_errors_leave_out_the_password(cli, tmp_path, password):
    with reserve_port() as refusing:
        url = f"postgresql://me:{password}@127.0.0.1:{refusing.getsockname()[1]}/event"
        flags = ["--data", tmp_path, "--listen", ANY_PORT, "--log-level", "debug"]
        result = cli("serve", *flags, ADJUDICATOR_DATABASE=url)
    assert (result.status, result.out) == (2, "")
    assert "/event" in result.err and "hunter" not in result.err


def test_a_server_set_up_by_variables_alone(python, tmp_path):
    variables = {"DATA": str(tmp_path), "LISTEN": ANY_PORT, "LOG_LEVEL": "info"}
    variables = {f"ADJUDICATOR_{name}": value for name, value in variables.items()}
    process = python("-m", "adjudicator", "serve", **variables)
    assert str(tmp_path) in process.stdout.readline()
    process.terminate()
    result = finish(process)
    assert result.status == 0
    assert "started" in result.err and "stopped" in result.err
