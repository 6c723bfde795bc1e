"""A command imports no large library that it has no use for."""

import pytest

WEB = {"uvicorn", "connectrpc"}


def imported(finished):
    lines = [line for line in finished.err.splitlines() if line.startswith("import time:")]
    return {line.rpartition("|")[2].strip() for line in lines}


@pytest.mark.parametrize(
    ("command", "used", "unused"),
    [
        ("--version", "argparse", {"grpc", "pydantic", "rich"}),
        ("cards highlander", "pydantic", {"grpc", *WEB}),
    ],
)
def test_an_offline_command(cold_cli, command, used, unused):
    finished = cold_cli(*command.split(), PYTHONPROFILEIMPORTTIME="1")
    assert finished.status == 0
    assert imported(finished) & {used, *unused} == {used}


def test_a_server_with_no_http_port(cold_cli, tmp_path):
    # It gets as far as the store, which is past the choice of ports.
    (file := tmp_path / "file").touch()
    serve = ("serve", "--data", file, "--listen", "127.0.0.1:0")
    finished = cold_cli(*serve, PYTHONPROFILEIMPORTTIME="1")
    assert "Not a directory" in finished.err
    assert imported(finished) & {"grpc", *WEB} == {"grpc"}
