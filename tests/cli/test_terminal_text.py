"""Nobody's text reaches a terminal as something that it would act on."""

import csv
import io
import json
import re
import secrets
import sys

import pytest

from adjudicator.cli import main
from adjudicator.cli.shared import output
from tests.conftest import ROOT, TOKEN

# Escape, bell, backspace, delete, the one-byte CSI, a bidi override and isolate, a line separator.
CONTROLS = "\x1b\x07\x08\x7f\x9b\u202e\u2066\u2028"
TEXT = f"青木{CONTROLS}[2J"
# The keyboard prints our own escape codes, to clear the screen.
# The pairing writes to a pipe, from a process of its own.
MAY_PRINT = {"cli/shared/output.py", "cli/play/keyboard.py", "tournaments/pairing.py"}
WRITING = r"(?<![\w.])(print|input|Console)\(|\bstd(out|err)\.(write|buffer)"


def is_inert(printed):
    return "青木" in printed and not set(printed) & set(CONTROLS)


@pytest.fixture
def command(server, capsys, monkeypatch):
    monkeypatch.setenv("ADJUDICATOR_TOKEN", TOKEN)

    def run(*arguments):
        assert main([*arguments, "--server", server.address]) == 0
        return capsys.readouterr().out

    return run


def test_names_labels_and_reasons_are_escaped_in_every_form_of_output(command):
    event = ("--label", f"event={secrets.token_hex(4)}")
    about = ("--player", f"a={TEXT}", "--label", f"{TEXT}={TEXT}", *event)
    match = json.loads(command("create", "highlander", *about, "--json"))["match"]
    command("judge", "declare", match, "--winner", "a", "--reason", TEXT)
    for arguments in (("matches", *event), ("replay", match, "--as", "judge")):
        assert is_inert(command(*arguments)), arguments
        as_json = command(*arguments, "--json")
        assert is_inert(as_json), arguments
        # A program still reads the very text.
        assert repr(TEXT) in repr([json.loads(line) for line in as_json.splitlines()])
    assert is_inert(command("matches", *event, "--csv"))


@pytest.mark.parametrize(("terminal", "cell"), [(False, "a\r\nb\\x1b"), (True, "a\\r\\nb\\x1b")])
def test_csv_keeps_line_breaks_unless_it_goes_to_a_terminal(capsys, monkeypatch, terminal, cell):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    output.emit_csv([["a\r\nb\x1b"]])
    assert list(csv.reader(io.StringIO(capsys.readouterr().out[1:]))) == [[cell]]


def test_json_escapes_a_control_beyond_the_basic_plane(capsys):
    output.emit("\U000e0041")
    assert capsys.readouterr().out == '"\\udb40\\udc41"\n'


@pytest.mark.parametrize("arguments", [["rules", "highlander", TEXT], ["rules", f"--{TEXT}", "x"]])
def test_a_usage_error_escapes_what_it_quotes(capsys, arguments):
    with pytest.raises(SystemExit):
        main(arguments)
    assert is_inert(capsys.readouterr().err)


def test_the_server_escapes_the_name_of_its_folder(python, tmp_path):
    server = python("-m", "adjudicator", "serve", "--data", tmp_path / TEXT, "--listen=127.0.0.1:0")
    assert is_inert(server.stdout.readline())


def test_only_the_output_module_prints():
    package = ROOT / "adjudicator"
    printing = {
        path.relative_to(package).as_posix()
        for path in package.rglob("*.py")
        if re.search(WRITING, path.read_text())
    }
    assert printing == MAY_PRINT, "print with adjudicator.cli.shared.output"
